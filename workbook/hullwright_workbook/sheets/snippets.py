"""Pieces of formula that several sheets need."""

from hullwright_workbook.sheets.names import DECIMAL_POINT

NEW_LINE = "CHAR(10)"
FIX, NOTE = "Fix", "Note"
"""How a line starts for something that must be changed, and for a warning."""


def position(key: str, among: str) -> str:
    """MATCH for a text, with `*`, `?` and `~` taken as they stand."""
    for mark in "~*?":
        key = f'SUBSTITUTE({key},"{mark}","~{mark}")'
    return f"MATCH({key},{among},0)"


def spelt(value: str) -> str:
    """A value as text that is the same in every locale."""
    return f'SUBSTITUTE({value},",",".")'


def text_entry(cell: str) -> str:
    return f'IFERROR(TRIM({cell}&""),"an error")'


def number_entry(cell: str) -> str:
    """Reads `0,5` and `0.5` alike, but not `1,200`. The exponent rules out dates and times."""
    text = f"TRIM({cell})"
    number = f'VALUE(SUBSTITUTE({spelt(text)},".",{DECIMAL_POINT})&"E0")'
    ambiguous = f'AND(LEFT(RIGHT({text},4))=",",LEFT({text})<>"0")'
    read = f'IF({cell}="","",IF({ambiguous},{text},{number}))'
    return f"IF(ISNUMBER({cell}),{cell},IFERROR({read},{text_entry(cell)}))"
