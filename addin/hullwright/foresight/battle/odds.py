"""What many fights add up to."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Losses(NamedTuple):
    """A side's losses in an average fight."""

    ships: float
    """The scenario's ships that ended out."""
    cost_ksvu: float
    """What those cost to build."""
    compartments: float
    """Damaged or destroyed, on all the scenario's ships."""
    craft_launched: float


@dataclass
class Odds:
    """Whole-number counts, so that the order in which fights are added makes no difference."""

    costs: dict[str, list[float]]
    """Of each side's ships."""
    winners: Counter[str | None] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    ships_out: Counter[tuple[str, int]] = field(default_factory=Counter)
    boxes_harmed: Counter[str] = field(default_factory=Counter)
    launched: Counter[str] = field(default_factory=Counter)

    def add(self, other: Odds) -> None:
        for name in ("winners", "lengths", "ships_out", "boxes_harmed", "launched"):
            getattr(self, name).update(getattr(other, name))

    @property
    def runs(self) -> int:
        return self.winners.total()

    @property
    def wins(self) -> dict[str, int]:
        return {side: self.winners[side] for side in self.costs}

    @property
    def draws(self) -> int:
        return self.winners[None]

    @property
    def turns(self) -> int:
        """In all the fights together."""
        return sum(length * count for length, count in self.lengths.items())

    def chance(self, side: str | None) -> float:
        """Of a side's winning or, for None, of a draw."""
        return self.winners[side] / self.runs

    def interval(self, side: str | None) -> tuple[float, float]:
        """Wilson's interval for that chance, which stays sound near 0 and 1."""
        z, runs, wins = NormalDist().inv_cdf((1 + CONFIDENCE) / 2), self.runs, self.winners[side]
        middle, reach = wins + z * z / 2, z * sqrt(wins * (runs - wins) / runs + z * z / 4)
        low, high = ((middle + sign * reach) / (runs + z * z) for sign in (-1, 1))
        return low if wins else 0.0, high if wins < runs else 1.0

    def losses(self, side: str) -> Losses:
        out = [self.ships_out[side, index] for index in range(len(self.costs[side]))]
        cost = sum(times * each for times, each in zip(out, self.costs[side], strict=True))
        totals = sum(out), cost, self.boxes_harmed[side], self.launched[side]
        return Losses(*(total / self.runs for total in totals))
