"""An ordinary user with a throwaway home, since LibreOffice takes no extensions for root."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from hullwright_workbook.addins.installation import system_first_path
from tests.office.driver import running_office

CHECKOUT = Path(__file__).resolve().parents[2]


@contextmanager
def ordinary_user():
    """The words to put before a command. Root gets another id and loses its privileges."""
    demotion = ["unshare", "--map-user=1000", "--map-group=1000"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(prefix="Zoë home ", ignore_cleanup_errors=True) as home:
        # LibreOffice must find our package in the extension, and nowhere else.
        yield [*demotion, "env", "-u", "PYTHONPATH", "-u", "XDG_CONFIG_HOME", f"HOME={home}"]


def addin_command(user, action):
    sources = os.pathsep.join(str(CHECKOUT / folder) for folder in ("addin", "workbook"))
    command = [*user, f"PYTHONPATH={sources}", sys.executable, "-m", "hullwright_workbook"]
    return subprocess.run([*command, "addin", action], capture_output=True, text=True)


def office_of(user, window=False):
    return running_office(window, user=[*user, f"PATH={system_first_path()}"])


@contextmanager
def office_with_addin(window=False):
    with ordinary_user() as user:
        done = addin_command(user, "install")
        assert done.returncode == 0, done.stderr
        with office_of(user, window) as office:
            yield office
