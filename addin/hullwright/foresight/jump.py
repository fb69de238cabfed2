"""Section 8.4: the interstellar jump."""

from typing import Annotated

from hullwright.findings import Severity
from hullwright.foresight.tables import CATALOGUE
from hullwright.foresight.units import AU, LIGHT_YEARS
from hullwright.formula import (
    WHOLE,
    Choice,
    Expr,
    Number,
    first,
    given,
    greatest,
    refuse,
    round_up,
    rule,
)
from hullwright.lookup import Column, Kind, Policy

STARS = CATALOGUE.table(
    "star_types",
    "Star types",
    "7.0",
    Column("star_type", "Type", Kind.TEXT),
    Column("coefficient", "Coefficient", unit="AU", positive=True),
    note="The source marks the figures for class S as uncertain.",
)
JUMP_DISTANCES = CATALOGUE.table(
    "jump_distances",
    "Jump distances",
    "8.4",
    Column("light_years", "From", unit="LY"),
    Column("modifier", "Modifier", minimum=None, whole=True),
    policy=Policy.STEP_DOWN,
)
TRAVEL = CATALOGUE.constants("travel_constants", "Travel constants", "8.4")

LightYears = Annotated[
    Expr, Number("Jump", "The jump's length in light years.", maximum=1e6, unit=LIGHT_YEARS)
]
StarType = Annotated[Expr, Choice("Star type", "The star's type, such as G5.", STARS.listing())]
StartingStar = Annotated[
    Expr, Choice("Star type", "Such as G5; needed with star_au.", STARS.listing(), optional=True)
]
StartingDistance = Annotated[
    Expr,
    Number(
        "Distance from the star",
        "AU from the star at the start; leave it out for a safe distance.",
        optional=True,
        unit=AU,
    ),
]


@rule("Safe radius", AU, "8.4")
def safe_radius(star_type: StarType) -> Expr:
    """How many AU from a star a jump is safe."""
    return TRAVEL["safe_radius"] * STARS.at(star_type).coefficient


@rule("Jump modifier", WHOLE, "8.4")
def jump_modifier(
    light_years: LightYears, star_au: StartingDistance, star_type: StartingStar
) -> Expr:
    """The modifier for a jump, which is also what it takes off the drive's rating."""
    inside = greatest(0, safe_radius.inline(star_type) - star_au)
    no_star = refuse("A distance from the star needs the star's type", star_type, Severity.INVALID)
    too_close = first(
        (~given(star_au), 0),
        (given(star_type), round_up(inside / STARS.at(star_type).coefficient)),
        otherwise=no_star,
    )
    return JUMP_DISTANCES.at(light_years).modifier - too_close
