"""The GURPS Traveller workbook."""
