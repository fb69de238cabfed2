"""The best designs as a table to read, and as JSON."""

import json
from collections import Counter
from itertools import zip_longest
from typing import Any

from hullwright.entries import read_text, show
from hullwright_workbook.bulk.terms import Choices
from hullwright_workbook.foresight.search.designs import Slot, slots
from hullwright_workbook.foresight.search.searching import Outcome
from hullwright_workbook.readable import readable


def summary(outcome: Outcome) -> str:
    return (
        f"Designs: {outcome.searched:,} searched, {outcome.buildable:,} can be built, "
        f"{outcome.qualified:,} qualify, {len(outcome.numbers):,} unbeaten."
    )


def as_json(outcome: Outcome) -> str:
    figures = zip(*outcome.figures.values(), strict=True)
    front = [
        {"ship": ship, "figures": dict(zip(outcome.figures, values, strict=True))}
        for ship, values in zip(as_typed(outcome), figures, strict=True)
    ]
    counts = {name: getattr(outcome, name) for name in ("searched", "buildable", "qualified")}
    return json.dumps({**counts, "front": front}, indent=2, default=show)


def as_typed(outcome: Outcome) -> list[dict[str, Any]]:
    """The best ships, with each craft as the path that the brief gave."""
    paths = outcome.brief.designs.craft_paths

    def with_path(row: dict[str, Any]) -> dict[str, Any]:
        return row | {"craft": paths.get(row["craft"], "")} if "craft" in row else row

    return [s | {"compartments": list(map(with_path, s["compartments"]))} for s in outcome.ships]


def as_table(outcome: Outcome) -> str:
    """The goals, the required figures and the choices. What never differs is said once, below."""
    brief = outcome.brief
    shown = dict.fromkeys(
        [*brief.goals, *(need.figure for need in brief.requirements), "cost_ksvu"]
    )
    figures = {
        (name,): [
            readable(brief.designs.figures[name].unit, value) for value in outcome.figures[name]
        ]
        for name in shown
    }
    choices = _choices(outcome)
    alike = {
        heading: cells[0]
        for heading, cells in (figures | choices).items()
        if len(set(cells)) == 1 and heading not in [(name,) for name in brief.goals]
    }
    numbers = {("#",): [str(number) for number in range(1, len(outcome.numbers) + 1)]}
    columns = {h: cells for h, cells in (numbers | figures | choices).items() if h not in alike}
    lines = _aligned(columns)
    if alike:
        width = max(len(" ".join(heading)) for heading in alike)
        lines += ["", "It has:" if len(outcome.numbers) == 1 else "All of them have:"]
        lines += [f"  {' '.join(heading):<{width}}  {cell}" for heading, cell in alike.items()]
    return "\n".join(lines)


def _choices(outcome: Outcome) -> dict[tuple[str, ...], list[str]]:
    offered = list(slots(outcome.brief.designs.ship))
    names = {slot.place.rpartition(".")[0]: _row_name(slot) for slot in offered}
    uses = Counter(names.values())
    columns: dict[tuple[str, ...], list[str]] = {}
    for slot in (slot for slot in offered if isinstance(slot.entry, Choices)):
        row, _, key = slot.place.rpartition(".")
        row = name if (name := names[row]) and uses[name] == 1 else row
        values = outcome.brief.combinations.chosen(slot.entry, outcome.numbers)
        columns[(row, key) if row else (key,)] = [show(value) or "-" for value in values]
    return columns


def _row_name(slot: Slot) -> str | None:
    """A row goes by its kind of drive or its system, unless that is a choice too."""
    entry = slot.holder.get("kind", slot.holder.get("system"))
    return None if isinstance(entry, Choices) else read_text(entry)


def _aligned(columns: dict[tuple[str, ...], list[str]]) -> list[str]:
    upwards = [[*reversed(cells), *reversed(heading)] for heading, cells in columns.items()]
    widths = [max(map(len, column)) for column in upwards]
    rows = reversed(list(zip_longest(*upwards, fillvalue="")))
    return ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
