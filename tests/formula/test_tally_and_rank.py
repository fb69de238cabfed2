from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hullwright.formula import Grid, Model, Number, Tally, Text, arctan, ask, kept, least

payments = Grid("payments", "Payments")
payer, payee = (payments.ask(key, Text(key, "")) for key in ("payer", "payee"))
asked = payments.ask("asked", Number("Asked", "", optional=True))
purses = Tally(payments)
paid = kept(least(asked, 5 + purses.before(payer)))
purses.add(payer, -paid)
purses.add(payee, paid)
anns_gain = kept(purses.total("Ann"))
place = kept(payments.rank(asked, -payments.row_number, within=payer))
shared_place = kept(payments.rank(asked))
MODEL = Model(paid, anns_gain, place, shared_place)

names = st.sampled_from(["ann", "ANN", "bob", "cy"])
amounts = st.none() | st.integers(0, 9)
logs = st.lists(st.fixed_dictionaries({"payer": names, "payee": names, "asked": amounts}))


@given(logs)
def test_a_tally_lets_each_row_depend_on_those_above(rows):
    gains, expected = Counter(), []
    for row in rows:
        giver, taker = row["payer"].lower(), row["payee"].lower()
        amount = row["asked"] and min(row["asked"], 5 + gains[giver])
        gains[giver] -= amount or 0
        gains[taker] += amount or 0
        expected.append(amount)
    result = MODEL.evaluate({"payments": rows})
    assert (list(result[paid]), result[anns_gain]) == (expected, gains["ann"])


def test_rows_are_ranked_within_their_group_and_a_blank_has_no_rank():
    scores = [("a", 3), ("b", 9), ("A", 7), ("a", None), ("a", 3)]
    rows = [{"payer": who, "payee": "z", "asked": score} for who, score in scores]
    result = MODEL.evaluate({"payments": rows})
    assert result[place] == (2, 1, 1, None, 3)
    assert result[shared_place] == (3, 1, 2, None, 3)


def test_an_angle_is_in_degrees():
    angle = kept(arctan(ask("slope", Number("Slope", "", minimum=-9))))
    assert Model(angle).evaluate({"slope": -(3**0.5)})[angle] == pytest.approx(-60)
