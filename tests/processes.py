"""Runs a fresh Python on this checkout's code."""

import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
ENVIRONMENT = os.environ | {
    "PYTHONPATH": os.pathsep.join(str(CHECKOUT / folder) for folder in ("addin", "workbook"))
}


def run_python(*arguments, env=ENVIRONMENT, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, **options)
