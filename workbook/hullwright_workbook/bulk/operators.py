"""What each operation of the rule language does to arrays."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import numpy as np

from hullwright.entries import read_flag, show
from hullwright.formula import Expr
from hullwright.formula.table_data import TABLE_READERS, table_data
from hullwright.lookup import Kind, Rulebook
from hullwright.lookup.contents import NOISE
from hullwright_workbook.bulk.terms import Array, Term, apply, is_constant

DTYPES: dict[Kind, type] = {Kind.NUMBER: float, Kind.FLAG: bool, Kind.TEXT: object}
FILLERS: dict[Kind, float | bool | str] = {Kind.NUMBER: 0.0, Kind.FLAG: False, Kind.TEXT: ""}
"""What an array holds where the value is blank. The guards see to it that nothing relies on it."""


def _round_off(value: Array) -> Any:
    return np.copysign(np.floor(abs(value) + 0.5 + NOISE), value)


def _has_power(base: Array, power: Array) -> Any:
    is_root = np.all((power > 0) & (power < 1))  # Then there is no need to take it, which is slow.
    return base >= 0 if is_root else np.isfinite(np.power(base, power))


OPERATORS: dict[str, Callable[..., Any]] = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "divide": np.divide,
    "power": np.power,
    "negate": np.negative,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "log10": np.log10,
    "arctan": lambda slope: np.degrees(np.arctan(slope)),
    "greatest": lambda *values: reduce(np.maximum, values),
    "least": lambda *values: reduce(np.minimum, values),
    "round_up": lambda value: np.ceil(value - NOISE),
    "round_down": lambda value: np.floor(value + NOISE),
    "round_off": _round_off,
    "round_shown": lambda value: _round_off(value * 10000) / 10000,
    "less": lambda left, right: left < right - NOISE,
    "at_most": lambda left, right: left <= right + NOISE,
    "equal": lambda left, right: abs(left - right) < NOISE,
    "same": np.equal,
}
DOMAINS: dict[str, Callable[..., Term]] = {
    "divide": lambda _, divisor: apply(lambda value: value != 0, divisor),
    "sqrt": partial(apply, lambda value: value >= 0),
    "log10": partial(apply, lambda value: value > 0),
    "power": partial(apply, _has_power),
}
"""Where an operation that can fail is defined."""

_NEUTRAL = {"add": 0, "subtract": 0, "multiply": 1, "divide": 1}
_ON_TEXT: dict[str, Callable[..., Any]] = {
    "flag": read_flag,
    "show": show,
    "join": lambda *parts: "".join(parts),
}
LOOK_UPS = frozenset({*TABLE_READERS, *_ON_TEXT})


def operate(op: str, *args: Term) -> Term:
    if op in _NEUTRAL and is_constant(args[1], _NEUTRAL[op]):
        return args[0]
    if op in ("add", "multiply") and is_constant(args[0], _NEUTRAL[op]):
        return args[1]
    return apply(OPERATORS[op], *args)


def look_up(expr: Expr, rulebook: Rulebook, *args: Term) -> tuple[Term, Term]:
    """The value, and whether there is one. The Python back end's own tables give the answers."""
    find = _ON_TEXT.get(expr.op) or partial(_subscript, expr.op, table_data(expr, rulebook))
    filler = FILLERS[expr.kind]

    def value(*keys: Any) -> Any:
        return filler if (found := find(*keys)) is None else found

    return (
        apply(partial(_each_distinct, value, DTYPES[expr.kind]), *args),
        apply(partial(_each_distinct, lambda *keys: find(*keys) is not None, bool), *args),
    )


def _subscript(op: str, data: Any, *keys: Any) -> Any:
    if op == "position" and len(keys) > 1:
        return data[keys]
    for key in keys:
        if isinstance(data, dict):
            data = data[key]
        elif key:
            data = data[int(key)]
        else:  # A position of 0 is a filler.
            return None
    return data


def _each_distinct(function: Callable[..., Any], dtype: type, *arrays: Array) -> Array:
    """Calls plain Python once for each distinct set of arguments."""
    if not any(array.ndim for array in arrays):
        return np.array(function(*(array.item() for array in arrays)), dtype)
    cases = np.zeros((), int)
    for array in arrays:
        distinct, codes = np.unique(array, return_inverse=True)
        cases = cases * len(distinct) + codes.reshape(array.shape)
    _, firsts, which = np.unique(cases, return_index=True, return_inverse=True)
    columns = [np.broadcast_to(array, cases.shape).flat[firsts].tolist() for array in arrays]
    answers: Array = np.array(list(map(function, *columns)), dtype)
    return answers[which.reshape(cases.shape)]
