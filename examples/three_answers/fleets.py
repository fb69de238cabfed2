"""How big should a warship be, and how fast?"""

from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure

from examples.three_answers import warships
from examples.three_answers.study import NEARLY_SURE, Answer, Study, chart, markdown
from hullwright.foresight.battle import Odds, Scenario, Side

SMALL_BUDGETS = [12_500, 25_000, 50_000, 100_000, 200_000, 400_000]
USUAL_RATING, RIVAL_RATING, RATINGS = 4, 2, [0, 1, 2, 3, 4, 6]
DUEL_BUDGET, TURN_LIMIT, TACTICS = 200_000, 500, "close"
_OURS, _THEIRS = "ours", "theirs"
_RESULTS = {"Wins": (_OURS, "#2a6f97"), "Draws": (None, "#d9d9d9"), "Loses": (_THEIRS, "#e08e45")}


def size(study: Study) -> Answer:
    """One ship against two that together cost at least as much."""
    rows, fights = [], {}
    for budget in SMALL_BUDGETS:
        small = warships.largest(study, budget, USUAL_RATING)
        large = warships.largest(study, 2 * small.figures["cost_ksvu"], USUAL_RATING)
        odds = _fight(study, [large], [small] * 2)
        whole, outside = large.figures[["compartments", "profile"]]
        fights[f"{whole:,.0f}"] = odds
        rows.append(
            {
                "N": f"{whole:,.0f}",
                "kSVU": f"{large.figures['cost_ksvu']:,.0f}",
                "Beams": f"{large.beams} against 2 x {small.beams}",
                "Room inside": int(whole - outside),
                "Generators": large.generators,
                **_chances(odds),
            }
        )
    sure = [whole for whole, odds in fights.items() if odds.chance(_OURS) >= NEARLY_SURE]
    roomy = [row["N"] for row in rows if row["Room inside"] >= row["Generators"]]
    picture = _bars("One ship against two of half its price", "Its compartments (N)", fights)
    words = {
        "sizes_tried": len(fights),
        "sizes_won": sum(odds.interval(_OURS)[0] > 0.5 for odds in fights.values()),
        "sure_size": f"It is first nearly sure to win at {sure[0]} compartments." if sure else "",
        "inside_size": f"Among these sizes, they do so at {roomy[0]}." if roomy else "",
        "size_table": markdown(pd.DataFrame(rows)),
        "usual_rating": USUAL_RATING,
        "turn_limit": TURN_LIMIT,
        "tl": warships.TL,
        "armour": warships.ARMOUR,
        "beam_size": warships.BEAM_SIZE,
        "tactics": TACTICS,
    }
    return Answer(words, {"size": picture})


def mobility(study: Study) -> Answer:
    """Duels at one price, where what goes on drives does not go on beams."""
    rival = warships.largest(study, DUEL_BUDGET, RIVAL_RATING)
    rows, fights = [], {}
    for rating in RATINGS:
        ship = warships.largest(study, DUEL_BUDGET, rating)
        odds = fights[str(rating)] = _fight(study, [ship], [rival])
        rows.append({"Rating": rating, "Beams": ship.beams, **_chances(odds)})
    title = f"Against a ship of the same price with ratings of {RIVAL_RATING}"
    words = {
        "best_rating": max(fights, key=lambda rating: fights[rating].chance(_OURS)),
        "mobility_table": markdown(pd.DataFrame(rows)),
        "duel_budget": f"{DUEL_BUDGET:,}",
        "rival_rating": RIVAL_RATING,
        "rival_beams": rival.beams,
    }
    return Answer(words, {"mobility": _bars(title, "Acceleration and agility", fights)})


def _fight(study: Study, ours: list[warships.Warship], theirs: list[warships.Warship]) -> Odds:
    fleets = {_OURS: ours, _THEIRS: theirs}
    sides = [
        Side(name, [s.design for s in ships], tactics=TACTICS) for name, ships in fleets.items()
    ]
    return study.fight(Scenario(sides, turn_limit=TURN_LIMIT))


def _chances(odds: Odds) -> dict[str, str]:
    return {result: f"{odds.chance(side):.0%}" for result, (side, _) in _RESULTS.items()}


def _bars(title: str, along: str, fights: Mapping[str, Odds]) -> Figure:
    figure, axes = chart(title, along, "Percent of fights")
    bottom = pd.Series(0.0, list(fights))
    for result, (side, colour) in _RESULTS.items():
        heights = pd.Series({label: 100 * odds.chance(side) for label, odds in fights.items()})
        bars = axes.bar(heights.index, heights, bottom=bottom, color=colour, label=result)
        labels = [result.lower() if height >= 10 else "" for height in heights]
        axes.bar_label(
            bars,
            labels,
            label_type="center",
            color="white" if side == _OURS else "black",
            fontsize=8,
        )
        bottom += heights
    axes.set_ylim(0, 100)
    figure.legend(loc="outside right upper", reverse=True)
    return figure
