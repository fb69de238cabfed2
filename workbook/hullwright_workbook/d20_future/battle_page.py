"""The sheet on which a battle is played."""

from hullwright.d20_future.battle import actions, moves, ships
from hullwright.formula import given
from hullwright_workbook.pages import REMARKS, Across, Page, Rows, wide

BATTLE_PAGE = Page(
    "battle",
    "Battle",
    "List the ships and roll for order. Then, each round, log the moves and the actions.",
    headline=[
        actions.round_now,
        wide(ships.is_surprise, 4),
        wide(ships.chooses_first, 6),
        wide(ships.acts_first, 6),
        wide(actions.ships_working, 4),
    ],
    blocks=[
        Across(
            "Setting",
            [ships.atmosphere, wide(ships.notice_dc, 2), wide(ships.turns, 2), wide(REMARKS, 16)],
        ),
        Rows(
            ships.ships,
            [
                *(ships.name, wide(ships.design, 2)),
                *ships.ships.inputs[2:],
                *(ships.first_round, ships.initiative, ships.acts, ships.tactics, ships.chooses),
                *(actions.hit_points_now, wide(actions.condition_now, 2)),
            ],
            rows=12,
            open_rows=4,
        ),
        Rows(
            actions.weapons,
            [actions.weapon_name, wide(actions.increment, 2), actions.beam],
            rows=12,
            open_rows=3,
        ),
        Rows(
            moves.moves,
            [
                *(moves.round_number, moves.q, moves.r, moves.depth, moves.facing, moves.ahead),
                *(moves.cost, wide(moves.takes, 2), wide(moves.state, 2)),
            ],
            rows=60,
            open_rows=10,
            only_for={moves.pilot_roll: moves.was_stalled},
        ),
        Rows(
            actions.actions,
            [
                *(actions.ship, actions.round_number, actions.turn, wide(actions.other, 2)),
                *(wide(actions.weapon, 2), wide(actions.target, 2), actions.face),
                *(actions.roll, actions.confirm, actions.rolled),
                *(actions.order, actions.hexes, actions.bonus, actions.defence, actions.chance),
                *(actions.result, actions.damage, actions.left),
            ],
            rows=60,
            open_rows=10,
            only_for=dict.fromkeys(
                [actions.face, actions.roll, actions.confirm, actions.rolled], given(actions.weapon)
            ),
        ),
    ],
    checks=[*ships.CHECKS, *moves.CHECKS, *actions.CHECKS],
    prompt="Name each ship, and pick its sheet.",
    columns=21,
    column_width=7.5,
)
