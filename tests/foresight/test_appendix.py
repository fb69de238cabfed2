from itertools import cycle, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hullwright.findings import HullwrightError
from hullwright.foresight.appendix.functions import FUNCTIONS

STATUS, HIGHEST, NEAREST, FOR_LENGTH, VEHICLE, LOCATIONS = FUNCTIONS
STATUSES = ["okay", "light", "medium", "heavy", "partly destroyed", "destroyed", "dead"]
PRETZILINI = [["modification", "times"], ["Sporty", 3], ["luxury", None]]


def test_the_books_example():
    assert STATUS(4, 8) == "heavy"


def test_a_person_gains_a_status_with_each_level():
    assert [STATUS(1, level) for level in range(9)] == [*STATUSES, "dead", "dead"]


@pytest.mark.parametrize(
    ("track", "from_level_one"),
    [
        ("A", ["dead"]),
        ("b", ["dead"]),
        ("C", ["partly destroyed", "dead"]),
        (0.4, ["heavy", "partly destroyed", "dead"]),
        ("E", ["medium", "heavy", "partly destroyed", "dead"]),
        ("F", ["light", "medium", "heavy", "partly destroyed", "dead"]),
    ],
)
def test_small_tracks_skip_statuses(track, from_level_one):
    levels = range(len(from_level_one) + 1)
    assert [STATUS(track, level) for level in levels] == ["okay", *from_level_one]


def test_tracks_past_the_table_grow_by_two_steps_in_turn():
    row = [5, 11, 17, 23, 29, 35, 36]
    steps = islice(cycle([[1, 1, 2, 2, 3, 3, 3], [0, 1, 1, 2, 2, 3, 3]]), 30)
    for track, step in enumerate(steps, 12):
        row = [level + more for level, more in zip(row, step, strict=True)]
        assert [HIGHEST(track, status) for status in STATUSES] == row
        assert [STATUS(track, level) for level in row] == STATUSES


@given(st.integers(1, 1500) | st.integers(1, 30_000))
def test_a_fraction_takes_the_nearest_track(thousandths):
    tracks = [50, 100, 200, 400, 600, 800, *range(1000, 31_000, 1000)]
    nearest = min(tracks, key=lambda track: (abs(track - thousandths), -track))
    assert NEAREST(thousandths / 1000) == FOR_LENGTH(thousandths / 500) == nearest / 1000


@pytest.mark.parametrize("track", ["G", 0, -1, "*"])
def test_an_unknown_track_is_refused(track):
    with pytest.raises(HullwrightError, match="a letter from A to F, or a number"):
        STATUS(track, 1)


@pytest.mark.parametrize(
    ("figure", "normal", "expected"),
    [
        ("pursuit", 1, 3),
        ("redline", 2, -1),
        ("speed", 64, 125),
        ("dt", 4, 2.56),
        ("passengers", 16, 3),
        ("cost", 1000, 6750),
    ],
)
def test_modifications_are_cumulative(figure, normal, expected):
    one_by_one = [["modification"], ["sporty"], ["luxury"], [None], ["sporty"], ["sporty"]]
    assert VEHICLE(figure, normal, PRETZILINI) == pytest.approx(expected)
    assert VEHICLE(figure, normal, one_by_one) == pytest.approx(expected)
    assert VEHICLE(figure, normal, [["modification", "times"]]) == normal


def test_armour_locations():
    assert LOCATIONS(4) == 40
    assert LOCATIONS(4, 2, 1) == 47
    assert LOCATIONS("F", 0, 2, 20) == 48
    with pytest.raises(HullwrightError, match="from 5 to 20"):
        LOCATIONS(4, 0, 1, 21)
