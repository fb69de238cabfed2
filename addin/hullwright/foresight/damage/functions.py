"""The cell functions for damage."""

from hullwright.foresight.damage import consequences
from hullwright.functions import from_rule

FUNCTIONS = [
    from_rule("FS_DAMAGED_DRIVE", consequences.drive_rating, 6, 3, 4, 9, 10),
    from_rule("FS_JUMP_PENALTY", consequences.jump_penalty, 3, 29),
    from_rule("FS_CONTROL_PENALTY", consequences.control_penalty, 0.75, 1),
    from_rule("FS_AGILITY_LEFT", consequences.agility_left, 6, 0.75, 1),
]
