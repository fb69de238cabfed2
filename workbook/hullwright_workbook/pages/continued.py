"""More columns of a grid than fit across a screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hullwright.formula import Step
from hullwright_workbook.pages.placement import Item, Placement, as_wide
from hullwright_workbook.sheets import theme
from hullwright_workbook.sheets.heading import put_prose, put_section
from hullwright_workbook.xlsx.sheet import Area


@dataclass(frozen=True)
class Continued:
    """Further results for each row of a grid that stands above, in a block of their own."""

    title: str
    items: Sequence[Item]

    def steps(self) -> Iterator[Step]:
        return (as_wide(item).step for item in self.items)

    def place(self, placement: Placement, top: int, left: int) -> Area:
        area = Area(top, left, top, left - 1)
        for item in map(as_wide, self.items):
            assert item.step.grid
            heading = Area.at(top + 1, area.right + 1, width=item.span)
            put_prose(placement.sheet, heading, item.heading, theme.HEADING)
            cells = Area.at(
                top + 2, heading.left, placement.grids[item.step.grid].length, item.span
            )
            placement.show(item.step, cells, echo=True)
            placement.shown.add(item.step)
            area = area._replace(bottom=cells.bottom, right=cells.right)
        put_section(placement.sheet, area._replace(bottom=top), self.title)
        return area
