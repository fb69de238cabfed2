"""Rule tables: their schemas, their contents, and which contents are in force."""

from hullwright.lookup.contents import Contents
from hullwright.lookup.parsing import UNAVAILABLE, parse_table
from hullwright.lookup.rulebook import SHIPPED, Rulebook, shipped_path
from hullwright.lookup.schema import Column, Kind, Listing, Policy, Schema

__all__ = [
    "SHIPPED",
    "UNAVAILABLE",
    "Column",
    "Contents",
    "Kind",
    "Listing",
    "Policy",
    "Rulebook",
    "Schema",
    "parse_table",
    "shipped_path",
]
