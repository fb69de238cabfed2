"""The sheet for one ship: its figures, and its power ledger."""

from hullwright.d20_future import ledger, ship
from hullwright_workbook.directory import DESIGN_KEY
from hullwright_workbook.pages import REMARKS, Across, Beside, Down, Page, Rows, wide

SHIP_PAGE = Page(
    DESIGN_KEY,
    "Ship",
    "For another ship, copy this sheet and list the copy on Fleet.",
    headline=[
        ship.defence,
        wide(ship.flat_footed, 2),
        wide(ship.attack_bonus, 2),
        ship.initiative,
        wide(ship.one_move, 2),
        wide(ledger.rating, 2),
        wide(ledger.full_surplus, 2),
        wide(ledger.buffer_now, 2),
    ],
    blocks=[
        Across(
            "Ship",
            [
                *(ship.ship_type, ship.size, wide(ship.rating, 2), ship.rated_speed),
                *(ship.run_speed, ship.sideways, ship.hit_points, wide(ship.armour, 2)),
                ship.autopilot,
            ],
        ),
        Across(
            "Crew: pick a quality, and type a figure only where a character's differs",
            [
                *(ship.quality, ship.class_bonus, ship.dex, ship.pilot, ship.gunner, ship.sensors),
                *(ship.tactics, ship.intelligence, ship.wisdom, ship.improved),
                ship.other_initiative,
            ],
        ),
        Across(
            "Power plant",
            [ledger.core, ledger.cores, ledger.capacity, ledger.stored, wide(REMARKS, 10)],
        ),
        Rows(ledger.systems, [ledger.state], rows=24, open_rows=5),
        Rows(
            ledger.ledger,
            [
                *(ledger.available, ledger.lost, ledger.spent, ledger.buffer, ledger.surplus),
                wide(ledger.outcome, 4),
            ],
            rows=60,
            open_rows=12,
        ),
        Beside(
            Down(
                "Defence",
                [
                    *(ship.base_defence, ship.base_flat_footed, ship.defence, ship.flat_footed),
                    *(ship.autopilot_defence, ship.disabled_defence, ship.hardness),
                ],
            ),
            Down(
                "Movement",
                [ship.speed, ship.one_move, ship.free_turn, ship.least_speed],
                label_span=3,
            ),
        ),
    ],
    figures=ship.FIGURES,
    checks=ledger.CHECKS,
    prompt="Describe the ship and pick its crew. The power plant and the ledger are optional.",
    portrait=True,
)
