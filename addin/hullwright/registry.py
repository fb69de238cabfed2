"""The one list of games and cell functions. A game is imported only when it is asked for."""

from functools import cache
from importlib import import_module

from hullwright.findings import invalid, unknown
from hullwright.functions import Function
from hullwright.game import Game

PREFIXES = {
    "foresight": "FS",
    "future-imperfect": "FI",
    "gurps-traveller": "GT",
    "knight-hawks": "KH",
    "d20-future": "DF",
}
"""Each game's key, and how the names of its functions start."""


def package_name(key: str) -> str:
    return key.replace("-", "_")


def game(key: str) -> Game:
    if key not in PREFIXES:
        raise invalid("", unknown("game", key, PREFIXES))
    found: Game = import_module(f"hullwright.{package_name(key)}.game").GAME
    return found


def games() -> list[Game]:
    return [game(key) for key in PREFIXES]


def functions() -> list[Function]:
    return [function for each in games() for function in each.functions]


@cache
def function(name: str) -> Function:
    """The function of that name, in any letter case."""
    wanted = name.strip().upper()
    keys = [key for key, prefix in PREFIXES.items() if wanted.startswith(f"{prefix}_")]
    by_name = {f.name: f for key in keys or PREFIXES for f in game(key).functions}
    if wanted not in by_name:
        raise invalid("", unknown("function", name, by_name))
    return by_name[wanted]
