import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hullwright.d20_future import ledger, ship
from hullwright.findings import Severity
from hullwright_workbook.d20_future.book import BOOK
from hullwright_workbook.d20_future.examples import BATTLESHIP, SHUTTLE
from hullwright_workbook.d20_future.ship_page import SHIP_PAGE
from tests.office.agreement import assert_agrees
from tests.random_entries import varied

evaluate = SHIP_PAGE.model.evaluate


@pytest.mark.parametrize(
    ("example", "expected"), [(SHUTTLE, [11, 9, 9, 7]), (BATTLESHIP, [11, 7, 5, 3])]
)
def test_the_published_ships_have_their_defence_before_the_house_rules(example, expected):
    figures = ship.base_defence, ship.base_flat_footed, ship.defence, ship.flat_footed
    assert [evaluate(example)[figure] for figure in figures] == expected


def test_armour_slows_a_ship_and_the_autopilot_replaces_its_pilot():
    result = evaluate(SHUTTLE | {"armour": "alloy plating", "autopilot": True})
    assert [result[s] for s in (ship.speed, ship.defence, ship.flat_footed)] == [2000, 8, 8]


@pytest.mark.parametrize(
    ("entries", "severity", "cause"),
    [
        (SHUTTLE | {"cores": 2}, Severity.ERROR, "room for 1 linked"),
        (BATTLESHIP | {"cores": 17}, Severity.WARNING, "More than 16"),
        (BATTLESHIP | {"cores": 3}, Severity.ERROR, "80 power on standby"),
        (SHUTTLE | {"capacity": None}, Severity.INVALID, "needs a capacity"),
        (SHUTTLE | {"ledger": SHUTTLE["ledger"][2::-2]}, Severity.INVALID, "in order"),
    ],
)
def test_a_faulty_power_plant_is_named(entries, severity, cause):
    finding = evaluate(entries).findings[0]
    assert (finding.severity, cause in finding.message) == (severity, True)


def test_a_ship_needs_no_power_plant():
    bare = {k: v for k, v in SHUTTLE.items() if k not in ("core", "capacity", "systems", "ledger")}
    assert evaluate(bare).findings == []


def test_a_cannon_restarted_on_turn_5_waits_for_turn_5_of_the_next_round():
    log = [(1, 1, "shut down"), (1, 5, "restart"), (2, 4, "use"), (2, 5, "use")]
    rows = [{"system": "Cannon", "round": n, "turn": t, "action": a} for n, t, a in log]
    result = evaluate(SHUTTLE | {"ledger": rows})
    assert result[ledger.spent] == (0, 0, 0, 10)
    assert [f.place for f in result.findings] == ["ledger[3].action"]


def buffers_round_by_round(rows):
    systems = {system["name"]: system for system in SHUTTLE["systems"]}
    ready = dict.fromkeys(systems, (0, 0))
    buffer = rounds_fed = 0
    for row in rows:
        while rounds_fed < row["round"]:
            buffer = min(30, buffer + 40 - sum(systems[name]["standby"] for name in ready))
            rounds_fed += 1
        name, action, now = row["system"], row["action"], (row["round"], row["turn"])
        if action == "shut down":
            ready.pop(name, None)
        elif action == "restart":
            ready.setdefault(name, (now[0] + 1, now[1]))
        elif action == "use" and ready.get(name, (99,)) <= now and systems[name]["cost"] <= buffer:
            buffer -= systems[name]["cost"]
        yield buffer


_rows = st.fixed_dictionaries(
    {
        "round": st.integers(1, 6),
        "turn": st.integers(1, 6),
        "system": st.sampled_from(["Cannon", "Engines"]),
        "action": st.sampled_from(["use", "use", "shut down", "restart", "wait"]),
    }
)


@given(st.lists(_rows, min_size=8, max_size=25))
def test_the_ledger_matches_a_plain_simulation(rows):
    rows.sort(key=lambda row: (row["round"], row["turn"]))
    result = evaluate(SHUTTLE | {"ledger": rows})
    assert list(result[ledger.buffer]) == list(buffers_round_by_round(rows))


def test_libreoffice_agrees_on_linked_cores_and_random_ships(built, office):
    document, rng = BOOK.document(), random.Random(2)
    with office.open(built("d20-future")) as book:
        for cores, rating in {2: 60, 4: 80, 8: 100, 16: 120}.items():
            result = assert_agrees(book, document, "Ship", BATTLESHIP | {"cores": cores})
            assert result[ledger.rating] == rating
        for _ in range(12):
            entries = varied(SHIP_PAGE.model, SHUTTLE, rng, document.rulebook, change=0.15)
            assert_agrees(book, document, "Ship", entries)


def test_its_ships_are_not_taken_for_foresight_designs(built, run):
    status, _, messages = run("ship", built("d20-future"), "--sheet", "Shuttle")
    assert (status, "has no ForeSight design" in messages) == (2, True)
