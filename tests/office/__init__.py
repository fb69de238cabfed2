"""Drives a real LibreOffice, for the tests, the benchmarks and the manual's pictures."""
