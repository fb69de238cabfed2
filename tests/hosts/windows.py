"""What the Excel add-in needs of Windows: the real thing, or enough to run xlwings' `call_udf`."""

import ctypes
import datetime
import os
import sys
from contextlib import contextmanager
from importlib import import_module, metadata
from pathlib import Path
from unittest.mock import MagicMock, patch

LIBRARY = f"xlwings64-{metadata.version('xlwings')}.dll"

_PYWIN32 = [
    *("pythoncom", "pywintypes", "win32api", "win32con", "win32event", "win32gui"),
    *("win32process", "win32timezone"),
]
_LOADERS = ["oledll", "windll", "PyDLL"]
_WIN32COM = ["client", "server", "server.dispatcher", "server.policy", "server.util"]


@contextmanager
def xlwings_server():
    """The object that xlwings serves over COM, in a fresh import that believes in Windows."""
    for name in ("asyncio", "concurrent.futures.thread", "xlwings", "hullwright.hosts.calls"):
        import_module(name)  # These must neither believe so nor be dropped afterwards.
    win32com = MagicMock()
    win32com.server.util.unwrap.side_effect = ValueError("not a COM object")
    modules = {name: MagicMock() for name in _PYWIN32}
    modules["pywintypes"].TimeType = datetime.datetime
    modules["pythoncom"].__file__ = "pythoncom.dll"
    modules |= {"win32com": win32com} | {f"win32com.{name}": MagicMock() for name in _WIN32COM}
    with patch.dict(sys.modules, modules):
        for name in list(sys.modules):
            if name.partition(".")[0] == "xlwings" or name == "hullwright.hosts.excel":
                del sys.modules[name]
        with (
            patch.multiple(ctypes, create=True, **dict.fromkeys(_LOADERS, MagicMock())),
            patch.object(sys, "platform", "win32"),
        ):
            com_server = import_module("xlwings.com_server")
        yield com_server.XLPython()
        com_server.loop.close()


class StandInWindows:
    def __init__(self, server, search_path=r"C:\Python", library=rf"C:\Python\{LIBRARY}"):
        self._server = server
        self._library = library
        self.search_path = search_path
        self.command = None

    def load_library(self, path):
        return path == self._library

    def activate(self, command):
        self.command = command
        return self._server

    def stop_server(self):
        self.command = None

    def error_value(self, number):
        """As pywin32 delivers it: #N/A, which is 2042 in VBA, is -2146826246."""
        return _status_code(number)


class RealWindows:
    """Makes the add-in's calls into xlwings' library, as VBA would."""

    search_path = os.environ["PATH"]
    command = None

    def load_library(self, path):
        if found := Path(path).exists():
            self._library = ctypes.WinDLL(path)
        return found

    def activate(self, command):
        import pythoncom
        from win32com.client.dynamic import DumbDispatch

        self.command = command
        variant = (ctypes.c_void_p * 3)()  # Its type, and then its value.
        failed = self._library.XLPyDLLActivateAuto(variant, command.encode("mbcs"), 1)
        assert not failed, ctypes.wstring_at(variant[1])
        server = DumbDispatch(pythoncom.ObjectFromAddress(variant[1], pythoncom.IID_IDispatch))
        server._FlagAsMethod("CallUDF")
        return server

    def stop_server(self):
        if self.command:
            self._library.XLPyDLLActivateAuto(
                (ctypes.c_void_p * 3)(), self.command.encode("mbcs"), -1
            )

    def error_value(self, number):
        import pythoncom
        from win32com.client import VARIANT

        return VARIANT(pythoncom.VT_ERROR, _status_code(number))


def _status_code(error_number):
    return ctypes.c_int32(0x800A0000 + error_number).value
