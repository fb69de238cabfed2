"""The sheets for damage tracks and vehicles, and how the appendix is read."""

from hullwright.findings import Severity
from hullwright.foresight.appendix import tracks, vehicles
from hullwright.foresight.units import SVU
from hullwright.formula import (
    Grid,
    Number,
    Text,
    Unit,
    ask,
    first,
    given,
    mistake,
    refuse,
    step,
    text,
)
from hullwright_workbook.foresight.record_forms import NPC_PAGE, ORGANISM_PAGE
from hullwright_workbook.pages import Across, Filled, Matrix, Page, Rows, wide
from hullwright_workbook.sheets.guides import Ruling

_things = Grid("things", "People, creatures and things")
_things.ask("name", Text("Name", "Who or what it is.", optional=True))
_dt = _things.ask("dt", tracks.Track, optional=True)
_length = _things.ask("length", tracks.Length, label="Or length", optional=True)
_level = _things.ask("level", tracks.Level, default=0)
_track = step(
    "Track used",
    first(
        (given(_dt), tracks.nearest_track.inline(_dt)),
        (given(_length), tracks.track_for_length.inline(_length)),
        otherwise=refuse("Give a damage track, or else a length", _dt, Severity.INVALID),
    ),
)

TRACKS_PAGE = Page(
    "tracks",
    "Wounds and damage",
    "For anything but a starship: from a level to a status.",
    [
        Rows(
            _things,
            [
                _track,
                wide(tracks.damage_status(_track, _level), 2),
                *(
                    tracks.highest_level(_track, status, label=f"{status.capitalize()} up to")
                    for status in tracks.IN_ORDER[:-1]
                ),
            ],
            rows=20,
        )
    ],
    checks=[
        mistake(given(_dt) & given(_length), "Give a track or a length, but not both", _length)
    ],
    columns=13,
)

_NORMAL = "The figure of a normal vehicle of this type."
_KG = Unit("kg", 1)
_FIGURES = {
    "pursuit": ("Pursuit", "pursuit"),
    "manoeuvre": ("Manoeuvre", "manoeuvre"),
    "redline": ("Redline", "redline"),
    "size": ("Size", "size"),
    "cruise": ("Cruise", "speed"),
    "top_speed": ("Top speed", "speed"),
    "ceiling": ("Ceiling", "speed"),
    "dt": ("Damage track", "dt"),
    "cargo": ("Cargo", "cargo"),
    "passengers": ("Passengers", "passengers"),
    "cost": ("Cost, SVU", "cost"),
}
"""For each input, its label and the column of the modifications that changes it."""

_normal = {
    key: ask(key, tracks.Track, optional=True)
    if key == "dt"
    else ask(
        key, Number(label, _NORMAL, optional=True, minimum=-1e9 if by in vehicles.ADDED else 0)
    )
    for key, (label, by) in _FIGURES.items()
}
_change = {
    by: step("Change", text("{sign} {size}", sign=sign, size=abs(effect)))
    for by, effect in vehicles.effects.items()
    for sign in [first((effect < 0, "-"), otherwise="+") if by in vehicles.ADDED else "x"]
}
_modified = {
    key: step(
        label, vehicles.modified(by, _normal[key]), Unit("", 0 if by in vehicles.ADDED else 2)
    )
    for key, (label, by) in _FIGURES.items()
}

_mounts = [
    ask("weapons", vehicles.Weapons),
    ask("turrets", vehicles.Turrets),
    ask("turret_size", vehicles.TurretSize),
]
_PER_LOCATION = "Of one location of the personal armour that you pick."
_location_price = ask(
    "location_price", Number("Price a location", _PER_LOCATION, optional=True, unit=SVU)
)
_location_mass = ask(
    "location_mass", Number("Mass a location", _PER_LOCATION, optional=True, unit=_KG)
)
_locations = vehicles.armour_locations(_modified["dt"], *_mounts)
_armour_cost = step("Armour's cost", _locations * _location_price, SVU)
_vehicle_level = ask("level", tracks.Level, label="Damage level", default=0)

VEHICLE_PAGE = Page(
    "vehicle",
    "Vehicle",
    "A variant of a normal vehicle. For another, copy this sheet.",
    [
        Across(
            "Vehicle",
            [
                wide(ask("name", Text("Name", "What the vehicle is called.", optional=True)), 3),
                _vehicle_level,
                tracks.nearest_track(_modified["dt"]),
                wide(tracks.damage_status(_modified["dt"], _vehicle_level), 2),
            ],
        ),
        Matrix(
            "Figures",
            [label for label, _ in _FIGURES.values()],
            {
                "Normal vehicle": list(_normal.values()),
                "All modifications": [_change[by] for _, by in _FIGURES.values()],
                "This vehicle": list(_modified.values()),
            },
        ),
        Rows(vehicles.modifications, list(vehicles.row_effects.values()), rows=6),
        Across(
            "Armour, if it has any",
            [
                *(*_mounts, _location_price, _location_mass, _locations),
                step("Armour's mass", _locations * _location_mass, _KG),
                wide(_armour_cost, 2),
                wide(step("Cost with armour", _modified["cost"] + _armour_cost, SVU), 2),
            ],
        ),
    ],
    columns=12,
)

SHEETS = [
    Filled(TRACKS_PAGE, "Wounds", {"things": [{"name": "A vehicle", "dt": 4, "level": 8}]}),
    Filled(
        VEHICLE_PAGE,
        "Vehicle",
        {
            "name": "Pretzilini Special",
            "modifications": [{"modification": "sporty", "times": 3}, {"modification": "luxury"}],
        },
    ),
    Filled(NPC_PAGE, "NPC", {}, "A record of a non-player character, to fill in or print."),
    Filled(ORGANISM_PAGE, "Organism", {}, "A record of a plant or animal, to fill in or print."),
]

RULINGS = [
    Ruling(
        "Damage tracks (appendix)",
        "A DT between two tracks uses the nearer, and the larger if it is half way. A stun is no "
        "damage. Past DT 11 the table goes on growing as it did, by two steps in turn.",
    ),
    Ruling(
        "Vehicles (appendix)",
        "Modifications that add are summed, and those that multiply are multiplied, with no "
        "rounding. Unloading a utility vehicle lifts its penalties and leaves its factors. Armour "
        "goes by the modified DT. You give the normal vehicle's figures, and the price and mass of "
        "one location of armour, from the equipment chapters.",
    ),
]
