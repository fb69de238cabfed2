"""The hand-written parts of the add-ins."""

from importlib.resources import files
from string import Template


class _Template(Template):
    delimiter = "@"  # VBA and xlwings have their own uses for a dollar sign.


def filled(name: str, /, **values: str) -> str:
    """A file from `templates/`, with each `@key` replaced."""
    text = (files(__package__) / "templates" / name).read_text(encoding="utf-8")
    return _Template(text).substitute(values)
