"""A document that is open in LibreOffice Calc, whose cell functions follow its rule tables."""

from typing import Any

import unohelper
from com.sun.star.util import XModifyListener

from hullwright.functions import Function
from hullwright.hosts.house_rules import ERROR_CELL, Area, names_read, rulebook_for
from hullwright.lookup import Rulebook

_open: dict[Any, "CalcWorkbook"] = {}


def workbook_of(document: Any) -> "CalcWorkbook":
    return _open.get(document) or CalcWorkbook(document)


class CalcWorkbook(unohelper.Base, XModifyListener):
    """Calc knows only a function's arguments, so it is up to us to notice a change of table.

    We listen to the whole document, not to the tables' cells: a name can be added, moved or
    deleted too.
    """

    def __init__(self, document: Any) -> None:
        self._document = document
        self._areas: dict[str, Area | None] = {}
        self._rulebooks: dict[Function, Rulebook] = {}
        self._recalculating = False
        if document.NamedRanges is not None:  # A macro that calls a function has a mock document.
            document.addModifyListener(self)
            _open[document] = self

    def rulebook(self, function: Function) -> Rulebook:
        if function not in self._rulebooks:
            names = names_read(function)
            self._areas |= {name: self._read(name) for name in names if name not in self._areas}
            self._rulebooks[function] = rulebook_for(function, tuple(map(self._areas.get, names)))
        return self._rulebooks[function]

    def recalculate(self) -> None:
        self._areas.clear()
        self._rulebooks.clear()
        self._recalculating = True
        try:
            self._document.calculateAll()
        finally:
            self._recalculating = False

    def modified(self, _event: Any) -> None:
        if self._recalculating:
            return
        if any(self._read(name) != area for name, area in list(self._areas.items())):
            self.recalculate()

    def disposing(self, _event: Any) -> None:
        _open.pop(self._document, None)

    def _read(self, name: str) -> Area | None:
        names = self._document.NamedRanges
        cells = names.getByName(name).ReferredCells if names and names.hasByName(name) else None
        if cells is None:
            return None
        rows = _used_part(cells).DataArray
        if any(None in row for row in rows):
            rows = tuple(tuple(ERROR_CELL if c is None else c for c in row) for row in rows)
        return Area(cells.RangeAddress.StartRow + 1, rows)


def _used_part(cells: Any) -> Any:
    """The range without what lies beyond the sheet's last entry: a name may cover whole columns."""
    cursor = cells.Spreadsheet.createCursor()
    cursor.gotoEndOfUsedArea(False)
    whole, last = cells.RangeAddress, cursor.RangeAddress
    right = max(0, min(whole.EndColumn, last.EndColumn) - whole.StartColumn)
    bottom = max(0, min(whole.EndRow, last.EndRow) - whole.StartRow)
    return cells.getCellRangeByPosition(0, 0, right, bottom)
