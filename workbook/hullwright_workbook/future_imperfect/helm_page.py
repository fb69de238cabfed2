"""Sub-light flight, order by order."""

from hullwright.formula import ask
from hullwright.future_imperfect import helm, sublight
from hullwright.future_imperfect import ships as ship
from hullwright.future_imperfect.fields import Distance, Pace
from hullwright_workbook.pages import Across, Beside, Page, Rows, wide

steady_distance = ask("steady_distance", Distance, optional=True)
steady_speed = ask("steady_speed", Pace, optional=True)

HELM_PAGE = Page(
    "helm",
    "Sub-light flight",
    "A row for each order to the helm. The example's orders and roll are made up.",
    headline=[
        helm.final_speed,
        *(wide(step, 3) for step in (helm.all_minutes, helm.all_distance, helm.all_fuel)),
        wide(helm.shutdowns, 2),
    ],
    blocks=[
        Beside(
            Across(
                "Ship",
                [
                    *(ship.name, helm.start, helm.seed, ship.tons),
                    *(ship.cruise_speed, ship.top_speed, wide(ship.acceleration, 1, "Accel.")),
                    sublight.work_up_minutes(0, ship.top_speed, ship.acceleration, label="To top"),
                ],
            ),
            Across(
                "Any steady run",
                [
                    steady_distance,
                    steady_speed,
                    sublight.cruise_minutes(steady_distance, steady_speed),
                ],
            ),
        ),
        Rows(
            helm.log,
            [
                *(helm.speed, sublight.cubes(helm.speed), helm.distance, helm.fuel, helm.risk),
                *(helm.clock, helm.flown),
                wide(helm.event, 3),
            ],
            rows=40,
            open_rows=14,
            only_for={helm.typed_roll: helm.is_braking},
        ),
    ],
    checks=helm.CHECKS,
    prompt="Pick a ship, then order a speed and say for how many turns.",
)
