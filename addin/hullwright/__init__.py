"""The rules of five starship games, and the cell functions that offer them.

This package runs on LibreOffice's own Python, so it needs the standard library only.
"""

__version__ = "0.1.0"
