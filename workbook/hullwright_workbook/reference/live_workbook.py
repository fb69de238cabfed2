"""A workbook that calls every function, with its example's arguments in cells to change."""

from collections.abc import Iterator

from hullwright import registry
from hullwright.functions import Answer, Cells, Function, is_cells
from hullwright.game import Game
from hullwright.hosts.calls import NAMESPACE, WHY
from hullwright.lookup import Kind
from hullwright_workbook.reference.examples import call_text, parameter_label
from hullwright_workbook.reference.functions_sheet import put_summary
from hullwright_workbook.sheets import theme
from hullwright_workbook.sheets.heading import LEFT, put_prose, put_title
from hullwright_workbook.xlsx.sheet import Area, Sheet, literal
from hullwright_workbook.xlsx.titles import safe_title

NO_ADDIN = "Needs the add-in: run hullwright addin install"

_INTRODUCTION = (
    "Change a boxed cell and the result follows, or says why it cannot. "
    "The results need the add-in: run  hullwright addin install  once."
)
_FIRST, _RIGHT = LEFT + 1, LEFT + 8
_RESULT = theme.LABEL._replace(bold=True, align="left")


def live_sheets() -> Iterator[Sheet]:
    return map(_game_sheet, registry.games())


def _game_sheet(game: Game) -> Sheet:
    widths = {LEFT: 22.0} | dict.fromkeys(range(_FIRST, _RIGHT + 1), 16.0)
    sheet = Sheet(safe_title(game.title, ()), widths=widths, frozen_rows=1)
    put_title(sheet, 1, f"{game.title}: every function, live")
    put_prose(sheet, Area(2, LEFT, 2, _RIGHT), _INTRODUCTION)
    row = 2
    for function in game.functions:
        row = put_summary(sheet, Area(row + 2, LEFT, row + 2, _RIGHT), function)
        row = _put_call(sheet, row, function)
    sheet.printed = Area(1, 1, row, max(column for _, column in sheet.cells))
    return sheet


def _put_call(sheet: Sheet, row: int, function: Function) -> int:
    """Draws the arguments and the result below that row, and gives the last row."""
    references = []
    for parameter, argument in zip(function.parameters, function.example, strict=False):
        sheet.put(row + 1, LEFT, parameter_label(parameter))
        area = _put_argument(sheet, row + 1, _as_cells(argument))
        if not parameter.is_range:
            put_prose(
                sheet, Area(area.top, _FIRST + 1, area.top, _RIGHT), parameter.help, theme.NOTE
            )
        may_be_empty = not (parameter.required or parameter.is_range)
        references.append(area.relative + ('&""' if may_be_empty else ""))
        row = area.bottom
    sheet.put(row + 1, LEFT, "Result", _RESULT)
    call = _saved_call(function, *references)
    reason = f"IFERROR({_saved_call(WHY)},{literal(NO_ADDIN)})"
    results = _as_cells(function(*function.example))
    for down, values in enumerate(results, 1):
        for across, value in enumerate(values, 1):
            part = f"INDEX({call},{down},{across})" if function.returns_array else call
            otherwise = reason if down == across == 1 else '""'
            style = _RESULT._replace(shrink=function.returns_array and otherwise != reason)
            sheet.put(row + down, LEFT + across, value, style, f"IFERROR({part},{otherwise})")
    return row + len(results)


def _put_argument(sheet: Sheet, top: int, rows: Cells) -> Area:
    area = Area.at(top, _FIRST, len(rows), max(map(len, rows)))
    for row, values in enumerate(rows, top):
        for column, value in enumerate(values, _FIRST):
            kind = Kind.TEXT if isinstance(value, str) else Kind.NUMBER
            sheet.put(row, column, value, theme.for_typing(kind))
    sheet.paint(area, theme.INPUT)
    return area


def _as_cells(answer: Answer) -> Cells:
    return answer if is_cells(answer) else [[answer]]


def _saved_call(function: Function, *arguments: str) -> str:
    return call_text(f"{NAMESPACE.upper()}.{function.name}", arguments, ",")
