"""Charts of a page's own cells, so that a copy of the sheet charts itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import Any

from openpyxl.chart import BarChart, Reference, Series
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor

from hullwright.formula import Step
from hullwright_workbook.pages.blocks import Matrix
from hullwright_workbook.pages.placement import Placement
from hullwright_workbook.sheets import theme
from hullwright_workbook.xlsx.sheet import Area

_LEAST_ROWS = 12


@dataclass(frozen=True)
class Bars:
    """A matrix, with a bar chart beside it of its last `series` columns."""

    matrix: Matrix
    series: int

    def steps(self) -> Iterator[Step]:
        return self.matrix.steps()

    def place(self, placement: Placement, top: int, left: int) -> Area:
        table = self.matrix.place(placement, top, left)
        frame = Area(top, table.right + 2, max(table.bottom, top + _LEAST_ROWS), placement.right)
        placement.sheet.charts.append(partial(self._chart, table._replace(top=top + 2), frame))
        return frame._replace(left=left)

    def _chart(self, body: Area, frame: Area, title: str) -> BarChart:
        chart: Any = BarChart()
        chart.type, chart.gapWidth = "bar", 40
        for index, heading in enumerate(self.matrix.headings[-self.series :]):
            column = body.right - self.series + 1 + index
            series = Series(cells(body._replace(left=column, right=column), title), title=heading)
            series.graphicalProperties.solidFill = theme.SERIES[index]
            chart.series.append(series)
        chart.set_categories(cells(body._replace(right=body.left), title))
        chart.x_axis.scaling.orientation = "maxMin"
        chart.y_axis.number_format = "0"
        chart.y_axis.numFmt.sourceLinked = False
        return framed(chart, frame)  # type: ignore[no-any-return]


def cells(area: Area, title: str) -> Reference:
    sheet: Any = SimpleNamespace(title=title)  # A reference needs nothing else of its sheet.
    return Reference(sheet, area.left, area.top, area.right, area.bottom)


def framed(chart: Any, frame: Area) -> Any:
    """Fits a chart to an area, with the axes that openpyxl would leave out."""
    chart.x_axis.delete = chart.y_axis.delete = False
    chart.anchor = TwoCellAnchor(
        _from=AnchorMarker(col=frame.left - 1, row=frame.top - 1),
        to=AnchorMarker(col=frame.right, row=frame.bottom),
    )
    return chart
