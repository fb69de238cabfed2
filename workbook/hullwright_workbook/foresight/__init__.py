"""The ForeSight workbook, and its ship files."""
