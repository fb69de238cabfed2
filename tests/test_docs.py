"""The manual's commands, Python and formulas are run as they are written."""

import csv
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from hullwright import registry
from hullwright.entries import read_number, show
from tests.processes import CHECKOUT, ENVIRONMENT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
FORMULA = re.compile(r"`=(\w+)\(([^`]*)\)`\s+gives\s+`([^`]*)`")


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def pages_with(language):
    pages = [page for page in PAGES[1:] if blocks(page, language) and page.stem != "architecture"]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


@pytest.fixture
def checkout(tmp_path):
    for folder in ("examples", "tables", "workbook"):
        shutil.copytree(
            CHECKOUT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("hullwright_*")
        )
    return tmp_path


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pages_with("sh")
def test_commands(page, checkout):
    python = shlex.quote(sys.executable)
    aliases = (
        f'python() {{ {python} "$@"; }}; hullwright() {{ python -m hullwright_workbook "$@"; }}\n'
    )
    script = ["bash", "-ec", aliases + "".join(blocks(page, "sh"))]
    done = subprocess.run(script, cwd=checkout, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pages_with("python")
def test_python(page, checkout):
    script = [sys.executable, "-c", "".join(blocks(page, "python"))]
    done = subprocess.run(script, cwd=checkout, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_formulas():
    claims = [claim for page in PAGES for claim in FORMULA.findall(page.read_text("utf-8"))]
    assert claims
    for name, arguments, shown in claims:
        typed = next(csv.reader([arguments], skipinitialspace=True), [])
        answer = registry.function(name)(*(argument or None for argument in typed))
        if isinstance(answer, float):  # The manual may round.
            assert round(answer, len(shown.partition(".")[2])) == read_number(
                shown.replace(",", "")
            ), name
        else:
            assert show(answer) == shown.strip('"'), name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_and_function_names(page):
    text = page.read_text("utf-8")
    for link in re.findall(r"]\((?!http|#)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    for name in re.findall(
        rf"\b(?:{'|'.join(registry.PREFIXES.values())})_[A-Z][A-Z_0-9]+\b", text
    ):
        assert registry.function(name).name == name
