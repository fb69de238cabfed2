"""The appendix's records of an NPC and of an organism, as forms to fill in and print."""

from hullwright.foresight.appendix import tracks
from hullwright.formula import Grid, Input, Number, Text, ask, kept
from hullwright_workbook.pages import Across, Page, Rows, wide
from hullwright_workbook.pages.forms import Writing

_PURPOSE = "For another, copy this sheet."
_PROMPT = "Fill in as much as you need, or print it empty."
_COLUMNS = 9


def _key(label: str) -> str:
    return label.lower().replace(" ", "_")


def _text(label: str, help: str) -> Input:
    return ask(_key(label), Text(label, help, optional=True))


def _number(label: str, help: str) -> Input:
    return ask(_key(label), Number(label, help, optional=True))


def _skills(*labels: str) -> list[Input]:
    return [_number(label, f"The PCS for {label.lower()}.") for label in labels]


_name = _text("Name", "What people call them.")
_speed = _number("Speed", "Net speed in combat.")
_unarmed = _number("Unarmed DC", "UCDC: the damage class in unarmed combat.")
_wounds = ask("wound_level", tracks.Level, label="Wound level", optional=True)
_ATTRIBUTES = {
    "ST": "Strength",
    "EN": "Endurance",
    "DX": "Dexterity",
    "AG": "Agility",
    "IN": "Intelligence",
    "PC": "Perception",
    "WP": "Willpower",
    "EM": "Empathy",
    "AP": "Appearance",
}
_attributes = [
    ask(f"attribute_{short.lower()}", Number(short, f"{name}.", optional=True))
    for short, name in _ATTRIBUTES.items()
]

_other_skills = Grid("skills", "Other skills")
_skill = _other_skills.ask("skill", Text("Skill", "The skill's name."))
_other_skills.ask("pcs", Number("PCS", "Its primary chance of success.", optional=True))
_skill_notes = _other_skills.ask("notes", Text("Notes", "Such as a speciality.", optional=True))

NPC_PAGE = Page(
    "npc",
    "NPC record",
    _PURPOSE,
    [
        Across(
            "Person",
            [
                wide(_name, 2),
                _speed,
                _unarmed,
                wide(_text("Credit", "The money to hand."), 2),
                _wounds,
                wide(tracks.damage_status(kept(tracks.APPENDIX["human_track"]), _wounds), 2),
            ],
        ),
        Across("Attributes", _attributes),
        Across(
            "Common skills: PCS",
            _skills(
                "Charisma", "Empathy", "Fatigue", "Initiative", "Pain resistance", "Scan", "Search"
            ),
        ),
        Rows(
            _other_skills, [wide(_skill, 2), _other_skills.inputs[1], wide(_skill_notes, 6)], rows=8
        ),
        Across(
            "Familiarity",
            [
                wide(_text("Gravity", "G: how used they are to each gravity."), 3),
                wide(_text("Environment", "E: how used they are to each environment."), 3),
                wide(_text("Temperature", "T: how used they are to each temperature."), 3),
            ],
        ),
        Across(
            "Equipment",
            [
                wide(_text("Weapon", "What they fight with."), 4),
                wide(_text("Armour", "What they wear."), 5),
            ],
        ),
        Writing(
            "Character",
            [
                _text("Demeanour", "How they come across."),
                _text("Inclinations", "What they like, and want."),
                _text("Special abilities", "Anything out of the ordinary."),
                _text("Casual conversation", "What they chat about."),
                _text("Relevant knowledge", "What they know that bears on the adventure."),
                _text("Fields of knowledge", "What they have studied."),
            ],
        ),
    ],
    prompt=_PROMPT,
    columns=_COLUMNS,
    portrait=True,
    one_page=True,
)

_track = ask("dt", tracks.Track, optional=True)
_modes = Grid("travel", "Travel modes")
_mode = _modes.ask("mode", Text("Mode", "The kind of vehicle that it moves like."))
_moves = [
    _modes.ask(
        _key(action), Text(action, f"{action} actions for an action point, or na.", optional=True)
    )
    for action in ("Move", "Turn")
]

ORGANISM_PAGE = Page(
    "organism",
    "Organism record",
    _PURPOSE,
    [
        Across(
            "Organism",
            [
                wide(_name, 3),
                wide(_text("Size", "Such as tiny, small, man-sized or 2-hex."), 2),
                _track,
                _wounds,
                wide(tracks.damage_status(_track, _wounds), 2),
            ],
        ),
        Across(
            "Abilities",
            [
                _text("Intelligence", "IN: from A (an insect) to F (a dog), or a number."),
                _speed,
                _unarmed,
                *_skills("Initiative", "Melee", "Pain resistance", "Stealth", "Fatigue"),
            ],
        ),
        Across(
            "Natural protection",
            [
                _number(f"Against {attack}", "Points of armour.")
                for attack in ("melee", "impact", "beams")
            ],
        ),
        Rows(_modes, [wide(_mode, 3), *_moves], rows=4),
        Writing(
            "Natural history",
            [
                _text("Special abilities", "With the quality rating that it takes to spot each."),
                _text("Description", "What it looks like."),
                _text("Reproductive mode", "How it breeds."),
                _text("Native habitat", "Where it comes from."),
            ],
            lines=7,
        ),
    ],
    prompt=_PROMPT,
    columns=_COLUMNS,
    portrait=True,
    one_page=True,
)
