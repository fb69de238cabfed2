"""Builds, reads and checks the workbooks, and runs the command line."""
