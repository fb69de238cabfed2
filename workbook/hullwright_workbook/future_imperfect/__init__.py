"""The Future Imperfect workbook."""
