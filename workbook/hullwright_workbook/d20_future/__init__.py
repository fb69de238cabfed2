"""The d20 Future workbook."""
