import pytest

from hullwright import registry
from hullwright.findings import HullwrightError
from hullwright.hosts.house_rules import GAME_NAME, Area, names_read, rulebook_for

THRUST = registry.function("FS_THRUST")
HOUSE_TABLE = Area(5, (("House thrust", ""), ("TL", "1h"), (8.0, 33.0), ("", "")))
SHOPPING = Area(1, (("item", "price"), ("tea", 2.0)))


def thrust(table, game=None):
    workbook = {"drive_thrust": table, GAME_NAME: game and Area(1, ((game,),))}
    rulebook = rulebook_for(THRUST, tuple(map(workbook.get, names_read(THRUST))))
    return THRUST(8, "1h", rulebook=rulebook)


@pytest.mark.parametrize(
    ("table", "game", "expected"),
    [
        (HOUSE_TABLE, "foresight", 33),
        (HOUSE_TABLE, " ForeSight ", 33),
        (HOUSE_TABLE, None, 33),
        (HOUSE_TABLE, "knight-hawks", 20),
        (SHOPPING, None, 20),
        (None, "foresight", 20),
    ],
)
def test_a_range_is_used_only_if_it_is_this_games_table(table, game, expected):
    assert thrust(table, game) == expected


def test_a_table_that_lost_its_header_in_our_workbook_is_not_passed_over():
    with pytest.raises(HullwrightError, match="the table drive_thrust: has no header row"):
        thrust(SHOPPING, "foresight")


def test_a_bad_cell_is_named_by_its_row_on_the_sheet():
    with pytest.raises(HullwrightError, match=r"row 6, column 1h: .* not 'lots'"):
        thrust(Area(5, (("tl", "1h"), (8.0, "lots"), (9.0, 40.0))))
