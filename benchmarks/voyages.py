"""Edits in LibreOffice that the what-if table, the comparison and the voyage all follow."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measuring import Figure, command, duration
from tests.office.driver import running_office

_LONGEST_EDIT = 0.05
_IN_VIEW = ["A1:S80"]
_EDITS = {
    "a drive's rating on a design": ("Thrift", "drives_rating", [2, 3]),
    "a jump's length on a voyage": ("Voyage", "legs_light_years", [3, 12]),
    "a design in a comparison": ("Compare", "design_2", ["Dart", "Warden"]),
}


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, running_office() as office:
        command("build", "--game", "foresight", "--out", folder)
        with office.open(Path(folder) / "foresight.xlsx") as book:
            book.recalculate()
            for what, (title, place, values) in _EDITS.items():
                taken = median(book.time_edits(title, place, values * 10, _IN_VIEW))
                target = f"under {duration(_LONGEST_EDIT)}"
                yield Figure(f"changing {what}", duration(taken), target, taken < _LONGEST_EDIT)
