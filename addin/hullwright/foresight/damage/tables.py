"""The tables for damage."""

from hullwright.foresight.tables import CATALOGUE, ROLES
from hullwright.lookup import Column, Kind

DRIVE, CONTROL = "drive", "control"
"""The roles of the parts that are not systems."""

CONSTANTS = CATALOGUE.constants("damage_constants", "Damage constants", "8.6")
OUTSIDE_ORDER = CATALOGUE.table(
    "outside_order",
    "Outside order",
    "Rulings",
    Column("role", "Works as", Kind.TEXT, among=(*ROLES, DRIVE, CONTROL)),
    Column("place", "Place", whole=True),
    note="What fills the rest of a ship's outside, lowest place first. Anything unlisted is last.",
)
