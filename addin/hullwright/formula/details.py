"""Any value or row of a design that another sheet picks by name."""

from collections.abc import Iterator, Mapping

from hullwright.entries import Value
from hullwright.formula.expression import Expr, Operand, Step, kept, lift, node, when
from hullwright.formula.grid import Grid
from hullwright.formula.model import Result
from hullwright.formula.operations import is_whole
from hullwright.lookup import Column, Contents, Kind, Schema

_COLUMNS = tuple(Column(name, name) for name in ("design", "item", "row", "value"))


class Details:
    """The steps that the designs in a directory offer, beyond the directory's own columns."""

    def __init__(self, directory: Schema, *steps: Step) -> None:
        self.directory = directory
        self.steps = steps
        self.grids = list(dict.fromkeys(step.grid for step in steps if step.grid))
        self.items: list[Expr] = [*(grid.row_number for grid in self.grids), *steps]
        name = f"{directory.name}_details"
        self.table = Schema(directory.game, name, name, directory.source, _COLUMNS, derived=True)

    def of(self, design: Expr) -> "Picked":
        return Picked(self, kept(node("position", Kind.NUMBER, design, data=self.directory)))

    def contents(self, results: Mapping[int, Result]) -> Contents:
        """From each design's result, by its position in the directory."""
        rows = (
            (position, item, row, value)
            for position, result in results.items()
            for item, source in enumerate(self.items)
            for row, value in _by_row(result, source)
        )
        return Contents(self.table, tuple(column.name for column in _COLUMNS), tuple(rows))


def _by_row(result: Result, source: Expr) -> Iterator[tuple[int, Value]]:
    if source.grid:
        yield from zip(result[source.grid.row_number], result[source], strict=True)
    else:
        yield 0, result[source]


class Picked:
    """`picked[step]` is that design's value. Whatever the design lacks is blank."""

    def __init__(self, details: Details, position: Step, row: Operand = 0) -> None:
        self._details = details
        self._position = position
        self._row = row

    def __getitem__(self, step: Step) -> Step:
        if (step.grid is None) == isinstance(self._row, Expr):
            raise TypeError(f"{step!r}: a column is read with row(), and any other step without")
        return self._read("detail", step, self._row)

    def count(self, grid: Grid) -> Step:
        """How many of a grid's rows are in use."""
        return self._read("detail_count", grid.row_number)

    def row(self, grid: Grid, number: Operand) -> "Picked":
        """One of the rows in use, counting from 1."""
        number = lift(number)
        wanted = kept(when((number >= 1) & (number <= self.count(grid)) & is_whole(number), number))
        row = self._read("detail_row", grid.row_number, wanted)
        return Picked(self._details, self._position, row)

    def find(self, column: Step, key: Expr) -> "Picked":
        """The first row in which a column has a text, spelt as it is there."""
        return Picked(self._details, self._position, self._read("detail_find", column, key))

    def _read(self, op: str, source: Expr, *more: Operand) -> Step:
        found = [index for index, item in enumerate(self._details.items) if item is source]
        if not found:
            raise TypeError(f"{source!r} is not among the details of {self._details.directory}")
        data = self._details.table, found[0]
        return kept(
            node(
                op, source.kind if op == "detail" else Kind.NUMBER, self._position, *more, data=data
            )
        )
