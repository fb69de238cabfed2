"""Runs each benchmark's `measure()`, and prints the figures as Markdown."""

import sys
from importlib import import_module

BENCHMARKS = [
    "cell_functions",
    "search",
    "ships",
    "workbooks",
    "damage",
    "games",
    "battle",
]

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        module = import_module(f"benchmarks.{name}")
        print(f"## {name}\n\n{module.__doc__}\n\n| what | measured | target |\n| --- | --- | --- |")
        for figure in module.measure():
            verdict = {None: "", True: ": met", False: ": **missed**"}[figure.met]
            print(f"| {figure.what} | {figure.measured} | {figure.target}{verdict} |", flush=True)
        print()
