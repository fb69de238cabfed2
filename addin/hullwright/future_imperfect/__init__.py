"""Starships for Future Imperfect."""
