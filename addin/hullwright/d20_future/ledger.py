"""A ship's power plant and systems, and the ledger of its buffer from round to round."""

from hullwright.d20_future import power
from hullwright.d20_future.fields import Round, Turn
from hullwright.d20_future.ship import ship_type
from hullwright.d20_future.tables import CORES, TYPES
from hullwright.formula import (
    Choice,
    Grid,
    Number,
    Text,
    ask,
    either,
    error,
    first,
    given,
    kept,
    mistake,
    step,
    text,
    warning,
    when,
)

USE, SHUT_DOWN, RESTART, WAIT = ACTIONS = "use", "shut down", "restart", "wait"

core = ask(
    "core",
    Choice(
        "Core",
        "From Power cores. Leave it empty to keep no ledger.",
        CORES.listing(),
        optional=True,
    ),
)
cores = ask("cores", power.Cores, default=1)
capacity = ask(
    "capacity",
    power.Capacity,
    optional=True,
    help="The most that the buffer holds. The rules print no figure, so the game master sets it.",
)
stored = ask("stored", power.Stored, label="Buffer at first", help="Before round 1.", default=0)

systems = Grid("systems", "Systems")
name = systems.ask("name", Text("System", "Its name, to pick in the ledger."))
standby = systems.ask("standby", Number("Standby (PC)", "Power a round while it is on.", default=0))
use_cost = systems.ask(
    "cost", Number("Each use", "Power for an attack or a special action.", default=0)
)

ledger = Grid("ledger", "Power ledger")
system = ledger.ask("system", Choice("System", "Not needed to wait.", name, optional=True))
round_number = ledger.ask("round", Round)
turn = ledger.ask("turn", Turn, default=1)
action = ledger.ask(
    "action", Choice("Action", "To wait only brings the buffer up to date.", ACTIONS, default=USE)
)
special_cost = ledger.ask(
    "cost", Number("Other cost", "Power for this use, in place of the usual.", optional=True)
)

rating = power.power_rating(CORES.at(core).rating, cores)
most_cores = power.most_cores(ship_type)
all_standby = step("Standby", systems.total(standby))
full_surplus = step("Surplus, all on", rating - all_standby)

_which = kept(either(system, "-"))
_last_round = ledger.carried("", 0)
_last_turn = ledger.carried("", 0)
_last_surplus = ledger.carried("", full_surplus)
_last_buffer = ledger.carried("", stored)
_was_on = ledger.carried("", True, per=_which)
_restart_round = ledger.carried("", -1, per=_which)
_restart_turn = ledger.carried("", 0, per=_which)

_in_order = kept(
    (round_number > _last_round) | ((round_number == _last_round) & (turn >= _last_turn))
)
_rounds = kept(when(_in_order, round_number - _last_round))
available = power.buffer(_last_buffer, _last_surplus, capacity, _rounds)
lost = step("Lost", _last_buffer + _last_surplus * _rounds - available)
_cost = kept(either(special_cost, systems.latest(use_cost, name, system)))
_ready = power.is_ready.inline(_restart_round, _restart_turn, round_number, turn)
_warming_up = text("ready on turn {t} of round {n}", t=_restart_turn, n=_restart_round + 1)

_obstacle = kept(
    first(
        (action == WAIT, "-"),
        (action == RESTART, when(_was_on, "it is not shut down", "-")),
        (~_was_on, "it is shut down"),
        (action == SHUT_DOWN, "-"),
        (~_ready, text("it will be {when}", when=_warming_up)),
        (_cost > available, text("it needs {n} power", n=_cost)),
        otherwise="-",
    )
)
_done = kept(when(_obstacle == "-", action, WAIT))
_saving = systems.latest(standby, name, system)

spent = step("Spent", when(_done == USE, _cost, 0))
buffer = step("Buffer after", available - spent)
surplus = step(
    "Next surplus",
    _last_surplus + first((_done == SHUT_DOWN, _saving), (_done == RESTART, -_saving), otherwise=0),
)
_is_on = kept((_done == RESTART) | (_was_on & (_done != SHUT_DOWN)))
outcome = step(
    "Outcome",
    first(
        (_obstacle != "-", text("Not done: {why}", why=_obstacle)),
        (_done == RESTART, text("Ready on turn {t} of round {n}", t=turn, n=round_number + 1)),
        (_done == SHUT_DOWN, text("Saves {n} a round", n=_saving)),
        otherwise="Done",
    ),
)

_last_round.becomes(round_number)
_last_turn.becomes(turn)
_last_surplus.becomes(surplus)
_last_buffer.becomes(buffer)
_was_on.becomes(_is_on)
_restart_round.becomes(when(_done == RESTART, round_number, _restart_round))
_restart_turn.becomes(when(_done == RESTART, turn, _restart_turn))

_is_used = ledger.total(1, _which, name) > 0
state = step("Now", when(~_is_used | ledger.latest(_is_on, _which, name), "on", "shut down"))
buffer_now = step(
    "Buffer now",
    when(
        ledger.count() > 0, ledger.latest(buffer, ledger.row_number > 0), when(given(core), stored)
    ),
)

_too_many = text("This type of ship has room for {n} linked cores at most", n=most_cores)
CHECKS = [
    error((cores > most_cores) & ~TYPES.at(ship_type).may_have_more, _too_many, cores),
    warning(
        (cores > most_cores) & TYPES.at(ship_type).may_have_more,
        text("More than {n} cores need the game master's leave", n=most_cores),
        cores,
    ),
    error(
        full_surplus < 0,
        text(
            "The systems need {n} power on standby, which is more than the cores give",
            n=all_standby,
        ),
        cores,
    ),
    mistake(~given(core) & (ledger.count() > 0), "The ledger needs a core", core),
    mistake(~given(capacity) & (ledger.count() > 0), "The ledger needs a capacity", capacity),
    mistake(stored > capacity, "The buffer cannot start above its capacity", stored),
    systems.unique(name),
    mistake((action != WAIT) & ~given(system), "Say which system", system),
    mistake(~_in_order, "List the ledger in order of round and turn", round_number),
    warning(_obstacle != "-", text("{system}: {why}", system=system, why=_obstacle), action),
]
