"""Sheets to play from. A page is an outline of a model: no address, colour or formula text."""

from hullwright_workbook.pages.add_in import Call
from hullwright_workbook.pages.blocks import Across, Beside, Down, Matrix, Note, Rows, Unseen
from hullwright_workbook.pages.charts import Bars
from hullwright_workbook.pages.page import REMARKS, Filled, Page
from hullwright_workbook.pages.placement import wide

__all__ = [
    "REMARKS",
    "Across",
    "Bars",
    "Beside",
    "Call",
    "Down",
    "Filled",
    "Matrix",
    "Note",
    "Page",
    "Rows",
    "Unseen",
    "wide",
]
