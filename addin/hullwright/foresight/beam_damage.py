"""Chapter 4's damage table, as a beam uses it against a ship."""

from typing import Annotated

from hullwright.foresight.tables import CATALOGUE
from hullwright.foresight.units import POINTS
from hullwright.formula import Choice, Expr, Number, first, round_down, round_off, rule, text, when
from hullwright.lookup import Column, Kind

QUALITY = CATALOGUE.table(
    "quality_ratings",
    "Quality ratings",
    "3.0, 4.0",
    Column("qr", "Quality rating", whole=True),
    Column("damage_yield", "Yield above the damage table"),
    Column("rounds_off", "Rounded off, not down", Kind.FLAG),
)
DAMAGE = CATALOGUE.table(
    "beam_damage",
    "Beam damage",
    "4.0",
    Column("damage_class", "Damage class", whole=True),
    across=Column("points", "Damage", unit="points"),
    note="By quality rating. A stun does nothing to a ship, so it stands as 0.",
)

DamageClass = Annotated[Expr, Number("Damage class", "The weapon's damage class.", whole=True)]
QualityRating = Annotated[
    Expr, Choice("Quality rating", "The roll's quality rating: 1 to 4, 7 or 10.", QUALITY.listing())
]


@rule("Damage", POINTS, "4.0")
def damage(damage_class: DamageClass, qr: QualityRating) -> Expr:
    """The points of damage from one shot of a beam weapon; 0 for a miss."""
    quality, listed = QUALITY.at(qr), DAMAGE.at(damage_class)
    exact = damage_class * quality.damage_yield / 2
    return first(
        (quality.damage_yield == 0, 0),
        (listed.found, listed[text("qr{qr}", qr=qr)]),
        otherwise=when(quality.rounds_off, round_off(exact), round_down(exact)),
    )
