"""How a side fights. The book gives no tactics, so these are Hullwright's own."""

from enum import Enum, auto
from math import inf
from typing import NamedTuple


class Helm(Enum):
    COAST = auto()
    CLOSE = auto()
    OPEN = auto()


class Tactics(NamedTuple):
    help: str
    helm: Helm
    evades_first: bool
    """Otherwise evasion gets only the acceleration that the helm leaves."""
    launch_range: float = inf


TACTICS = {
    "evade": Tactics("evade fully, and close with what is left", Helm.CLOSE, True),
    "stand_off": Tactics("evade fully, and open the range with what is left", Helm.OPEN, True),
    "close": Tactics("close and match course, and evade with what is left", Helm.CLOSE, False),
    "ambush": Tactics("as close, but launch only in the target's hex", Helm.CLOSE, False, 0),
    "hold": Tactics("use no drives at all", Helm.COAST, False),
}
USUAL_TACTICS = "evade"

WEAPONS_A_MISSILE = 3
"""A side turns this many weapons on each missile, and on a ship one for each of its boxes."""
