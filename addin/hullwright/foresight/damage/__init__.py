"""Section 8.6's damage: a design's boxes, what blocks do to them, and what still works.

ship = Ship(map_of(entries, rulebook))
ship.strike(7, dice)
ship.status.agility
"""

from hullwright.foresight.damage.allocation import Ship, Strike
from hullwright.foresight.damage.boxes import Condition, Map, Part, map_of
from hullwright.foresight.damage.status import Status

__all__ = ["Condition", "Map", "Part", "Ship", "Status", "Strike", "map_of"]
