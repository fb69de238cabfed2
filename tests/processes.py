"""Runs a fresh Python on this checkout's code."""

import os
import subprocess
import sys


def run_python(*arguments, **options):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, **options)
