"""The sheets that every workbook has, and the look and the names that all sheets share."""
