"""Reads a saved workbook. It is never written to: openpyxl drops what it does not know."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self
from zipfile import ZipFile, is_zipfile

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from hullwright.findings import HullwrightError, invalid
from hullwright_workbook.xlsx.sheet import Area

MAX_PACKED_BYTES = 200_000_000
MAX_UNPACKED_BYTES = 2_500_000_000
MAX_PART_BYTES = 100_000_000
MAX_SHEETS = 1_200
MAX_ROWS = 20_000
MAX_AREA_CELLS = 1_000_000

_SAVE_AS = "open it, and use Save As with the type Excel Workbook (.xlsx)"

Cells = dict[tuple[int, int], Any]


class SavedWorkbook:
    def __init__(self, path: Path) -> None:
        self.path = path
        _check_package(path)
        self._opened: list[Any] = []
        self._values = self._open(data_only=True)
        self.titles: list[str] = [sheet.title for sheet in self._values.worksheets]
        if len(self.titles) > MAX_SHEETS:
            raise invalid(path, f"has {len(self.titles):,} sheets; the limit is {MAX_SHEETS:,}")
        self._cells = lru_cache(maxsize=4)(self._read)
        self._names: dict[str | None, dict[str, tuple[str, Area]]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for opened in reversed(self._opened):
            opened.close()

    def values(self, title: str) -> Cells:
        """Each cell that is not empty, with a formula's stored value in its place."""
        return self._cells(self._values, title, False)

    def formulas(self, title: str) -> Cells:
        """Each formula, without its equals sign."""
        return self._cells(self._formulas, title, True)

    def block(self, title: str, area: Area) -> list[list[Any]]:
        cells = self.values(title)
        rows = range(area.top, min(area.bottom, MAX_ROWS) + 1)
        columns = range(area.left, area.right + 1)
        if len(rows) * len(columns) > MAX_AREA_CELLS:
            raise invalid(f"{title}!{area.relative}", f"is over {MAX_AREA_CELLS:,} cells")
        return [[cells.get((row, column)) for column in columns] for row in rows]

    def definitions(self, title: str | None = None) -> dict[str, str]:
        """What each of a sheet's own names, or with no title each shared name, is defined as."""
        owner = self._values if title is None else self._values[title]
        return {name.lower(): defined.attr_text for name, defined in owner.defined_names.items()}

    def names(self, title: str | None = None) -> dict[str, tuple[str, Area]]:
        """The sheet and area of each such name that still stands for some cells."""
        if title not in self._names:
            found = {name: self._resolved(text) for name, text in self.definitions(title).items()}
            self._names[title] = {name: place for name, place in found.items() if place}
        return self._names[title]

    @cached_property
    def _formulas(self) -> Any:
        return self._open(data_only=False)

    def _resolved(self, definition: str | None) -> tuple[str, Area] | None:
        title, _, cells = (definition or "").rpartition("!")
        title = title[1:-1].replace("''", "'") if title.startswith("'") else title
        try:
            left, top, right, bottom = range_boundaries(cells)
        except ValueError:
            return None
        if title not in self.titles or not (left and top and right and bottom):
            return None
        return title, Area(top, left, bottom, right)

    def _open(self, data_only: bool) -> Any:
        file = self.path.open("rb")  # Given a path, openpyxl would judge the file by its suffix.
        self._opened.append(file)
        with _as_damage(self.path):
            return load_workbook(file, read_only=True, data_only=data_only, keep_links=False)

    def _read(self, workbook: Any, title: str, formulas: bool) -> Cells:
        sheet = workbook[title]
        sheet.reset_dimensions()  # Some programs declare a size that is wrong.
        cells = {}
        with _as_damage(self.path):
            for number, row in enumerate(sheet.iter_rows(), 1):
                for cell in row:
                    if cell.value is not None and (cell.data_type == "f" or not formulas):
                        if number > MAX_ROWS:
                            raise invalid(title, f"is longer than the limit of {MAX_ROWS:,} rows")
                        cells[number, cell.column] = (
                            _formula(cell.value) if formulas else cell.value
                        )
        return cells


def _formula(value: Any) -> str:
    return str(getattr(value, "text", value)).removeprefix("=")


def _check_package(path: Path) -> None:
    if path.stat().st_size > MAX_PACKED_BYTES:
        raise invalid(path, f"is larger than the limit of {MAX_PACKED_BYTES:,} bytes")
    with path.open("rb") as file:
        start = file.read(2)
    if not is_zipfile(path):
        if start == b"PK":
            raise invalid(path, "is cut short or damaged: copy or save it again")
        raise invalid(path, f"is not an .xlsx workbook, or has a password: {_SAVE_AS}")
    with _as_damage(path), ZipFile(path) as package:
        sizes = [entry.file_size for entry in package.infolist()]
        if "xl/workbook.xml" not in package.namelist():
            raise invalid(path, f"is not an .xlsx workbook: {_SAVE_AS}")
    if sum(sizes) > MAX_UNPACKED_BYTES or max(sizes) > MAX_PART_BYTES:
        limit = f"{MAX_UNPACKED_BYTES:,} bytes in all, and {MAX_PART_BYTES:,} for one sheet"
        raise invalid(path, f"unpacks to more than the limit of {limit}")


@contextmanager
def _as_damage(path: Path) -> Iterator[None]:
    """A damaged file can make openpyxl raise nearly anything."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except HullwrightError:
        raise
    except Exception as error:
        cause = str(error.__cause__ or error).partition("\n")[0]
        raise invalid(path, f"is damaged ({cause}): copy or save it again") from None
