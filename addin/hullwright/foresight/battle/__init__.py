"""Whole fights by section 8.5's turn procedure, on the rules that the Combat sheet uses."""

from hullwright.foresight.battle.odds import Odds
from hullwright.foresight.battle.scenario import Scenario, Side
from hullwright.foresight.battle.setting_up import Battle
from hullwright.foresight.battle.tactics import TACTICS

__all__ = ["TACTICS", "Battle", "Odds", "Scenario", "Side"]
