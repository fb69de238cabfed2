"""The modified damage table as plain code, written from the rule text and not from the tables."""

from collections import Counter
from math import ceil

LISTS = {
    62: "LC LB PB EB AR RB",
    64: "PB EB LB RB T AR",
    66: "DC LC AR T LB",
    68: "T AR EB PB LB RB",
    70: "LB RB T AR PB EB LC",
    77: "PS ES SS MS ICM",
    81: "MS ICM SS PS ES",
    84: "ICM SS PS ES MS",
}
SINGLE = {
    25: "Cargo",
    48: "ADF",
    57: "MR",
    60: "Steering",
    73: "Soda machine",
    87: "Combat control",
    96: "Navigation",
    97: "Holo games",
    105: "Fire",
    115: "Damage control",
    116: "Steam baths",
}
ENDS = sorted([*LISTS, *SINGLE, 5, 10, 20, 45, 51, 52, 53, 59, 72, 74, 90, 91, 120])
BOATS = [*["Life boat"] * 2, *["Launch"] * 2, *["Workpod"] * 2, "Shuttle", "Fighter"]
BOATS += ["Escape pod"] * 2
INTERNAL = ["Elevator", "Food service", "Cameras", "Robots", "Intercoms"]
LAUNCHERS = {"T", "AR", "RB", "MS", "ICM"}
FITTINGS = {"Life boat": 2, "Shuttle": 1, "Cargo": 2, "Hydrogen": 64, "Life support": 1}


class Battleship:
    """Of hull size 20, with 400 aboard, the fittings above and no programs."""

    def __init__(self):
        self.has = Counter(Hull=120, ADF=2, MR=2, Crew=400, LB=3, PB=1, EB=2, DC=1, T=8, RB=10)
        self.has.update(RH=1, PS=1, ES=1, SS=1, ICM=12, Power=1, **FITTINGS)
        self.has.update([*INTERNAL, "Life support", *(s for n, s in SINGLE.items() if n > 57)])
        self.crew_last_turn = 400

    def hit(self, modified, pick, roll):
        """`roll(dice)` rolls d10s, with None for the weapon's own."""
        has, end = self.has, next(end for end in ENDS if min(modified, 120) <= end)
        before = has.copy()
        if end in LISTS:
            for system in [name for name in LISTS[end].split() if has[name]][:1]:
                has[system] = 0 if system in LAUNCHERS else has[system] - 1
        elif end in SINGLE or end in (10, 72):
            system = SINGLE.get(end) or (
                BOATS[pick - 1] if end == 10 else INTERNAL[(pick - 1) // 2]
            )
            has[system] = max(0, has[system] - 1)
        elif end == 20:
            has["Crew"] = max(has["Crew"] - roll(10), ceil(self.crew_last_turn / 2))
            return
        elif end == 51:
            has["ADF"] = max(0, has["ADF"] - 1)
        elif end in (52, 59):
            has["ADF" if end == 52 else "MR"] = 0
        elif end == 53:
            has["Hydrogen"] *= 0.75
        elif end == 74 and any(has[name] for name in LISTS[77].split()):
            has["Power"] = 0
        elif end == 90:
            has["Life support"] = max(0, has["Life support"] - 0.5)
        elif end == 120:
            for system in ("Fire", "Damage control", "ADF", "MR", "Combat control"):
                has[system] = 0
        if has == before:
            has["Hull"] = max(0, has["Hull"] - roll(None) * (2 if end == 5 else 1))
