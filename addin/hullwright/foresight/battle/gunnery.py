"""Which weapon fires at what."""

from collections.abc import Sequence

from hullwright.foresight.battle.craft import Craft
from hullwright.foresight.battle.tactics import WEAPONS_A_MISSILE
from hullwright.foresight.damage import Part
from hullwright.foresight.resolution import SUCCESSES
from hullwright.lookup.contents import NOISE

Volley = tuple[Craft, list[Part]]


def declare_fire(craft: Craft, pursuers: Sequence[Craft]) -> list[Volley]:
    """Power goes to the heaviest weapons first, and the lightest of those take on missiles."""
    missiles = [m for m in pursuers if m.side is not craft.side and craft.sees(m)]
    quarry = craft.quarry if craft.quarry and craft.sees(craft.quarry) else None
    armour = {target: _thinnest_armour(target) for target in (*missiles, quarry) if target}
    thinnest = min(armour.values(), default=0)
    weapons, drawn = [], 0.0
    for weapon in craft.weapons if armour else ():
        if drawn + weapon.power_drawn <= craft.status.power + NOISE and _hurts(
            craft, weapon, thinnest
        ):
            weapons.append(weapon)
            drawn += weapon.power_drawn
    volleys: dict[Craft, list[Part]] = {}
    missiles.sort(key=lambda missile: craft.rules.between(craft.location, missile.location))
    for missile in missiles * WEAPONS_A_MISSILE:
        able = [weapon for weapon in weapons if _hurts(craft, weapon, armour[missile])]
        if able:
            weapons.remove(able[-1])
            volleys.setdefault(missile, []).append(able[-1])
    if quarry and weapons:
        volleys.setdefault(quarry, []).extend(weapons)
    craft.share_power(drawn)
    craft.targets.update(volleys)
    return list(volleys.items())


def _thinnest_armour(target: Craft) -> int:
    return min(target.ship.armour[1 : target.ship.map.external_count + 1])


def _hurts(craft: Craft, weapon: Part, armour: int) -> bool:
    best: int = craft.rules.damage(weapon.damage_class, SUCCESSES[0])
    return weapon.role == "meson" or best >= armour
