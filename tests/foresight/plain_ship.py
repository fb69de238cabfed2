"""Ship construction as one plain function with no checks, written apart from the rules and tables.

It is the tests' second opinion, and the benchmark's yardstick.
"""

from math import ceil, floor, sqrt

TLS = (6, 7, 8, 8.5, 9, 9.5, 10)
GRADES = ("0", "1", "2", "3", "4", "5", "4r", "5r")
ENDURANCES = ("15m", "1h", "24h", "30d", "60d", "6mo", "2y")


def by_tl(*rows, columns=None):
    rows = [dict(zip(columns, row, strict=False)) for row in rows] if columns else rows
    return dict(zip(TLS, rows, strict=True))


MASS = by_tl(
    (1, 1.1, 1.2, 1.4, 2),
    (1, 1.05, 1.1, 1.2, 1.3, 1.6),
    (1, 1.02, 1.05, 1.1, 1.2, 1.3),
    (1, 1, 1.02, 1.05, 1.1, 1.2, 1.5, 2),
    (1, 1, 1, 1.02, 1.05, 1.1, 1.2, 1.5),
    (1, 1, 1, 1, 1.02, 1.05, 1.1, 1.2),
    (1, 1, 1, 1, 1, 1, 1.02, 1.05),
    columns=GRADES,
)
PRICE = by_tl(
    (40, 100, 250, 500, 1000),
    (30, 50, 100, 150, 250, 500),
    (20, 30, 50, 100, 150, 250),
    (15, 20, 30, 50, 80, 100, 200, 500),
    (10, 15, 20, 30, 50, 80, 100, 200),
    (10, 11, 12, 15, 30, 50, 80, 150),
    (10, 10, 11, 12, 15, 30, 50, 100),
    columns=GRADES,
)
THRUST = by_tl(
    (12, 9, 6, 5, 4, 3, 2),
    (18, 14, 9, 7.5, 6, 4.5, 3, 5),
    (27, 20, 13, 11, 9, 7, 5, 10),
    (36, 27, 18, 15, 12, 9, 6, 15),
    (48, 35, 23, 19, 15, 12, 8, 25),
    (60, 46, 31, 25, 20, 15, 10, 35),
    (80, 60, 46, 32, 28, 22, 14, 50),
    columns=(*ENDURANCES, None),
)
RESTRICTED = {tl: list(grades)[-2:] for tl, grades in MASS.items()}
DRIVE_PRICE = by_tl(400, 500, 600, 700, 800, 900, 1000)
_TL8, _TL9 = (600, 0.25, 0.06), (750, 0.2, 0.04)
CONTROL = by_tl((200, 1, 0.25), (400, 0.5, 0.1), _TL8, _TL8, _TL9, _TL9, (900, 0.15, 0.025))
GENERATOR = by_tl((1, 200), (1.5, 200), (2, 200), (4, 300), (8, 400), (8, 400), (10, 400))
FREE_ECCM = by_tl(0, 1, 2, 3, 4, 6, 8)
ELECTRONICS = {  # Power, output, price.
    "ecm": by_tl(
        *((2, 1, 500), (1, 1, 400), (1, 2, 600), (1.6, 4, 800)),
        *((2.4, 8, 1200), (2.5, 10, 1000), (2.4, 12, 900)),
    ),
    "eccm": by_tl(
        *((1, 1, 200), (1, 1.5, 240), (0.8, 2, 240), (1.2, 4, 320)),
        *((1, 5, 300), (1.5, 10, 400), (1.3, 13, 390)),
    ),
}
BEAMS = {  # Damage class at TL 6, price, power.
    "laser": (2, 1000, by_tl(1, 1.4, 1.6, 1.8, 2, 2.1, 2.2)),
    "particle": (3, 1000, by_tl(2, 2.3, 2.6, 2.8, 3, 3, 3.1)),
    "meson": (2, 2000, by_tl(None, 4, 4.3, 4.5, 4.7, 4.7, 4.7)),
}
WARHEADS = {
    "warhead": by_tl(50, 50, 75, 75, 80, 80, 60),
    "nuclear_warhead": by_tl(4000, *[2000] * 6),
}
BERTHS = {"launcher": (1.1, 0.5, 75), "bay": (1.4, 0.75, 100)}
PLAIN = {  # Price, people.
    "cargo": (0, 0),
    "standard": (100, 20),
    "luxury": (200, 10),
    "super_luxury": (500, 4),
    "hibersleep": (500, 20),
    "cheap_junk": (0, 0),
    "ablative_junk": (25, 0),
    "military_junk": (100, 0),
}


def enlargement(size):
    factor, prime = 1, 2
    while size > 1:
        if size % prime:
            prime += 1
        else:
            factor, size = factor * (2 - 0.5 ** (prime - 1)), size // prime
    return factor


def plain_ship(ship):
    """The figures of a ship that can be built."""
    tl = ship["tl"]
    masses, prices, restricted = MASS[tl], PRICE[tl], RESTRICTED[tl]
    space = mass = cost = outside = supplied = drawn = cargo = people = warheads = 0
    points = {"ecm": 0, "eccm": FREE_ECCM[tl]}
    legal = True
    for row in ship.get("compartments", ()):
        system, count, armour = row["system"], row.get("count", 1), row.get("armour", "0")
        room = count
        if system in PLAIN:
            price, berths = PLAIN[system]
            cost += count * price
            people += count * berths
            cargo += count if system == "cargo" else 0
        elif system == "generator":
            power, price = GENERATOR[tl]
            supplied += count * power
            cost += count * price
        elif system in ELECTRONICS:
            power, output, price = ELECTRONICS[system][tl]
            drawn += count * power
            points[system] += count * output
            cost += count * price
            outside += count
        elif system in BEAMS:
            base, price, power = BEAMS[system]
            size = row.get("size", 1)
            room = count * size
            drawn += room * power[tl]
            cost += room * price
            outside += room
            legal = legal and floor((base + TLS.index(tl)) * enlargement(size) + 0.5) <= tl
        elif system in WARHEADS:
            size = count * row.get("size_a", 1) * row.get("size_b", 1)
            room = size / 10
            cost += size * WARHEADS[system][tl]
            warheads += count
        else:
            times, share, price = BERTHS[system]
            room = count * times * row["craft_size"]
            outside += count * share * row["craft_profile"]
            cost += count * share * row["craft_profile"] * price
        space += room
        mass += room * masses[armour]
        cost += room * prices[armour]
        legal = legal and armour not in restricted

    ratings = {"acceleration": 0, "agility": 0, "interstellar": 0}
    drives, shares = [], 0
    for drive in ship.get("drives", ()):
        armour = drive.get("armour", "0")
        ratings[drive["kind"]] += drive["rating"]
        bare = drive["rating"] / THRUST[tl][drive.get("endurance")]
        shares += bare * masses[armour]
        price = 2000 if drive["kind"] == "interstellar" else DRIVE_PRICE[tl]
        drives.append((bare, price + prices[armour]))
        legal = legal and armour not in restricted

    price, crewed, uncrewed = CONTROL[tl]
    needed = sqrt(space * (ratings["agility"] + ratings["acceleration"])) / (tl - 4) ** 2
    control = ship.get("control_size") or max(
        needed, crewed if ship.get("crewed", True) else uncrewed
    )
    mass += control * masses[ship.get("control_armour", "0")]
    cost += control * (price + prices[ship.get("control_armour", "0")])
    braced = mass * (2 + (mass - 1) * 0.000005 * sum(ratings.values())) / 2
    whole = braced / (1 - shares)
    drive_size = 0
    for bare, price in drives:
        drive_size += whole * bare
        cost += whole * bare * price
    size = drive_size + space + control
    external = min(size, max(3 * size ** (2 / 3), sqrt(drive_size)))
    least = max(external, outside + sqrt(drive_size) / 2)
    profile = ship.get("profile") or min(size, ceil(least - 1e-9))
    return {
        "space": space,
        "control_space": control,
        "braced_mass": braced,
        "net_thrust_to_mass": 1 / shares if shares else None,
        "drive_mass": whole - braced,
        "compartments": size,
        "min_external": external,
        "profile": profile,
        "power_supplied": supplied,
        "power_drawn": drawn,
        "cost_ksvu": cost,
        "cargo": cargo,
        **ratings,
        "legal": legal and not warheads,
        **points,
        "people": people,
        "warheads": warheads,
        "landing_gravity": ratings["acceleration"] / 2 if profile > size / 3 else 0,
        "carried_cost_ksvu": 0,
    }
