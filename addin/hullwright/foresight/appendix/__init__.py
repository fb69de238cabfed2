"""The appendix: damage tracks, vehicles, and the records of NPCs and organisms."""
