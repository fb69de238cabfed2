"""Which of a workbook's named ranges are rule tables, and the rulebook that they make."""

from functools import cache, lru_cache
from typing import NamedTuple

from hullwright.entries import Value, read_text, spelling
from hullwright.functions import Function
from hullwright.lookup import Contents, Rulebook, Schema, parse_table
from hullwright.lookup.parsing import column_name

GAME_NAME = "hullwright_game"
"""The name of the cell that says which game a workbook's tables belong to."""

ERROR_CELL = "#ERROR"
"""Stands for an error value in a table, which must not pass for an empty cell."""

LARGE_RANGE = 10_000
"""A range of more cells than this is read only as far as its sheet is used."""


class Area(NamedTuple):
    """The cells behind a name, and the sheet row on which they start."""

    first_row: int
    cells: tuple[tuple[Value, ...], ...]


Areas = tuple[Area | None, ...]
"""What a workbook has under each of `names_read(function)`: None where it has no such range."""


@cache
def names_read(function: Function) -> tuple[str, ...]:
    return (GAME_NAME, *(schema.name for schema in function.tables))


@lru_cache(maxsize=512)
def rulebook_for(function: Function, areas: Areas) -> Rulebook:
    game, *tables = areas
    return Rulebook(
        _parsed(schema, area)
        for schema, area in zip(function.tables, tables, strict=True)
        if area and _is_table(schema, area, game)
    )


def _is_table(schema: Schema, area: Area, game: Area | None) -> bool:
    """Games share names such as `switches`, and so may a workbook that is none of ours."""
    if game and (key := read_text(game.cells[0][0])):
        return spelling(key) == schema.game
    columns = {column.name for column in schema.columns}
    return any(columns.issubset(map(column_name, row)) for row in area.cells[:20])


@lru_cache(maxsize=256)
def _parsed(schema: Schema, area: Area) -> Contents:
    return parse_table(schema, area.cells, f"the table {schema.name}", area.first_row)
