"""Designs by name: the figures that one sheet may take from another."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from hullwright.entries import read_text
from hullwright.formula import Details, Entries, Input, Model, Result
from hullwright.lookup import Contents, Rulebook, Schema

DESIGN_KEY = "design"
"""The key of the page that a directory lists."""
DEEPEST_NESTING = 4


def nested_names(column: Input | None, entries: Entries) -> list[str]:
    """The designs that are named in a grid's column, in lower case."""
    if column is None:
        return []
    assert column.grid
    rows = entries.get(column.grid.key) or ()
    return [name.lower() for row in rows if (name := read_text(row.get(column.key)))]


@dataclass(frozen=True)
class Directory:
    """A derived table with a row for each listed design. Its columns are the model's figures."""

    table: Schema
    model: Model
    nests: Input | None = None
    """The column in which a design names others, if it can."""
    details: Details | None = None

    def depths(self, designs: Mapping[str, Entries]) -> dict[str, int]:
        """1 for a design that names no other, and so on. One that leads back to itself has none."""
        depths: dict[str, int] = {}
        named = {
            title: set(nested_names(self.nests, entries)) for title, entries in designs.items()
        }
        for depth in range(1, DEEPEST_NESTING + 1):
            waiting = {title.lower() for title in designs if title not in depths}
            ready = [
                title for title in designs if title not in depths and not named[title] & waiting
            ]
            depths |= dict.fromkeys(ready, depth)
        return depths

    def filled_in(self, designs: Mapping[str, Entries], rulebook: Rulebook) -> Rulebook:
        """The rulebook with this table in it, worked out from the innermost design outwards."""
        results: dict[str, Result] = {}
        depths = self.depths(designs)
        for depth in sorted(set(depths.values())):
            known = rulebook.with_tables(self._contents(designs, results))
            for title in (title for title in depths if depths[title] == depth):
                results[title] = self._whole_model.evaluate(designs[title], known)
        tables = [self._contents(designs, results)]
        if self.details:
            placed = {at: results[t] for at, t in enumerate(designs, 1) if t in results}
            tables.append(self.details.contents(placed))
        return rulebook.with_tables(*tables)

    @cached_property
    def _whole_model(self) -> Model:
        return self.model.including(*self.details.steps) if self.details else self.model

    def _contents(self, designs: Mapping[str, Entries], results: dict[str, Result]) -> Contents:
        header = tuple(column.name for column in self.table.columns)
        figures = {title: result.figures for title, result in results.items()}
        rows = ((t, *(figures.get(t, {}).get(name) for name in header[1:])) for t in designs)
        return Contents(self.table, header, tuple(rows))
