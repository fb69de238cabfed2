"""The voyage sheet."""

from hullwright.formula import Step
from hullwright.future_imperfect import ships as ship
from hullwright.future_imperfect import voyage, warp
from hullwright_workbook.pages import Across, Beside, Down, Matrix, Page, wide
from hullwright_workbook.pages.placement import Item


def _end(zone: voyage.Zone) -> list[Item]:
    return [
        wide(zone.star, 2),
        *(zone.from_star, zone.planet_km, zone.distance, zone.edge_speed, zone.fast_minutes),
    ]


def _stage(hours: Step, fuel: Step) -> list[Item]:
    felt = {voyage.warp_hours: voyage.felt_in_warp, voyage.hours: voyage.hours_felt}
    return [hours, *(wide(warp.duration(h), 2) for h in (hours, felt.get(hours, hours))), fuel]


_STAGES = {**voyage.STAGES, "Whole voyage": (voyage.hours, voyage.fuel)}

VOYAGE_PAGE = Page(
    "voyage",
    "Voyage",
    "From rest at one star to rest at another. The example's far end and fuel aboard are made up.",
    headline=[
        wide(warp.duration(voyage.hours), 2, "Whole voyage"),
        wide(warp.duration(voyage.hours_felt), 3, "As the crew feels it"),
        wide(voyage.fuel, 3),
        wide(voyage.fuel_left, 3),
    ],
    blocks=[
        Across(
            "Voyage",
            [
                *(ship.name, voyage.light_years, voyage.ordered_warp, voyage.ordered_speed),
                *(wide(voyage.compressed, 2), voyage.fuel_aboard),
            ],
        ),
        Matrix(
            "Disturbance zones",
            [
                *("Star", "From the star, LS", "Planet's diameter, km", "Zone to cross, LS"),
                *("Speed at the edge, LS", "Minutes above cruise"),
            ],
            {"Departure": _end(voyage.departure), "Arrival": _end(voyage.arrival)},
        ),
        Beside(
            Matrix(
                "Stages",
                ["Hours", "Time", "As the crew feels it", "Fuel, #"],
                {label: _stage(*figures) for label, figures in _STAGES.items()},
                label_span=2,
            ),
            Down(
                "Figures used",
                [
                    *(ship.tons, ship.cruise_speed, ship.top_speed, ship.acceleration),
                    *(voyage.speed, ship.cruise_warp, ship.top_warp, voyage.warp_flown),
                    *(ship.fuel_rating, warp.fuel_mass(voyage.fuel, label="Fuel burnt, by mass")),
                ],
            ),
        ),
    ],
    checks=voyage.CHECKS,
    prompt="Pick a ship, and give the distance in light years.",
    one_page=True,
)
