"""The sheet for single shots, where no roster is kept."""

from hullwright.formula import Grid, step
from hullwright.knight_hawks import attack, damage
from hullwright.knight_hawks.tables import HIT_CHANCES
from hullwright_workbook.pages import Page, Rows, wide

shots = Grid("shots", "Shots")
_inputs = {key: shots.ask(key, field) for key, field in attack.hit_chance.fields.items()}
_table_roll = shots.ask("table_roll", damage.TableRoll, optional=True)

chance = attack.hit_chance(*_inputs.values())
_halved = step("Half damage", HIT_CHANCES.at(_inputs["weapon"], _inputs["defence"]).halves)
modified_roll = damage.modified_roll(_inputs["weapon"], _table_roll)
result = damage.result(modified_roll)

SHOTS_PAGE = Page(
    "shots",
    "Quick shots",
    "A chance to hit and a damage result, with no roster.",
    blocks=[Rows(shots, [chance, _halved, modified_roll, wide(result, 5)], rows=20)],
    prompt="Pick a weapon and the target's defence.",
    columns=18,
    column_width=8.2,
)
