"""The worked examples. The rules print no ship, so most figures are made up, and say so."""

from hullwright.formula.model import rows_of

SHUTTLE = {
    "remarks": "Made up for the example, but for the size and crew of a published shuttle.",
    "type": "Ultralight",
    "size": "Gargantuan",
    "manoeuvrability": "Average",
    "speed": 2500,
    "sideways": True,
    "hit_points": 60,
    "armour": "Polymeric",
    "crew": "Trained",
    "pilot": 9,
    "wisdom": 2,
    "improved_initiative": True,
    "core": "Fission reactor",
    "capacity": 30,
    "systems": [
        {"name": "Engines", "standby": 15, "cost": 10},
        {"name": "Sensors", "standby": 5, "cost": 4},
        {"name": "Cannon", "standby": 8, "cost": 10},
    ],
    "ledger": rows_of(
        [
            ("system", "round", "turn", "action"),
            ("Cannon", 1, 2, "use"),
            ("Cannon", 1, 4, "shut down"),
            ("Sensors", 2, 1, "use"),
            ("Cannon", 2, 5, "restart"),
            ("Cannon", 3, 5, "use"),
            (None, 5, 1, "wait"),
        ],
        "ledger",
    ),
}

BATTLESHIP = {
    "remarks": "Made up for the example, but for the size and crew of a published battleship.",
    "type": "Superheavy",
    "size": "Colossal",
    "manoeuvrability": "Poor",
    "speed": 2000,
    "hit_points": 400,
    "armour": "Vanadium",
    "crew": "Expert",
    "wisdom": 1,
    "core": "Fission reactor",
    "cores": 16,
    "capacity": 100,
    "systems": [
        {"name": "Engines", "standby": 50, "cost": 20},
        {"name": "Missile rack", "standby": 30, "cost": 35},
    ],
    "ledger": [{"system": "Missile rack", "round": n, "turn": 2} for n in (2, 3)],
}

AMBUSH = {
    "remarks": "Every place, roll and weapon here is made up for the example.",
    "notice_dc": 15,
    "turns": 6,
    "ships": rows_of(
        [
            (
                "name",
                "design",
                "q",
                "r",
                "depth",
                "ahead",
                "sensor_roll",
                "initiative_roll",
                "tactics_roll",
            ),
            ("Wren", "Shuttle", 0, 0, 0, 8, 14, 9, 12),
            ("Bastion", "Battleship", 2, 16, 5, 4, 3, 16, 5),
        ],
        "ships",
    ),
    "weapons": [
        {"name": "Cannon", "increment": 3000},
        {"name": "Missile rack", "increment": 5000, "beam": False},
    ],
    "moves": rows_of(
        [
            ("ship", "turn", "ahead", "aside", "climb"),
            ("Wren", None, 10, None, 3),
            ("Bastion",),
            ("Wren", 60, 12, 1, 0),
            ("Bastion", 45, 8),
            ("Wren", 0, 12, 0),
            ("Bastion", 0),
        ],
        "moves",
    ),
    "actions": rows_of(
        [
            (
                "ship",
                "round",
                "turn",
                "other",
                "weapon",
                "target",
                "face",
                "roll",
                "confirm",
                "damage",
            ),
            ("Wren", 1, 2, None, "Cannon", "Bastion", "back", 11, None, 42),
            ("Wren", 2, 1, "Scan"),
            ("Bastion", 2, 2, None, "Missile rack", "Wren", "flank", 6),
            ("Bastion", 3, 2, None, "Missile rack", "Wren", "flank", 20, 13, 66),
            ("Wren", 3, 5, None, "Cannon", "Bastion", "flank", 15, None, 37),
        ],
        "actions",
    ),
}

LANDING = {
    "remarks": "Made up for the example: the shuttle dives, stalls, recovers and lands.",
    "atmosphere": True,
    "ships": [
        {"name": "Wren", "design": "Shuttle", "depth": 8, "ahead": 10}
        | {"initiative_roll": 9, "tactics_roll": 12}
    ],
    "moves": rows_of(
        [
            ("ship", "ahead", "climb", "pilot_roll"),
            ("Wren", 10, -4),
            ("Wren", 3, 0),
            ("Wren", None, None, 6),
            ("Wren", None, None, 15),
            ("Wren", 4, -2),
        ],
        "moves",
    ),
}
