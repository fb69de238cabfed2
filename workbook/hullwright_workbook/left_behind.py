"""Finds the work in a saved workbook that is not an entry or a house rule."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from hullwright.findings import Finding, Severity
from hullwright_workbook.assembly import assemble
from hullwright_workbook.pages import Filled
from hullwright_workbook.pages.drawing import page_sheet
from hullwright_workbook.progress import progress
from hullwright_workbook.reading import SavedDocument
from hullwright_workbook.sheets import names
from hullwright_workbook.validation import as_built, is_figure, result_as_saved
from hullwright_workbook.xlsx.comparison import same_value
from hullwright_workbook.xlsx.reader import SavedWorkbook
from hullwright_workbook.xlsx.sheet import Area, Cell, Sheet

_MOST_LISTED = 30
_VALUE_ONLY = "only the values of your formulas are carried, in"
_NOT_CARRIED = "not carried: what you put in"


def left_behind(saved: SavedWorkbook, read: SavedDocument) -> Iterator[Finding]:
    document = read.document
    pages = {filled.title: filled for filled in document.sheets}
    ours = {sheet.title: sheet for sheet in assemble(replace(document, sheets=()))}
    tables: dict[str, list[Area]] = defaultdict(list)
    for name in (schema.name for schema in document.book.game.tables):
        if place := saved.names().get(name):
            tables[place[0]].append(place[1])
    for title in progress(saved.titles, "Comparing", "sheets"):
        if title in pages:
            yield from _on_a_page(saved, read, pages[title])
        elif title in tables or title in ours:
            yield from _beside_our_cells(saved, title, ours.get(title), tables[title])
        elif title not in document.book.fixed_titles:
            yield Finding(Severity.WARNING, title, "not carried: this sheet is your own")


def _on_a_page(saved: SavedWorkbook, read: SavedDocument, filled: Filled) -> Iterator[Finding]:
    title = filled.title
    formulas, values = saved.formulas(title), saved.values(title)
    inputs = {(cell.top, cell.left) for cell in read.cells[title].values()}
    yield from _listed(title, _VALUE_ONLY, inputs.intersection(formulas))
    result = result_as_saved(saved, read.document, filled)
    if sheet := as_built(saved, filled, result):
        used = {*values, *formulas} - inputs
        used -= {at for area in sheet.arrays for at in used if area.holds(*at)}
        changed = (
            at for at in used if not _is_ours(sheet.cells.get(at), values.get(at), at in formulas)
        )
        yield from _listed(title, _NOT_CARRIED, changed)
        return
    message = "its layout differs, so check it for anything that you put outside the boxed cells"
    yield Finding(Severity.WARNING, title, message)
    known = page_sheet(filled, result).names
    for name, (_, area) in saved.names(title).items():
        is_typed = any(area.holds(*at) and at not in formulas for at in values)
        if is_typed and name not in known:
            yield Finding(Severity.WARNING, title, f"not carried: {name}, in {area.relative}")


def _is_ours(built: Cell | None, value: object, is_formula: bool) -> bool:
    if built is None or bool(built.formula) != is_formula:
        return False
    is_comparable = not is_formula or (value is not None and is_figure(built))
    return not is_comparable or same_value(value, built.value)


def _beside_our_cells(
    saved: SavedWorkbook, title: str, sheet: Sheet | None, tables: list[Area]
) -> Iterator[Finding]:
    formulas = saved.formulas(title)
    yield from _listed(
        title, _VALUE_ONLY, (a for a in formulas if any(t.holds(*a) for t in tables))
    )
    if sheet and sheet.hidden:
        return
    right = max((column for _, column in sheet.cells), default=0) if sheet else 0
    is_one_table = tables and title != names.RULINGS_SHEET
    own = (
        (row, column)
        for row, column in {*saved.values(title), *formulas}
        if not any(table.holds(row, column) for table in tables)
        and (row >= tables[0].top if is_one_table else column > right)
    )
    yield from _listed(title, _NOT_CARRIED, own)


def _listed(title: str, message: str, cells: Iterable[tuple[int, int]]) -> Iterator[Finding]:
    addresses = [Area.at(*at).relative for at in sorted(cells)]
    if addresses:
        rest = len(addresses) - _MOST_LISTED
        listed = ", ".join(addresses[:_MOST_LISTED]) + (f" and {rest:,} more" if rest > 0 else "")
        yield Finding(Severity.WARNING, title, f"{message} {listed}")
