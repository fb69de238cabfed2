"""A page's hidden first row: what other sheets read from it, at addresses that never move."""

from collections.abc import Callable, Iterator

from hullwright.formula import Entries, Grid, Input
from hullwright_workbook.directory import nested_names
from hullwright_workbook.pages import addresses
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


def details_cell(page: Page) -> Area:
    """Says where the page's details are."""
    return Area.at(SUMMARY_ROW, 2 + len(page.figures))


def mark_cell(page: Page) -> Area:
    """Holds the page's key. It comes last, so if it is in place, so is the rest."""
    return Area.at(SUMMARY_ROW, 3 + len(page.figures))


def wire_summary(wiring: Wiring) -> None:
    page, sheet = wiring.layout.page, wiring.layout.sheet
    mark = mark_cell(page)
    sheet.names[names.PAGE] = sheet.put(mark.top, mark.left, page.key)
    for name, step in page.figures.items():
        wiring.wire_value(figure_cell(page, name), wiring.formulas.reference(step), step)
    if page.nests is not None:
        _wire_nested(wiring, page.nests)
    if page.details:
        wiring.wire(
            details_cell(page),
            addresses.written([formula for formula, _ in _addresses(wiring, lambda _: 0)]),
            lambda reading, _: details_text(wiring, lambda grid: len(reading.rows_in_use(grid))),
        )


def details_text(wiring: Wiring, rows_in_use: Callable[[Grid], int]) -> str:
    return addresses.stored([number for _, number in _addresses(wiring, rows_in_use)])


def _addresses(wiring: Wiring, rows_in_use: Callable[[Grid], int]) -> Iterator[tuple[str, int]]:
    """The numbers in each item's record: their formulas, and their values."""
    formulas, details = wiring.formulas, wiring.layout.page.details
    assert details
    for item in details.items:
        cell, grid = formulas.cells[item], item.grid
        cell = Area.at(cell.top - bool(grid), cell.left)
        yield f"ROW({cell.absolute})", cell.top
        yield f"COLUMN({cell.absolute})", cell.left
        if grid:
            yield formulas.rows_in_use[grid], rows_in_use(grid)
            yield f"ROWS({formulas.column(item)})-2", formulas.grids[grid].length
        else:
            yield from [("0", 0)] * 2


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
