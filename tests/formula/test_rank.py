from hullwright.formula import Grid, Model, Number, kept


def test_ties_share_a_rank_and_a_blank_has_none():
    runners = Grid("runners", "Runners")
    rank = kept(runners.rank(runners.ask("score", Number("Score", "", minimum=-9))))
    rows = [{"score": score} for score in (3, -1, "nonsense", 0.1 + 0.2, 0.3, 7)]
    assert Model(rank).evaluate({"runners": rows})[rank] == (2, 5, None, 3, 3, 1)
