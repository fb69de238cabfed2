"""A page's call to a function of the add-in, for what no formula can do, such as replaying a log.

The answer is a table of the page's own, so any block can show it and any check can read it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, reduce
from operator import and_
from typing import Any

from hullwright.findings import HullwrightError
from hullwright.formula import (
    Check,
    Expr,
    Input,
    Operand,
    Result,
    Step,
    Table,
    given,
    kept,
    known,
    mistake,
    warning,
    when,
)
from hullwright.formula.expression import lift, node
from hullwright.formula.graph import steps_behind
from hullwright.functions import Function
from hullwright.hosts import calls
from hullwright.lookup import Column, Contents, Kind, Rulebook

NEEDED = (
    "This sheet needs the Hullwright add-in, which is missing or switched off. "
    "To install it, run: hullwright addin install"
)
IDLE, ANSWERED, REFUSED, MISSING = "idle", "answered", "refused", "missing"
FAILED = "Failed: "
"""Starts the text in every cell of an answer that failed. The reason follows, if there is one."""

Columns = Mapping[str, Expr]
"""A range for the function: a heading for each of some columns of one grid."""


@dataclass(frozen=True, eq=False)
class Call:
    """One call for the whole sheet. It is not made while an input behind it is wrong."""

    key: str
    function: Function
    arguments: Mapping[str, "Operand | Columns"]
    """By the name of the parameter."""
    _: KW_ONLY
    rows: int
    columns: int
    """The exact size of the answer. A cell that it left over would hold an error."""
    only_if: Operand = True

    def cell(self, row: Operand, column: int, kind: Kind = Kind.TEXT) -> Expr:
        """A value of the answer, counting from 1. It is blank if it is empty or there is none."""
        entry = node("cell", kind, row, data=(self.table, f"column{column}"))
        return when(self.is_answered, when(node("available", Kind.FLAG, entry), entry))

    @cached_property
    def is_answered(self) -> Expr:
        return self.table.at(ANSWERED).found

    @cached_property
    def checks(self) -> list[Check]:
        refused = self.table.at(REFUSED)
        return [
            warning(self.table.at(MISSING).found, NEEDED),
            mistake(refused.found, refused.reason),
        ]

    @cached_property
    def table(self) -> Table:
        names = ["state", "reason", *(f"column{n}" for n in range(1, self.columns + 1))]
        columns = tuple(Column(name, name, Kind.TEXT) for name in names)
        return Table("", self.key, self.function.name, "", columns, derived=True)

    @cached_property
    def passed(self) -> list[Step | dict[str, Step] | None]:
        """The argument for each of the function's parameters."""
        if unknown := set(self.arguments) - {p.name for p in self.function.parameters}:
            raise TypeError(f"{self.function.name} has no parameter {min(unknown)}")
        return [_kept(self.arguments.get(p.name)) for p in self.function.parameters]

    @cached_property
    def is_wanted(self) -> Step:
        """A wrong entry is blank, which the function would take for one left out."""
        inputs = [s for s in steps_behind(self._passed_steps()) if isinstance(s, Input)]
        sound = [s.grid.count(_is_wrong(s)) == 0 if s.grid else ~_is_wrong(s) for s in inputs]
        return kept(reduce(and_, sound, lift(self.only_if)))

    def steps(self) -> list[Step]:
        return [*self._passed_steps(), self.is_wanted]

    def _passed_steps(self) -> Iterator[Step]:
        for argument in self.passed:
            if argument is not None:
                yield from argument.values() if isinstance(argument, dict) else [argument]

    def contents(self, result: Result, rulebook: Rulebook, has_add_in: bool) -> Contents:
        """What the sheet's cells hold after the call, for a page that has got this far."""
        state, reason, answer = self._outcome(result, rulebook, has_add_in)
        if answer is None:
            filler = None if state == IDLE else FAILED + reason
            answer = [[filler] * self.columns] * self.rows
        if (len(answer), len(answer[0])) != (self.rows, self.columns):
            raise TypeError(f"{self.function.name} must give {self.rows} by {self.columns} cells")
        rows = tuple(
            (*((None, None) if index else (state, reason)), *(None if v == "" else v for v in row))
            for index, row in enumerate(answer)
        )
        return Contents(self.table, tuple(column.name for column in self.table.columns), rows)

    def _outcome(
        self, result: Result, rulebook: Rulebook, has_add_in: bool
    ) -> tuple[str, str, Any]:
        if not result[self.is_wanted]:
            return IDLE, "", None
        if not has_add_in:
            return MISSING, "", None
        arguments = [_value(argument, result) for argument in self.passed]
        try:
            return ANSWERED, "", calls.answer(self.function, arguments, rulebook)
        except HullwrightError as error:
            calls.record_failure(self.function.name, error)
            return REFUSED, str(calls.WHY()), None


def _kept(argument: "Operand | Columns | None") -> Step | dict[str, Step] | None:
    if isinstance(argument, Mapping):
        return {heading: kept(column) for heading, column in argument.items()}
    return None if argument is None else kept(argument)


def _is_wrong(source: Input) -> Expr:
    return ~known(source) & (lift(source.field.required) | given(source))


def _value(argument: Step | dict[str, Step] | None, result: Result) -> Any:
    if isinstance(argument, dict):
        return (tuple(argument), *zip(*(result[step] for step in argument.values()), strict=True))
    return None if argument is None else result[argument]
