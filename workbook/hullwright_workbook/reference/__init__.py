"""The function reference, in three forms: a sheet, a page of the manual and a live workbook."""
