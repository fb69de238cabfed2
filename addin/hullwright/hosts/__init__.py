"""Thin adapters that offer the registry's functions to a spreadsheet program."""
