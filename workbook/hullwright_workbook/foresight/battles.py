"""Fights a scenario many times, on as many processes as are asked for.

odds = battle_odds(read_scenario(Path("duel.toml")), runs=1000, seed=1)
odds.chance("Blue"), odds.interval("Blue"), odds.losses("Blue")
"""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from hullwright.entries import Value
from hullwright.findings import invalid
from hullwright.foresight.battle import Battle, Odds, Scenario
from hullwright.foresight.game import GAME
from hullwright.lookup import SHIPPED, Contents, Rulebook
from hullwright_workbook.foresight.ship_files import DIRECTORY
from hullwright_workbook.progress import progress

MOST_RUNS, MOST_WORKERS = 10_000_000, 61  # Windows cannot wait for more processes.
_BATCHES_A_WORKER, _LARGEST_BATCH = 50, 200
_PLAIN = "header", "rows", "row_numbers"

_battle: Battle
"""In a worker, the battle that it fights."""


def battle_odds(
    scenario: Scenario, runs: int, seed: Value, workers: int = 1, rulebook: Rulebook = SHIPPED
) -> Odds:
    """The same seed gives the same odds with any number of workers."""
    for name, value, most in ("runs", runs, MOST_RUNS), ("workers", workers, MOST_WORKERS):
        if not 1 <= value <= most:
            raise invalid(name, f"must be from 1 to {most:,}, not {value:,}")
    battle = _ready(scenario, rulebook)
    size = max(1, min(_LARGEST_BATCH, runs // (workers * _BATCHES_A_WORKER)))
    batches = [range(first, min(first + size, runs + 1)) for first in range(1, runs + 1, size)]
    workers = min(workers, len(batches))
    parts = (
        _in_parallel(scenario, rulebook, seed, batches, workers)
        if workers > 1
        else map(partial(battle.odds, seed), batches)
    )
    odds = battle.odds(seed, ())
    for part in progress(parts, "Fighting", "batches", len(batches)):
        odds.add(part)
    return odds


def battle_story(
    scenario: Scenario, number: int, seed: Value, rulebook: Rulebook = SHIPPED
) -> list[str]:
    """One of the fights that `battle_odds` counts, from 1, as lines of text."""
    return _ready(scenario, rulebook).story(seed, number)


def _ready(scenario: Scenario, rulebook: Rulebook) -> Battle:
    return Battle(scenario, DIRECTORY.filled_in(scenario.craft, rulebook))


def _in_parallel(
    scenario: Scenario, rulebook: Rulebook, seed: Value, batches: list[range], workers: int
) -> Iterator[Odds]:
    # A rulebook holds compiled code, so only its rows can travel to another process.
    tables = [{part: getattr(rulebook[table], part) for part in _PLAIN} for table in GAME.tables]
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(scenario, tables))
    try:
        yield from pool.map(partial(_fight, seed), batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(scenario: Scenario, tables: list[dict[str, Any]]) -> None:
    global _battle
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C, and stops the pool.
    contents = (Contents(table, **parts) for table, parts in zip(GAME.tables, tables, strict=True))
    _battle = _ready(scenario, Rulebook(contents))


def _fight(seed: Value, fights: range) -> Odds:
    return _battle.odds(seed, fights)
