"""A hidden copy of the shipped tables. It tells a house rule from a figure of the book's."""

from collections.abc import Iterable

from hullwright.entries import spelling
from hullwright.lookup import SHIPPED, Schema
from hullwright_workbook.sheets import names
from hullwright_workbook.sheets.tables import KEY_SEPARATOR
from hullwright_workbook.table_files import as_written
from hullwright_workbook.xlsx.sheet import Area, Sheet

TITLE = "Originals"


def originals_sheet(schemas: Iterable[Schema]) -> Sheet:
    """Each table has one more column in front, with its whole key as a text."""
    sheet = Sheet(TITLE, hidden=True)
    top = 1
    for schema in schemas:
        rows = as_written(SHIPPED[schema])
        for number, row in enumerate(rows, top):
            key = KEY_SEPARATOR.join(map(spelling, row[: len(schema.key_columns)]))
            for column, value in enumerate([key if number > top else None, *row], 1):
                sheet.put(number, column, value)
        sheet.shared_names[names.original(schema)] = Area.at(top, 1, len(rows), len(rows[0]) + 1)
        top += len(rows) + 1
    return sheet
