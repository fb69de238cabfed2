"""The exact odds of one attack."""

from hullwright.formula import WHOLE, Unit, ask, either, given, mistake, step, warning, when
from hullwright.gurps_traveller import damage, gunnery, rolls
from hullwright.gurps_traveller.fields import PERCENT, Hexes, Modifier, Ship
from hullwright.gurps_traveller.ships import Battery, BatteryNumber, ListedShip, Mark, Part
from hullwright_workbook.pages import Across, Beside, Down, Matrix, Page, wide
from hullwright_workbook.pages.placement import Item

attacker = ask("attacker", Ship, label="Attacker")
number = ask("battery", BatteryNumber)
target = ask("target", Ship, label="Target")
part = ask("part", Part)
typed_hexes = ask("hexes", Hexes, optional=True)
miles = ask("miles", gunnery.Miles, label="Or in miles", optional=True)
lock = ask("lock", gunnery.Lock)
pinpoint = ask("pinpoint", gunnery.Pinpoint)
modifier = ask("modifier", Modifier)

battery, mark = Battery(ListedShip(attacker), number), Mark(ListedShip(target), part)
hexes = step("Range", either(typed_hexes, gunnery.hexes_of.inline(miles)), typed_hexes.unit)
skill = battery.attack_skill(mark, hexes, lock, pinpoint, modifier)
chance = rolls.success_chance(skill, label="Chance to hit")
hits = gunnery.expected_hits(skill, battery.recoil, battery.shots)
_against = battery.weapon, mark.cdr, mark.ship.screen
expected_damage = step("Expected damage", hits * damage.mean_damage(*_against), Unit("cHP", 2))

_SKILL = [
    *(battery.ship.skill("gunner"), battery.ship.gunner_skill),
    gunnery.combined_rate(battery.weapons, battery.rate),
    gunnery.battery_bonus(battery.weapons, battery.rate),
    step("Active lock", gunnery.lock_bonus(lock), WHOLE),
    *(hexes, gunnery.range_modifier(hexes), mark.size),
    step("Size, with any pinpoint", gunnery.aim_modifier(mark.size, pinpoint), WHOLE),
    *(skill, chance, rolls.critical_success_chance(skill), rolls.critical_failure_chance(skill)),
    hits,
]
_DAMAGE: list[Item] = [
    *(battery.weapon, damage.notation(battery.weapon)),
    *(mark.chp, mark.cdr, mark.ship.screen, damage.protection(*_against)),
    *(damage.penetration_chance(*_against), damage.mean_damage(*_against), expected_damage),
    step(
        "Attacks to 0 cHP",
        when(expected_damage > 0, mark.chp / expected_damage),
        Unit("", 1),
    ),
]
_BY_ROLL: dict[str, list[Item]] = {
    str(roll): [
        step("Chance", 100 * rolls.chance_of(roll), PERCENT),
        wide(rolls.outcome(skill, roll), 2),
        scored,
    ]
    for roll, scored in gunnery.hits_by_roll(skill, battery.recoil, battery.shots).items()
}

ODDS_PAGE = Page(
    "odds",
    "Odds of an attack",
    "The exact odds of a shot, before you take it. The example's cHP and cDR are made up.",
    headline=[skill, wide(chance, 3), wide(hits, 3), wide(expected_damage, 3)],
    blocks=[
        Across(
            "Attack",
            [attacker, number, wide(target, 2), part, typed_hexes, miles, lock, pinpoint, modifier],
        ),
        Beside(
            Down("To hit", _SKILL),
            Down("Damage", _DAMAGE),
            Matrix("Each roll of 3d6", ["Chance, %", "Outcome", "Hits"], _BY_ROLL),
        ),
    ],
    checks=[
        mistake(~given(typed_hexes) & ~given(miles), "Give the range", typed_hexes),
        mistake(given(typed_hexes) & given(miles), "Give hexes or miles, not both", miles),
        warning(~rolls.may_roll(skill), "The skill is too low to attack at all"),
    ],
    prompt="Pick an attacker and a target, and give the range.",
    columns=15,
    column_width=9.7,
    one_page=True,
)
