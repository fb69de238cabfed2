"""A fight as rows on a sheet: one module for each list, in the order in which they are needed.

Only `moves` is a log of every turn. The other lists say what happens in the turn being played.
"""
