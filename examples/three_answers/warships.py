"""Warships of one plain pattern, as large as a budget allows."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from examples.three_answers.study import Study
from hullwright.findings import invalid
from hullwright_workbook.foresight.search.designs import slots
from hullwright_workbook.foresight.search.frames import figures

TL, ARMOUR = 9, "4r"
BEAM_SIZE, _MOST_BEAMS = 2, 200


class Warship(NamedTuple):
    design: dict[str, Any]
    beams: int
    generators: int
    figures: pd.Series


def pattern(rating: int, beams: Any, generators: Any) -> dict[str, Any]:
    """One design or, given arrays, many."""
    rows = [
        {"system": "particle", "count": beams, "size": BEAM_SIZE},
        {"system": "ecm", "count": beams},
        {"system": "eccm", "count": beams},
        {"system": "generator", "count": generators},
    ]
    return {
        "name": "Warship",
        "tl": TL,
        "control_armour": "5r",
        "drives": [
            {"kind": "acceleration", "rating": rating, "endurance": "30d", "armour": ARMOUR},
            {"kind": "agility", "rating": rating, "endurance": "30d", "armour": ARMOUR},
        ],
        "compartments": [row | {"armour": ARMOUR} for row in rows],
    }


def largest(study: Study, budget: float, rating: int) -> Warship:
    """The most beams for the money, with just enough generators to power everything."""
    beams, generators = (grid.ravel() for grid in np.mgrid[_MOST_BEAMS:0:-1, 1 : 2 * _MOST_BEAMS])
    columns = {slot.place: slot.entry for slot in slots(pattern(rating, beams, generators))}
    found = figures(pd.DataFrame(columns), tables=study.tables)
    fit = found[found["buildable"] & (found["power_balance"] >= 0) & (found["cost_ksvu"] <= budget)]
    if fit.empty:
        raise invalid("--tables", f"under these rules {budget:,.0f} kSVU buys no warship")
    size = int(beams[fit.index[0]]), int(generators[fit.index[0]])
    return Warship(pattern(rating, *size), *size, fit.iloc[0])
