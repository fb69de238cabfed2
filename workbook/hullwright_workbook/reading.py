"""Reads back what a user has typed into a saved workbook, by its defined names."""

from dataclasses import dataclass
from typing import Any

from hullwright import registry
from hullwright.entries import read_text
from hullwright.findings import Finding, HullwrightError, invalid
from hullwright.formula import Grid
from hullwright.lookup import Contents, Rulebook, Schema, parse_table
from hullwright_workbook import books
from hullwright_workbook.book import Book, Document
from hullwright_workbook.pages import Filled, Page
from hullwright_workbook.progress import progress
from hullwright_workbook.sheets import names
from hullwright_workbook.sheets.lookups import FORMAT_VERSION
from hullwright_workbook.table_files import checked
from hullwright_workbook.xlsx.reader import SavedWorkbook
from hullwright_workbook.xlsx.sheet import Area


@dataclass(frozen=True)
class SavedDocument:
    document: Document
    cells: dict[str, dict[str, Area]]
    """For each sheet, the cell behind each place that a finding can name."""

    def located(self, title: str, finding: Finding) -> Finding:
        cell = self.cells[title].get(finding.place)
        return finding._replace(place=f"{title}!{cell.relative}" if cell else title)


def read_document(saved: SavedWorkbook) -> SavedDocument:
    book = book_of(saved)
    try:
        rulebook = _read_rulebook(saved, book)
        sheets, cells = [], {}
        for title in progress(saved.titles, "Reading", "sheets"):
            if page := book.pages.get(_value(saved, names.PAGE, title)):
                entries, cells[title] = _read_entries(saved, title, page)
                sheets.append(Filled(page, title, entries))
        return SavedDocument(Document(book, rulebook, tuple(sheets), _listed(saved, book)), cells)
    except HullwrightError as error:
        raise error.within(saved.path) from None


def book_of(saved: SavedWorkbook) -> Book:
    key, version = _value(saved, names.GAME), _value(saved, names.FORMAT)
    if key not in registry.PREFIXES or not isinstance(version, int):
        raise invalid(saved.path, "is not a Hullwright workbook, or has lost its Lookups sheet")
    if version > FORMAT_VERSION:
        raise invalid(saved.path, f"has format {version}, from a newer Hullwright: install that")
    return books.book(key)


def read_table(saved: SavedWorkbook, schema: Schema) -> Contents | None:
    if schema.name not in saved.definitions():
        return None
    if not (place := saved.names().get(schema.name)):
        raise invalid(schema.title, "this table's sheet or cells have been deleted")
    title, area = place
    return parse_table(schema, saved.block(title, area), title, area.top)


def _value(saved: SavedWorkbook, name: str, scope: str | None = None) -> Any:
    place = saved.names(scope).get(name)
    return saved.block(*place)[0][0] if place else None


def _read_rulebook(saved: SavedWorkbook, book: Book) -> Rulebook:
    tables, findings = [], list[Finding]()
    for schema in book.game.tables:
        try:
            tables.append(read_table(saved, schema))
        except HullwrightError as error:
            findings += error.findings
    if findings:
        raise HullwrightError(*findings)
    return checked(Rulebook(filter(None, tables)), {book.game.key})


def _listed(saved: SavedWorkbook, book: Book) -> tuple[str, ...]:
    if not book.directory:
        return ()
    table = book.directory.table
    place = saved.names().get(names.column(table, table.key.name))
    titles = (read_text(row[0]) for row in (saved.block(*place) if place else ()))
    return tuple(dict.fromkeys(filter(None, titles)))


def _read_entries(
    saved: SavedWorkbook, title: str, page: Page
) -> tuple[dict[str, Any], dict[str, Area]]:
    defined, areas = saved.definitions(title), saved.names(title)
    if lost := sorted(set(defined) - set(areas)):
        inputs = [
            *page.model.inputs.values(),
            *(i for g in page.model.grids.values() for i in g.inputs),
        ]
        if lost := [
            name for name in lost if name in {names.typed(i, page.figures) for i in inputs}
        ]:
            raise invalid(title, f"the cells for {', '.join(lost)} have been deleted")
    entries, cells = {}, {}
    for key, source in page.model.inputs.items():
        if place := areas.get(names.typed(source, page.figures)):
            cells[key] = place[1]
            if (value := saved.block(*place)[0][0]) is not None:
                entries[key] = value
    for grid in page.model.grids.values():
        if rows := _read_rows(saved, title, grid, cells):
            entries[grid.key] = rows
    return entries, cells


def _read_rows(
    saved: SavedWorkbook, title: str, grid: Grid, cells: dict[str, Area]
) -> list[dict[str, Any]]:
    areas = saved.names(title)
    rows: dict[int, dict[str, Any]] = {}
    for source in grid.inputs:
        if place := areas.get(names.typed(source)):
            area = place[1]
            for index, (value,) in enumerate(saved.block(title, area._replace(right=area.left))):
                cell = Area.at(area.top + index, area.left)
                cells[f"{grid.key}[{index + 1}].{source.key}"] = cell
                cells.setdefault(f"{grid.key}[{index + 1}]", cell)
                if value is not None:
                    rows.setdefault(index, {})[source.key] = value
    return [rows.get(index, {}) for index in range(max(rows, default=-1) + 1)]
