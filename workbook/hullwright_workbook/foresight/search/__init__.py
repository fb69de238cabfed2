"""Finds the best designs for a brief. `docs/search.md` describes it."""
