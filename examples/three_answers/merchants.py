"""What must a merchant earn?"""

from typing import Any

import pandas as pd

from examples.three_answers.study import MARKERS, Answer, Study, chart, markdown
from hullwright.foresight.tables import TECH_LEVELS
from hullwright_workbook.foresight.search.frames import best
from hullwright_workbook.foresight.search.plots import tidy

ROUTES = {
    "1 AU": {"au": 1},
    "10 AU": {"au": 10},
    "40 AU": {"au": 40},
    "10 LY": {"light_years": 10, "from_star": "G0", "to_star": "G0"},
}
ECONOMY = {"interest": 5, "life": 30, "upkeep": 1, "wages": 200, "port_days": 7, "load": 100}
MOST_CARGO = 500


def answer(study: Study) -> Answer:
    levels = study.rulebook.values(TECH_LEVELS)
    cheapest = {
        name: {tl: ship for tl in levels for ship in _cheapest(study, tl, route)}
        for name, route in ROUTES.items()
    }
    figure, axes = chart("The least that freight must earn", "Tech level", "SVU a compartment")
    for (name, ships), marker in zip(cheapest.items(), MARKERS, strict=False):
        rates = [ship["break_even_svu"] for ship in ships.values()]
        axes.plot(list(ships), rates, marker=marker, label=name)
    tidy(axes, y_scale="log")
    figure.legend(title="Trip", loc="outside right upper")
    table = pd.DataFrame(
        {"TL": f"{tl:g}", **{name: _cell(ships.get(tl)) for name, ships in cheapest.items()}}
        for tl in levels
    )
    flights = (cheapest[name] for name, route in ROUTES.items() if "au" in route)
    rates = pd.Series([ship["break_even_svu"] for ships in flights for ship in ships.values()])
    words = {
        "merchant_table": markdown(table),
        "least_rate": f"{rates.min():,.0f}",
        "most_rate": f"{rates.max():,.0f}",
        "most_cargo": MOST_CARGO,
        **ECONOMY,
    }
    return Answer(words, {"merchants": figure})


def _cheapest(study: Study, tl: float, route: dict[str, Any]) -> list[dict[str, Any]]:
    """The ship with the lowest rate, if any can make the trip."""
    endurances = ["24h", "30d", "60d", "6mo", "2y"]
    brief = {
        "tl": tl,
        "drives": [
            {"kind": "acceleration", "rating": {"from": 1, "to": 20}, "endurance": endurances},
            {"kind": "agility", "rating": 1, "endurance": "1h"},
            {"kind": "interstellar", "rating": {"from": 0, "to": 20}},
        ],
        "compartments": [
            {"system": "cargo", "count": {"from": 10, "to": MOST_CARGO, "step": 10}},
            {"system": "standard"},
        ],
        "minimise": "break_even_svu",
        "route": route,
        "economy": ECONOMY,
    }
    return best(brief, tables=study.tables).to_dict("records")


def _cell(ship: dict[str, Any] | None) -> str:
    return f"{ship['break_even_svu']:,.0f} (V {ship['acceleration']})" if ship else "no ship"
