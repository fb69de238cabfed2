"""A page's findings as lines of text, each starting with the cell to change."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hullwright.findings import Severity
from hullwright.formula import Check, Grid, Input
from hullwright_workbook.pages.formulas import Formulas
from hullwright_workbook.pages.layout import Layout
from hullwright_workbook.pages.wiring import Reading, Wiring
from hullwright_workbook.sheets import names, theme
from hullwright_workbook.sheets.snippets import FIX, NEW_LINE, NOTE
from hullwright_workbook.xlsx.sheet import Area, Highlight, literal

ALL_WELL = "No problems found."
_LONGEST_TEXT = 4_000
_LONGEST_FORMULA = 6_000


class Lines(NamedTuple):
    """A text that a formula gives, and how Python works out the same."""

    formula: str
    value: Callable[[Reading, int], str]


def wire_findings(wiring: Wiring) -> None:
    layout = wiring.layout
    grids: list[Grid | None] = [None, *layout.placement.grids]
    parts = []
    for word in (FIX, NOTE):
        for grid in grids:
            checks = [
                check
                for check in layout.page.model.checks
                if check.message.grid is grid and _word(check) == word
            ]
            own = _joined(wiring, grid, [_line(wiring, check) for check in checks])
            parts.append(down_the_rows(wiring, grid, own) if grid else own)
            if grid and word == FIX:
                _mark_rows(wiring, grid, own)
    _show(wiring, _joined(wiring, None, parts))


def _word(check: Check) -> str:
    return NOTE if check.severity is Severity.WARNING else FIX


def _culprit(layout: Layout, check: Check) -> Area | None:
    grid = check.message.grid
    first = next(iter(grid.inputs), None) if grid else None
    source = check.about if isinstance(check.about, Input) else first
    return None if source is None else layout.placement.typed[source]


def _line(wiring: Wiring, check: Check) -> Lines:
    """A check's message in a cell of its own would double the hidden cells of every row."""
    cell, start = _culprit(wiring.layout, check), _word(check)
    if cell is None:
        prefix = literal(f"{start}: ")
    else:
        first = Area.at(cell.top, cell.left).absolute
        row = "ROW()" if check.message.grid else f"ROW({first})"
        column = Area.at(cell.top - bool(check.message.grid), cell.left)  # A heading stays put.
        prefix = f'"{start} "&ADDRESS({row},COLUMN({column.absolute}),4)&": "'

    def value(reading: Reading, index: int) -> str:
        message = reading.value(check.message, index)
        place = f" {Area.at(cell.top + index, cell.left).relative}" if cell else ""
        return f"{start}{place}: {message}\n" if message else ""

    return Lines(wiring.formulas.framed(check.message, prefix, NEW_LINE), value)


def _joined(wiring: Wiring, grid: Grid | None, parts: Sequence[Lines]) -> Lines:
    """The parts in one hidden cell, or in a few if one formula would be too long."""
    if len(parts) > 1 and sum(len(part.formula) for part in parts) > _LONGEST_FORMULA:
        middle = len(parts) // 2
        parts = [_joined(wiring, grid, half) for half in (parts[:middle], parts[middle:])]
    formula = "&".join(part.formula for part in parts) or '""'

    def value(reading: Reading, index: int) -> str:
        return "".join([part.value(reading, index) for part in parts]) if reading.findings else ""

    area = wiring.layout.hidden(grid)
    wiring.wire(area, wiring.gated(formula, grid), value)
    return Lines(Formulas.cell(area, bool(grid)), value)


def down_the_rows(wiring: Wiring, grid: Grid, own: Lines) -> Lines:
    """The lines of all of a grid's rows. Excel 2010 cannot join a range, so a column adds up."""
    area, rows = wiring.layout.hidden(grid), wiring.layout.placement.grids[grid]
    above = wiring.formulas.cells_above(area.left, grid)

    def so_far(reading: Reading, index: int) -> str:
        texts = reading.remembered(own.value, grid)
        return "".join([text for n, text in texts if n <= index])[:_LONGEST_TEXT]

    previous = f"INDEX({above},ROWS({above}))"
    wiring.wire(area, f"LEFT({previous}&{own.formula},{_LONGEST_TEXT})", so_far)
    whole = area._replace(top=rows.header, bottom=rows.end).absolute
    return Lines(f"INDEX({whole},ROWS({whole})-1)", lambda reading, _: so_far(reading, rows.length))


def _mark_rows(wiring: Wiring, grid: Grid, own: Lines) -> None:
    margin = wiring.layout.placement.grids[grid].column(1)
    wiring.layout.sheet.paint(margin, theme.MARKER)
    formula = f'IF({own.formula}="","","!")'
    wiring.wire(margin, formula, lambda reading, index: "!" if own.value(reading, index) else "")


def _show(wiring: Wiring, found: Lines) -> None:
    layout, sheet = wiring.layout, wiring.layout.sheet
    prompt, typed = layout.page.prompt, list(layout.placement.typed.values())
    untouched = "+".join(f"COUNTA({area.absolute})" for area in typed) + "=0"

    def lines(reading: Reading, _: int) -> str:
        return found.value(reading, 0) if reading.is_started or not typed else ""

    cell = sheet.names[names.FINDINGS] = layout.hidden()
    findings = f'IF({untouched},"",{found.formula})' if typed else found.formula
    wiring.wire(cell, f'IF({wiring.trouble}="",{findings},{wiring.trouble})', lines)
    idle = f"IF({untouched},{literal(prompt)},{literal(ALL_WELL)})" if typed else literal(ALL_WELL)

    def shown(reading: Reading, _: int) -> str:
        return lines(reading, 0)[:-1] or (ALL_WELL if reading.is_started or not typed else prompt)

    text = cell.absolute
    boxes = (layout.panel, layout.all_findings)
    for box in boxes:
        sheet.paint(box, theme.FINDINGS)
        wiring.wire(
            Area.at(box.top, box.left), f'IF({text}="",{idle},LEFT({text},LEN({text})-1))', shown
        )
    here = f'"{FIX} "&ADDRESS(ROW(),COLUMN(),4)&":"'
    sheet.highlights += [
        Highlight(boxes, f'LEFT({text},{len(FIX)})="{FIX}"', theme.TO_FIX),
        Highlight(boxes, f'{text}<>""', theme.TO_NOTE),
        Highlight(tuple(typed or boxes), f"ISNUMBER(FIND({here},{text}))", theme.TO_FIX),
    ]
