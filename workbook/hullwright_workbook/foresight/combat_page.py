"""The Combat sheet, and the fight that it is shipped with."""

from hullwright.foresight.combat.tracker import (
    moves,
    plot,
    power,
    present,
    pursuits,
    recoveries,
    roster,
    rows,
    shots,
    targets,
)
from hullwright.formula import Choice, Step, ask, first, step
from hullwright_workbook.pages import Across, Beside, Filled, Matrix, Page, Rows, wide
from hullwright_workbook.pages.charts import Tracks

_CRAFT = 16
_PHASES = {
    "movement": [
        "Movement: add 1 to Turn; clear typed rolls",
        "Damaged r armour regains 1",
    ],
    "initiative": [
        "Initiative: end any pursuit; roll under Craft",
        "Roll to locate, under Targets",
    ],
    "launch": [
        "Launch: list each launch under Moves",
        "Reload empty launchers from the hangars",
        "Declare pursuits, in the order under Acts",
    ],
    "evasion": ["Evasion: declare it under Moves, in that order"],
    "recovery": ["Recovery: roll to enter a bay, in that order"],
    "acceleration": [
        "Acceleration: thrust under Moves, in that order",
        "A pursuer follows its target",
    ],
    "fire": [
        "Direct fire: declare targets, in that order",
        "Declare ECM and ECCM, in that order",
        "Roll every shot, and only then apply the damage",
    ],
    "impact": ["Impact: roll for pursuers, in the reverse order"],
}

_phase = ask(
    "phase", Choice("Phase", "Ticks off the list below.", tuple(_PHASES), default="movement")
)


def _tick(phase: str) -> Step:
    earlier = list(_PHASES)[: list(_PHASES).index(phase)]
    waiting = ((_phase == other, "") for other in earlier)
    return step("Done", first(*waiting, (_phase == phase, "◄ now"), otherwise="✓"))


_CHECKLIST = Matrix(
    "The turn",
    ["Done"],
    {task: [_tick(phase)] for phase, tasks in _PHASES.items() for task in tasks},
    label_span=5,
)

COMBAT_PAGE = Page(
    "combat",
    "Combat",
    "Moves is a log of the whole fight; the other lists are for this turn.",
    headline=[
        rows.now,
        wide(_phase, 4),
        wide(present.count_on_map, 4),
        wide(shots.hits, 4),
    ],
    blocks=[
        Across(
            "Now",
            [
                rows.now,
                wide(_phase, 2),
                wide(rows.seed, 2),
                wide(rows.must_locate, 2),
                wide(present.viewer, 2),
            ],
        ),
        Beside(
            _CHECKLIST,
            Tracks(
                "The map: each line runs from a location to its destination",
                [plot.track(row) for row in range(1, _CRAFT + 1)],
            ),
        ),
        Rows(
            roster.craft,
            [
                roster.name,
                wide(roster.design, 2),
                *(*roster.start, *roster.velocity),
                *(roster.pcs, roster.roll, *present.initiative),
                *(*present.location, *present.destination),
                *(present.range_from_viewer, wide(present.velocity_from_viewer, 1, "Rel. vel.")),
            ],
            rows=_CRAFT,
            open_rows=6,
        ),
        Rows(
            moves.moves,
            [
                *(moves.craft, moves.turn, wide(moves.carrier, 2), moves.declared_evasion),
                *(*moves.typed_thrust, moves.acceleration_left, moves.agility_left),
                *(moves.unused, *moves.location, *moves.destination, moves.speed),
                moves.left_aboard,
            ],
            rows=100,
            open_rows=10,
        ),
        Rows(
            targets.targets,
            [
                *(targets.craft, wide(targets.target, 2), targets.typed_eccm, targets.typed_range),
                *(
                    targets.roll,
                    targets.hexes,
                    wide(targets.relative_velocity, 1, "Rel. vel."),
                    targets.ecm,
                ),
                *(targets.eccm, targets.ewf, targets.detection, targets.location),
                *(targets.result, targets.located),
            ],
            rows=_CRAFT,
            open_rows=4,
        ),
        Rows(
            power.shots,
            [
                *(power.firer, wide(power.kind, 2), power.size, wide(power.target, 2), power.roll),
                *(wide(shots.aimed_at, 2), power.damage_class, power.shot_power, shots.ease),
                *(shots.chance, shots.mean_damage, shots.result, shots.quality, shots.points),
            ],
            rows=24,
            open_rows=8,
        ),
        Rows(
            pursuits.pursuits,
            [
                *(pursuits.craft, wide(pursuits.target, 2), pursuits.points),
                wide(pursuits.typed_velocity, 1, "Own rel. vel."),
                *(pursuits.roll, *pursuits.chase),
                *(
                    wide(pursuits.relative_velocity, 1, "Rel. vel."),
                    wide(pursuits.interception, 2),
                    pursuits.chance,
                ),
                *(pursuits.result, pursuits.quality, wide(pursuits.outcome, 3)),
                wide(pursuits.blast, 2),
            ],
            rows=10,
            open_rows=5,
        ),
        Rows(roster.states, [wide(figure, 2) for figure in power.STATED], rows=_CRAFT, open_rows=3),
        Rows(
            recoveries.recoveries,
            [
                *(recoveries.craft, wide(recoveries.carrier, 2), recoveries.pcs, recoveries.roll),
                *(recoveries.chance, recoveries.result, recoveries.quality),
                wide(recoveries.outcome, 8),
            ],
            rows=3,
        ),
    ],
    checks=[
        *(*roster.CHECKS, *moves.CHECKS, *targets.CHECKS),
        *(*shots.CHECKS, *pursuits.CHECKS),
    ],
    prompt="List the craft, each with its design and where it starts.",
    columns=22,
    column_width=6.6,
    portrait=True,
)

WORKED_FIGHT = Filled(
    COMBAT_PAGE,
    "Combat",
    {
        "turn": 2,
        "phase": "fire",
        "seed": 1986,
        "craft": [
            {"name": "Thrift", "design": "Thrift", "start_q": 0, "start_r": 0, "velocity_q": 1},
            {"name": "Warden", "design": "Warden", "start_q": 7, "start_r": -2, "velocity_q": -1},
            {"name": "Dart 1", "design": "Dart"},
            {"name": "Dart 2", "design": "Dart"},
        ],
        "moves": [
            {"craft": "Warden", "turn": 1, "thrust_q": -1},
            {"craft": "Dart 1", "turn": 1, "carrier": "Warden", "thrust_q": -5, "thrust_r": 2},
            {"craft": "Thrift", "turn": 2, "thrust_r": 2},
            {"craft": "Warden", "turn": 2, "evasion": 3},
            {"craft": "Dart 1", "turn": 2, "thrust_q": 6},
        ],
        "targets": [
            {"craft": "Thrift", "target": "Warden"},
            {"craft": "Warden", "target": "Thrift"},
        ],
        "shots": [
            {"craft": "Thrift", "weapon": "laser", "roll": 12},
            {"craft": "Warden", "weapon": "particle"},
            {"craft": "Warden", "weapon": "meson"},
        ],
        "pursuits": [{"craft": "Dart 1", "target": "Thrift", "points": 6}],
    },
    "A fight turn by turn: initiative, movement with its plot, fire, missiles and recovery.",
)
