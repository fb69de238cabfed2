"""GURPS Traveller, for the registry."""

from hullwright.functions import from_rule
from hullwright.game import Game
from hullwright.gurps_traveller import damage, gunnery, rolls, sensors
from hullwright.gurps_traveller.tables import CATALOGUE

GAME = Game(
    "GURPS Traveller",
    CATALOGUE,
    [
        from_rule("GT_GUNNER_SKILL", gunnery.gunner_skill, 14, 10, "cockpit"),
        from_rule("GT_GUNNER_SKILL_IN_FULL", gunnery.gunner_skill_in_full, 14, 14, 7, 7),
        from_rule("GT_HEXES", gunnery.hexes_of, 30000),
        from_rule("GT_RANGE_MODIFIER", gunnery.range_modifier, 3),
        from_rule("GT_SIZE_MODIFIER", gunnery.size_modifier, 8),
        from_rule("GT_CRAFT_SIZE", gunnery.craft_size, "10 dton fighter"),
        from_rule("GT_MOUNT_SIZE", gunnery.mount_size, "turret"),
        from_rule("GT_COMBINED_RATE", gunnery.combined_rate, 3),
        from_rule("GT_BATTERY_BONUS", gunnery.battery_bonus, 3),
        from_rule("GT_ATTACK_SKILL", gunnery.attack_skill, 12, 3, 0, 2, True),
        from_rule("GT_OUTCOME", rolls.outcome, 16, 6),
        from_rule("GT_MARGIN", rolls.margin, 16, 11),
        from_rule("GT_SUCCESS_CHANCE", rolls.success_chance, 11),
        from_rule("GT_CRITICAL_SUCCESS_CHANCE", rolls.critical_success_chance, 16),
        from_rule("GT_CRITICAL_FAILURE_CHANCE", rolls.critical_failure_chance, 11),
        from_rule("GT_HITS", gunnery.hits, 16, 11, 2),
        from_rule("GT_EXPECTED_HITS", gunnery.expected_hits, 16, 2),
        from_rule("GT_CHP", damage.chp, 3000),
        from_rule("GT_CDR", damage.cdr, 450),
        from_rule("GT_CDAM", damage.cdam, 1250),
        from_rule("GT_WEAPON_DAMAGE", damage.notation, "360-MJ laser"),
        from_rule("GT_PROTECTION", damage.protection, "360-MJ laser", 8),
        from_rule("GT_DAMAGE", damage.damage, "360-MJ laser", 7, 8),
        from_rule("GT_MEAN_DAMAGE", damage.mean_damage, "360-MJ laser", 8),
        from_rule("GT_PENETRATION_CHANCE", damage.penetration_chance, "360-MJ laser", 8),
        from_rule("GT_COLLISION_DAMAGE", damage.collision_damage, 30, 2.5, 8),
        from_rule("GT_REPAIR", damage.repair, 12, 8),
        from_rule("GT_ADJUSTED_SCAN", sensors.adjusted_scan, 41),
        from_rule("GT_SCAN_SKILL", sensors.scan_skill, 12, "pesa", 12, "command"),
        from_rule("GT_STEALTH", sensors.stealth, 10, "basic"),
        from_rule("GT_CLOAKING", sensors.cloaking, 12, "radical"),
        from_rule("GT_SURROUNDINGS", sensors.surroundings, "pesa", True),
        from_rule("GT_EMISSIONS", sensors.emissions, 10, "cockpit", False, True),
        from_rule("GT_DETECTION_SKILL", sensors.detection_skill, 23, "pesa", 3, -4),
    ],
)
