import sys
from contextlib import closing
from functools import partial

import pytest

from hullwright_workbook.addins.xlam import FILE_NAME, build_xlam
from tests.hosts.spreadsheets import in_calc, in_excel
from tests.hosts.vba_excel import VbaExcel
from tests.hosts.windows import RealWindows, StandInWindows, xlwings_server


@pytest.fixture(scope="session")
def xlam(tmp_path_factory):
    path = tmp_path_factory.mktemp("add-in") / FILE_NAME
    path.write_bytes(build_xlam())
    return path


@pytest.fixture(scope="module")
def stand_in_server():
    with xlwings_server() as server:
        yield server


@pytest.fixture(scope="module")
def excel(request, xlam):
    """On Windows and under Wine, the add-in starts xlwings' real COM server."""
    if sys.platform == "win32":
        with closing(RealWindows()) as windows:
            yield VbaExcel(xlam, windows)
    else:
        yield VbaExcel(xlam, StandInWindows(request.getfixturevalue("stand_in_server")))


@pytest.fixture(scope="module", params=["libreoffice", "excel"])
def opened(request):
    """Opens a workbook in each host in turn."""
    if request.param == "excel":
        return partial(in_excel, request.getfixturevalue("excel"))
    return partial(in_calc, request.getfixturevalue("addin_office"))
