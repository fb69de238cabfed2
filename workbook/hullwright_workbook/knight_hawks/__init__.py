"""The Knight Hawks workbook."""
