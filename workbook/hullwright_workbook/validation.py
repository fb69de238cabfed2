"""Everything that can be wrong with a saved workbook."""

from collections.abc import Iterator
from pathlib import Path

from hullwright.findings import Finding, Severity
from hullwright_workbook.pages import Filled
from hullwright_workbook.pages.drawing import page_sheet
from hullwright_workbook.progress import progress
from hullwright_workbook.reading import SavedDocument, read_document
from hullwright_workbook.sheets import names
from hullwright_workbook.xlsx.comparison import at_cell, capped, same_value
from hullwright_workbook.xlsx.reader import SavedWorkbook
from hullwright_workbook.xlsx.sheet import Cell, Sheet
from hullwright_workbook.xlsx.soundness import cell_faults, name_faults


def workbook_findings(path: Path) -> list[Finding]:
    with SavedWorkbook(path) as saved:
        read = read_document(saved)
        pages = {filled.title: filled for filled in read.document.sheets}
        findings = list(name_faults(saved))
        for title in progress(saved.titles, "Checking", "sheets"):
            findings += cell_faults(saved, title)
            if title in pages:
                findings += _page_findings(saved, read, pages[title])
    return [finding.within(path) for finding in findings]


def _page_findings(saved: SavedWorkbook, read: SavedDocument, filled: Filled) -> Iterator[Finding]:
    result = read.document.evaluate(filled)
    if filled.entries:
        yield from (read.located(filled.title, finding) for finding in result.findings)
    areas, rooms = saved.names(filled.title), filled.page.rooms(filled.entries)
    for key, grid in result.model.grids.items():
        if place := areas.get(names.typed(grid.inputs[0])):
            rooms[key] = rooms[key]._replace(rows=place[1].bottom - place[1].top + 1)
    sheet = page_sheet(filled, result, rooms)
    if all(areas.get(name) == (sheet.title, area) for name, area in sheet.names.items()):
        yield from capped(sheet.title, _wrong_cells(saved, sheet))
    else:
        message = "its cells have moved, so its formulas were not checked; `upgrade` renews them"
        yield Finding(Severity.WARNING, sheet.title, message)


def _wrong_cells(saved: SavedWorkbook, sheet: Sheet) -> Iterator[Finding]:
    values, formulas = saved.values(sheet.title), saved.formulas(sheet.title)
    is_calculated = any(at in values for at in formulas)
    if not is_calculated:
        message = "has no stored values, so a preview shows none: recalculate it and save"
        yield Finding(Severity.WARNING, sheet.title, message)
    for at, cell in sorted(sheet.cells.items()):
        if not cell.formula:
            continue
        if at not in formulas:
            yield at_cell(sheet.title, at, "its formula has been typed over or cleared")
        elif is_calculated and _is_figure(cell) and not same_value(values.get(at), cell.value):
            yield at_cell(
                sheet.title, at, f"holds {values.get(at)!r}; the rules give {cell.value!r}"
            )


def _is_figure(cell: Cell) -> bool:
    """Hidden positions depend on a table's empty rows, and messages on the user's locale."""
    return cell.style is not None and not isinstance(cell.value, str)
