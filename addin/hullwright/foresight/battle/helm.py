"""What a craft's tactics make it do with its drives."""

from math import isqrt

from hullwright.foresight.battle.craft import Craft
from hullwright.foresight.battle.rules import Hex
from hullwright.foresight.battle.tactics import Helm

_AWAY = (0, 1)
"""The way to run from an enemy who is heading for the same hex."""


def declare_pursuit(missile: Craft, target: Craft) -> None:
    """It closes flat out, and in the target's hex keeps back what gives the best chance."""
    rules, acceleration = missile.rules, missile.acceleration
    gap = rules.between(missile.destination, target.destination)

    def chance(points: int) -> float:
        return rules.impact_chance(interception(missile, points), 1, 0, 0, gap - points)  # type: ignore[no-any-return]

    missile.pursues, missile.pursuit = target, acceleration
    if missile.location == target.location:
        missile.pursuit = max(range(min(gap, acceleration) + 1), key=chance)


def interception(missile: Craft, points: int) -> int:
    is_nuclear = missile.warhead is not None and missile.warhead.role == "nuclear"
    unused = max(0, missile.acceleration - points)
    return missile.rules.interception(unused, missile.agility, is_nuclear)  # type: ignore[no-any-return]


def evasion(craft: Craft) -> int:
    if not craft.agility or craft.tactics.helm is Helm.COAST:
        return 0
    spare = craft.acceleration
    if not craft.tactics.evades_first:
        spare -= craft.rules.between((0, 0), _steer(craft, spare))
    return craft.rules.most_evasion(spare, craft.agility)  # type: ignore[no-any-return]


def thrust(craft: Craft) -> Hex:
    if target := craft.pursues:
        (q, r), (to_q, to_r) = craft.destination, target.destination
        return craft.rules.chase(to_q - q, to_r - r, craft.pursuit)
    if craft.is_missile:
        return 0, 0
    return _steer(craft, int(craft.acceleration - craft.rules.evasion_cost(craft.evasion)))


def _steer(craft: Craft, points: int) -> Hex:
    quarry, helm, rules = craft.quarry, craft.tactics.helm, craft.rules
    if not points or quarry is None or helm is Helm.COAST:
        return 0, 0
    q, r = (
        quarry.destination[0] - craft.destination[0],
        quarry.destination[1] - craft.destination[1],
    )
    if helm is Helm.OPEN:
        q, r = (-q, -r) if q or r else _AWAY
        return rules.chase(q * points, r * points, points)
    if craft.location == quarry.location:
        return rules.chase(q, r, points)
    apart_q, apart_r = (
        quarry.location[0] - craft.location[0],
        quarry.location[1] - craft.location[1],
    )
    hexes = rules.between(craft.location, quarry.location)
    stoppable = (isqrt(points * points + 8 * points * hexes) - points) // 2
    closing_q, closing_r = rules.chase(apart_q, apart_r, max(1, stoppable))
    return rules.chase(q - apart_q + closing_q, r - apart_r + closing_r, points)
