"""The two UNO services of the LibreOffice extension: the functions, and a job run on opening."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import uno
import unohelper
from com.sun.star.sheet.CellFlags import FORMULA
from com.sun.star.task import XJob
from com.sun.star.uno import RuntimeException

from hullwright.functions import Answer, Function
from hullwright.hosts import calls
from hullwright.hosts.calc_workbook import workbook_of
from hullwright.registry import PREFIXES

XFunctions: Any = uno.getClass("org.hullwright.XFunctions")

_FUNCTION_NAME = rf"(?:{'|'.join(PREFIXES.values())})_[A-Z0-9_]+|{calls.WHY.name}"


class Functions(unohelper.Base, XFunctions):
    """Each method of the generated interface is made when Calc first calls it."""

    def __init__(self, context: Any) -> None:
        calc = context.ServiceManager.createInstance("com.sun.star.sheet.FunctionAccess")
        mark = calc.callFunction("CONCATENATE", (0.5,))[1]
        self._decimal = re.compile(rf"(-?[0-9]+){re.escape(mark)}([0-9]+(?:E[-+][0-9]+)?)")

    def __getattr__(self, name: str) -> Callable[..., Answer]:
        if not re.fullmatch(_FUNCTION_NAME, name):
            raise AttributeError(name)
        method = partial(self._call, calls.find(name))
        setattr(self, name, method)
        return method

    def _call(self, function: Function, document: Any, *arguments: Any) -> Answer:
        try:
            rulebook = workbook_of(document).rulebook(function)
            return calls.answer(function, [self._entry(a) for a in arguments], rulebook)
        except Exception as error:  # Some Python exceptions would take LibreOffice down.
            calls.record_failure(function.name, error)
            raise RuntimeException(function.name, self) from None  # Shown as #VALUE!

    def _entry(self, argument: Any) -> Any:
        """A required argument comes as text, with the user's decimal mark."""
        if argument.__class__ is str and (number := self._decimal.fullmatch(argument)):
            return ".".join(number.groups())
        return argument


class OnOpening(unohelper.Base, XJob):
    """Recalculates a workbook that calls our functions.

    Calc would keep its stored values, which may date from a machine without the add-in; and
    until a function has run, nothing watches the tables.
    """

    def __init__(self, _context: Any) -> None:
        pass

    def execute(self, arguments: Any) -> None:
        document = _named(_named(arguments, "Environment"), "Model")
        if any(map(_calls_us, document.Sheets)):
            was_modified = document.isModified()
            workbook_of(document).recalculate()
            document.setModified(was_modified)


def _named(values: Any, name: str) -> Any:
    return {value.Name: value.Value for value in values}[name]


def _calls_us(sheet: Any) -> bool:
    formulas = sheet.queryContentCells(FORMULA)
    search = formulas.createSearchDescriptor()
    search.SearchRegularExpression = True
    search.SearchString = rf"\b(?:{_FUNCTION_NAME})\("
    return formulas.findFirst(search) is not None


IMPLEMENTATIONS = unohelper.ImplementationHelper()
IMPLEMENTATIONS.addImplementation(Functions, calls.NAMESPACE, (calls.NAMESPACE,))
IMPLEMENTATIONS.addImplementation(OnOpening, "org.hullwright.OnOpening", ())
