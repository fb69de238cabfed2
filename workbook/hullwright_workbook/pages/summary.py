"""A page's hidden first row: what other sheets read from it, at addresses that never move."""

from hullwright.formula import Entries, Input
from hullwright_workbook.directory import nested_names
from hullwright_workbook.pages.findings import Lines, down_the_rows
from hullwright_workbook.pages.layout import SUMMARY_ROW
from hullwright_workbook.pages.page import Page
from hullwright_workbook.pages.wiring import Reading, Wiring
from hullwright_workbook.sheets import names
from hullwright_workbook.sheets.snippets import NEW_LINE
from hullwright_workbook.xlsx.sheet import Area

NESTED = Area.at(SUMMARY_ROW, 1)
"""The sheets that this one names, each between line breaks, in lower case."""


def figure_cell(page: Page, name: str) -> Area:
    return Area.at(SUMMARY_ROW, 2 + list(page.figures).index(name))


def mark_cell(page: Page) -> Area:
    """Holds the page's key. It comes last, so if it is in place, so is the rest."""
    return Area.at(SUMMARY_ROW, 2 + len(page.figures))


def wire_summary(wiring: Wiring) -> None:
    page, sheet = wiring.layout.page, wiring.layout.sheet
    mark = mark_cell(page)
    sheet.names[names.PAGE] = sheet.put(mark.top, mark.left, page.key)
    for name, step in page.figures.items():
        wiring.wire_value(figure_cell(page, name), wiring.formulas.reference(step), step)
    if page.nests is not None:
        _wire_nested(wiring, page.nests)


def nested_text(column: Input | None, entries: Entries) -> str:
    return "".join(f"\n{name}\n" for name in nested_names(column, entries))


def _wire_nested(wiring: Wiring, source: Input) -> None:
    """Uses only what is typed, so that a sheet that names itself makes no circular formula."""
    grid, entry = source.grid, wiring.formulas.reference(source.entry)
    assert grid

    def line(reading: Reading, index: int) -> str:
        return nested_text(source, {grid.key: reading.entries[grid.key][index : index + 1]})

    own = Lines(f'IF({entry}="","",{NEW_LINE}&LOWER({entry})&{NEW_LINE})', line)
    wiring.wire(NESTED, *down_the_rows(wiring, grid, own))
