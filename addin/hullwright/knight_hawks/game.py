"""Knight Hawks, for the registry."""

from hullwright.functions import from_rule
from hullwright.game import Game
from hullwright.knight_hawks import attack, damage, ships
from hullwright.knight_hawks.tables import CATALOGUE

GAME = Game(
    "Knight Hawks",
    CATALOGUE,
    [
        from_rule("KH_FITTED", ships.fitted, "Frigate", "Hull"),
        from_rule("KH_INITIATIVE", ships.initiative, 3, 45, 52),
        from_rule("KH_DEFENCE", attack.defence_used, "T", True, "SS"),
        from_rule("KH_HIT_CHANCE", attack.hit_chance, "LC", "RH", 4, True),
        from_rule("KH_MODIFIED_ROLL", damage.modified_roll, "PB", 73),
        from_rule("KH_DAMAGE_RESULT", damage.result, 83),
        from_rule("KH_SUB_RESULT", damage.sub_result, "boats", 7, "carrier"),
        from_rule("KH_HULL_DAMAGE", damage.hull_damage, 13, True, True),
        from_rule("KH_SYSTEM_LOSS", damage.system_loss, "Hydrogen", 200),
        from_rule("KH_CASUALTY_DICE", damage.casualty_dice, 9, "transport"),
        from_rule("KH_CREW_LOST", damage.crew_lost, 9, 12, 15),
        from_rule("KH_REPAIR_CHANCE", ships.repair_chance, 100),
        from_rule("KH_BREAK_CHANCE", ships.break_chance, 50, 32, 4),
    ],
)
