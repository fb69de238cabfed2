import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hullwright.findings import Severity
from hullwright.foresight.design.construction import DESIGN
from hullwright.foresight.design.what_if import RATINGS, what_if

THRIFT = tomllib.loads((Path(__file__).parents[3] / "examples/ships/thrift.toml").read_text())
STRIP = {(kind, change): what_if(kind, change) for kind in RATINGS for change in range(-3, 4)}
MODEL = DESIGN.including(*(figure for outcome in STRIP.values() for figure in outcome))


def strip(entries):
    result = MODEL.evaluate(entries)
    assert result.findings == DESIGN.evaluate(entries).findings
    return {key: [result[figure] for figure in outcome] for key, outcome in STRIP.items()}


def test_thrift_with_other_interstellar_ratings():
    found = strip(THRIFT)
    millions = [round(found["interstellar", change][1] / 1000) for change in range(-1, 3)]
    assert millions == [46, 74, 131, 303]
    assert found["interstellar", 3] == [7, None, None, "no: thrust"]
    assert found["agility", -3] == [None] * 4


def test_it_says_what_stands_in_the_way():
    assert strip(THRIFT | {"control_size": 0.56})["agility", 1][3] == "no: control"
    assert strip(THRIFT | {"profile": 51})["agility", 1][3] == "no: profile"
    armed = THRIFT | {"compartments": [{"system": "warhead", "count": 2}]}
    assert strip(armed)["agility", 1][3] == "no: warheads"


def test_a_design_with_a_bad_entry_has_no_strip():
    assert {figure for row in strip(THRIFT | {"tl": 8.7}).values() for figure in row[1:]} == {None}


@st.composite
def drive(draw):
    kind = draw(st.sampled_from(list(RATINGS)))
    endurance = None if kind == "interstellar" else draw(st.sampled_from(["1h", "30d", "2y"]))
    armour = draw(st.sampled_from("013"))
    rating = draw(st.integers(1, 5))
    return {"kind": kind, "rating": rating, "endurance": endurance, "armour": armour}


@given(
    st.lists(drive(), max_size=4),
    st.sampled_from([7, 8, 9, 10]),
    st.sampled_from([None, 0.6]),
    st.sampled_from([None, 30]),
)
def test_each_cell_is_what_typing_that_rating_gives(drives, tl, control_size, profile):
    ship = THRIFT | {"drives": drives, "tl": tl, "control_size": control_size, "profile": profile}
    for (kind, change), (*figures, verdict) in strip(ship).items():
        typed = [dict(row) for row in drives]
        last = next((row for row in reversed(typed) if row["kind"] == kind), None)
        if last is None or last["rating"] + change < 0:
            assert [*figures, verdict] == [None] * 4
            continue
        last["rating"] += change
        result = DESIGN.evaluate(ship | {"drives": typed})
        expected = [result.figures[name] for name in (kind, "cost_ksvu", "compartments")]
        assert figures == pytest.approx(expected)
        assert (verdict == "yes") == (result.severity < Severity.ERROR)
