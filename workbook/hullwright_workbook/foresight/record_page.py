"""The ship's record: one page to print, for any design on the Fleet sheet."""

from hullwright.foresight.combat.movement import most_evasion
from hullwright.foresight.damage.parts import Parts
from hullwright.foresight.design import construction as design
from hullwright.foresight.design import fittings
from hullwright.foresight.design import specification as spec
from hullwright.foresight.tables import BEAM_ROLES, BERTH_ROLES, FLEET, WARHEAD_ROLES
from hullwright.formula import (
    BLANK,
    WHOLE,
    Choice,
    Expr,
    Step,
    ask,
    first,
    known,
    one_of,
    round_down,
    step,
    text,
    when,
)
from hullwright_workbook.pages import Across, Filled, Page, Rows, wide

ROWS = 69
"""A design sheet's drives, its control and its compartments."""

title = ask("design", Choice("Design", "A design from the Fleet sheet.", FLEET.listing()))
_parts = Parts(title, ROWS)
_ship, _drive, _fitting = _parts.ship, _parts.drive, _parts.fitting


def _figure(source: Step, label: str = "") -> Step:
    return step(label or source.label, _ship[source], source.unit)


def _numbers(start: Expr, boxes: Expr) -> Expr:
    run = text("{start} to {end}", start=start, end=start + boxes - 1)
    return first((boxes > 1, run), (boxes == 1, text("{start}", start=start)))


def _each(column: Step) -> Expr:
    return _fitting[column] / _parts.items


def _works_as(*roles: str) -> Expr:
    return one_of(_parts.role, *roles)


_rating = text("rating {rating}", rating=_drive[spec.rating])
_endurance = _drive[spec.endurance]
_draws = text("draws {power} power", power=_each(fittings.power_drawn))
_craft = _fitting[spec.craft]
_values = first(
    (
        _parts.is_drive,
        when(known(_endurance), text("{r}, for {e}", r=_rating, e=_endurance), _rating),
    ),
    (
        _parts.is_control,
        text("{has} C, and needs {least}", has=_parts.size, least=_ship[design.least_control]),
    ),
    (
        _works_as(*BEAM_ROLES),
        text(
            "damage class {damage}, accuracy {accuracy}, {draws}",
            damage=_fitting[fittings.damage_class],
            accuracy=_parts.accuracy,
            draws=_draws,
        ),
    ),
    (
        _works_as(*WARHEAD_ROLES),
        text("{a} blocks of {b}", a=_fitting[fittings.blocks], b=_fitting[fittings.block_damage]),
    ),
    (
        _works_as("ecm", "eccm"),
        text("{out} points, {draws}", out=_each(fittings.output), draws=_draws),
    ),
    (_works_as("generator"), text("gives {power} power", power=_each(fittings.output))),
    (_works_as("cabin"), text("{people} people in all", people=_fitting[fittings.people])),
    (_works_as("junk"), text("each box absorbs {points}", points=_parts.junk)),
    (
        _works_as(*BERTH_ROLES),
        when(
            known(_craft),
            text("holds {craft}", craft=_craft),
            text(
                "empty; takes size {size}, profile {profile}",
                size=_fitting[fittings.craft_size],
                profile=_fitting[fittings.craft_profile],
            ),
        ),
    ),
    otherwise=text("{size} C", size=_parts.size),
)
_boxless = _parts.items - _parts.boxes
_sharing = first(
    (_parts.boxes == 0, "shares the control's first box"),
    (_boxless > 0, text("{some} share the control's first box", some=_boxless)),
)
_fewest = round_down(_parts.boxes / _parts.items)
_with_one_more = _parts.boxes - _fewest * _parts.items
_boxes_each = first(
    (_parts.items == 1, BLANK),
    (_with_one_more == 0, text("{boxes}", boxes=_fewest)),
    otherwise=text(
        "{some} x {more}, then {boxes}", more=_fewest + 1, some=_with_one_more, boxes=_fewest
    ),
)
_contents = first(
    (_parts.is_drive, text("{kind} drive", kind=_parts.name)),
    (_parts.items > 1, text("{items} x {name}", items=_parts.items, name=_parts.name)),
    otherwise=_parts.name,
)

PAGE = Page(
    "record",
    "Ship's record",
    "Pick a design, and print this page.",
    headline=[
        _figure(spec.name),
        _figure(spec.tl),
        _figure(design.compartments, "Size (N)"),
        _figure(design.profile),
        wide(_figure(design.cost), 2),
        wide(step("Boxes", _parts.box_count, WHOLE)),
        wide(step("External boxes, from 1", _parts.external_count, WHOLE), 2),
        wide(_figure(design.legal), 3),
    ],
    blocks=[
        Across(
            "Combat values",
            [
                title,
                _figure(design.acceleration, "Accel. (V)"),
                _figure(design.agility),
                most_evasion(_ship[design.acceleration], _ship[design.agility]),
                _figure(design.interstellar, "Jump (IS)"),
                _figure(design.power_supplied),
                _figure(design.power_drawn),
                _figure(design.ecm),
                _figure(design.eccm, "All ECCM"),
                _figure(design.people),
                _figure(design.cargo),
                _figure(design.landing_gravity, "Lands below gravity"),
            ],
        ),
        Rows(
            _parts.grid,
            [
                wide(step("Contents", _contents), align="left"),
                step("External", _numbers(_parts.first_external, _parts.external)),
                step("Internal", _numbers(_parts.first_internal, _parts.internal)),
                step("Boxes each", _boxes_each),
                step("Armour", _parts.armour),
                wide(step("Values, for each", _values), 4, align="left"),
                wide(step("Damage and notes", _sharing), 3, align="left"),
            ],
            rows=ROWS,
        ),
    ],
    checks=_parts.checks,
    prompt="Pick a design. To be offered, it must be listed on the Fleet sheet.",
    columns=12,
    portrait=True,
    one_page=True,
)

SHEET = Filled(
    PAGE, "Record", {"design": "Warden"}, "A design's combat values and numbered boxes, to print."
)
