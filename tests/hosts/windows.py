"""What the Excel add-in needs of Windows: the real thing, or enough to run xlwings' `call_udf`."""

import ctypes
import datetime
import os
import sys
from contextlib import contextmanager
from importlib import import_module, metadata
from itertools import count
from pathlib import Path
from unittest.mock import MagicMock, patch

LIBRARY = f"xlwings64-{metadata.version('xlwings')}.dll"

_PYWIN32 = [
    *("pythoncom", "pywintypes", "win32api", "win32con", "win32event", "win32gui"),
    *("win32process", "win32timezone"),
]
_START, _STOP = 1, -1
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

    def use_new_server(self):
        self.command = None


class RealWindows:
    """Makes the add-in's calls into xlwings' library, as VBA would."""

    search_path = os.environ["PATH"]
    _server_numbers = count()

    def __init__(self):
        self.command = None
        self._servers = {}
        self.use_new_server()

    def load_library(self, path):
        if found := Path(path).exists():
            self._library = ctypes.WinDLL(path)
        return found

    def activate(self, command):
        import pythoncom
        from win32com.client.dynamic import DumbDispatch

        self.command, line = command, command.encode("mbcs") + self._padding
        if line not in self._servers:
            address = self._activate(line, _START)
            server = DumbDispatch(pythoncom.ObjectFromAddress(address, pythoncom.IID_IDispatch))
            server._FlagAsMethod("CallUDF")
            self._servers[line] = server
        return self._servers[line]

    def use_new_server(self):
        """The library keeps one server for each spelling of the command."""
        self._padding = b" " * next(self._server_numbers)

    def close(self):
        for line in list(self._servers):
            del self._servers[line]
            self._activate(line, _STOP)

    def _activate(self, line, mode):
        variant = (ctypes.c_void_p * 3)()  # Its type, and then its value.
        failed = self._library.XLPyDLLActivateAuto(variant, line, mode)
        assert not failed, ctypes.wstring_at(variant[1])
        return variant[1]
