"""The log of actions, turn by turn, and what the attacks among them do."""

from hullwright.d20_future import combat, movement
from hullwright.d20_future.battle import moves
from hullwright.d20_future.battle import ships as roster
from hullwright.d20_future.battle.ships import of, sheet_of
from hullwright.d20_future.fields import Face, Round, Turn
from hullwright.d20_future.tables import CONSTANTS, TYPES
from hullwright.formula import (
    WHOLE,
    Choice,
    Expr,
    Grid,
    Row,
    Step,
    Tally,
    Text,
    either,
    error,
    first,
    given,
    greatest,
    kept,
    mistake,
    one_of,
    step,
    text,
    warning,
    when,
)

weapons = Grid("weapons", "Weapons (yours to fill in)")
weapon_name = weapons.ask("name", Text("Weapon", "Its name, to pick in an attack."))
increment = weapons.ask("increment", combat.Increment)
beam = weapons.ask("beam", combat.Beam)

actions = Grid("actions", "Actions in order of play")
ship = actions.ask("ship", Choice("Ship", "The ship that acts.", roster.name))
round_number = actions.ask("round", Round)
turn = actions.ask("turn", Turn)
other = actions.ask("other", Text("Action, if no attack", "In your own words.", optional=True))
weapon = actions.ask("weapon", Choice("Weapon", "For an attack.", weapon_name, optional=True))
target = actions.ask("target", Choice("Target", "For an attack.", roster.name, optional=True))
face = actions.ask("face", Face)
roll = actions.ask("roll", combat.AttackRoll, optional=True)
confirm = actions.ask("confirm", combat.SecondRoll)
rolled = actions.ask("damage", combat.Rolled, optional=True)

_harm = Tally(actions)
_broke_in_round = Tally(actions)


def _hit_points(sheet: Row, harm: Expr, broke_in_round: Expr, at_round: Expr) -> Step:
    rounds = when(broke_in_round > 0, greatest(0, at_round - broke_in_round), 0)
    left = sheet.hit_points - harm - rounds * CONSTANTS["break_up"]
    return kept(greatest(TYPES.at(kept(sheet.type)).destroyed_at, left))


def _hit_points_before(name: Expr) -> Step:
    return _hit_points(
        sheet_of(name), _harm.before(name), _broke_in_round.before(name), round_number
    )


_place_in_turn = of(ship, roster.acts)
order = step("Order in round", actions.rank(-turn, -_place_in_turn, within=round_number), WHOLE)
_last_round, _last_order = actions.carried("", 0), actions.carried("", 0)
_last_round.becomes(round_number)
_last_order.becomes(order)

_attacker, _defender = sheet_of(ship), sheet_of(target)
(_here, _depth), (_there, _target_depth) = (moves.place(n, round_number) for n in (ship, target))
hexes = movement.distance(*_there.minus(_here), _target_depth - _depth)
_weapon_figures = (weapons.latest(figure, weapon_name, weapon) for figure in (increment, beam))
bonus = step(
    "Bonus",
    combat.attack_bonus.inline(_attacker.gunner, kept(_attacker.size), face)
    + combat.range_penalty.inline(hexes, *_weapon_figures),
    WHOLE,
)

_target_starts = of(target, roster.first_round)
_is_flat_footed = (round_number < _target_starts) | (
    (round_number == _target_starts) & (turn == 1) & (_place_in_turn < of(target, roster.acts))
)
_before = _hit_points_before(target)
defence = step(
    "Defence",
    first(
        (_before <= 0, combat.disabled_defence.inline(kept(_defender.size))),
        (_is_flat_footed, _defender.flat_footed),
        otherwise=_defender.defence,
    ),
    WHOLE,
)
chance = combat.hit_chance(bonus, defence)
result = combat.attack_result(bonus, defence, roll, confirm)
is_hit = kept(one_of(result, combat.HIT, combat.CRITICAL))
damage = step("Damage", when(is_hit, combat.damage.inline(rolled, face, _defender.hardness)), WHOLE)
left = step("Target's hit points", _before - either(damage, 0), WHOLE)
_harm.add(target, damage)
_broke_in_round.add(target, when((_before >= 0) & (left < 0), round_number))

round_now = step(
    "Round",
    greatest(
        actions.most(either(round_number, 0)), moves.moves.most(either(moves.round_number, 0))
    ),
    WHOLE,
)
_broke_in = kept(_broke_in_round.total(roster.name))
_totals = _harm.total(roster.name), _broke_in
hit_points_now = step("Hit points", _hit_points(roster.sheet, *_totals, round_now), WHOLE)
_flight = either(moves.moves.latest(moves.state, moves.ship, roster.name), moves.FLYING)
condition_now = step(
    "Condition",
    when(
        _flight == moves.CRASHED,
        combat.DESTROYED,
        combat.condition.inline(kept(roster.sheet.type), hit_points_now),
    ),
)
ships_working = step("Ships working", roster.ships.count(condition_now == combat.WORKING), WHOLE)

_slot = text("{ship}|{n}|{turn}", ship=ship, n=round_number, turn=turn)
_is_early = (round_number < _last_round) | ((round_number == _last_round) & (order < _last_order))
_last_steered = of(moves.ship, when(_broke_in > 0, _broke_in))
CHECKS = [
    error(
        moves.is_steered & (moves.round_number > _last_steered),
        "A ship below 0 hit points takes no orders: it coasts",
        moves.ship,
    ),
    weapons.unique(weapon_name),
    mistake(given(weapon) != given(target), "An attack needs a weapon and a target", target),
    mistake(ship == target, "A ship cannot attack itself", target),
    error(actions.total(1, _slot, _slot) > 1, "A ship takes one action in a turn", turn),
    error(turn > roster.turns, text("A round has {n} turns", n=roster.turns), turn),
    error(round_number < of(ship, roster.first_round), "This ship cannot act yet", round_number),
    error(_hit_points_before(ship) < 0, "A ship below 0 hit points cannot act", ship),
    warning(_is_early, "This action is played before the one above it: swap them", turn),
    warning(result == combat.THREAT, "A natural 20: roll again to confirm a critical", confirm),
    warning(is_hit & ~given(rolled), "A hit: roll its damage", rolled),
]
