"""Reads and writes files safely."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hullwright.findings import invalid

MAX_TEXT_BYTES = 5_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x19\x1b-\x1f\ufffe\uffff]")


def read_text_file(path: Path) -> str:
    """A small text file, as Windows, a Mac or a spreadsheet program saves it."""
    import charset_normalizer  # Here, so that a command with no file to read starts sooner.

    with path.open("rb") as file:
        data = file.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise invalid(path, f"is larger than the limit of {MAX_TEXT_BYTES:,} bytes")
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=100).best()
    if decoded is None or _NOT_TEXT.search(str(decoded)):
        raise invalid(path, "is not a text file: save it as plain text in UTF-8")
    return str(decoded).lstrip("\ufeff").rstrip("\x1a")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the file's place only once it is whole."""
    draft = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        hint = "; close it if it is open" if isinstance(error, PermissionError) else ""
        raise invalid(path, f"cannot be written: {error.strerror}{hint}") from None


def write_file(path: Path, content: bytes | str) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def unique_name(name: str, taken: Iterable[str], longest: int) -> str:
    """The name, cut to length and numbered if one like it is taken in any letter case."""
    used = {other.casefold() for other in taken}
    candidate, number = name[:longest].rstrip(" '."), 1
    while candidate.casefold() in used:
        number += 1
        suffix = f" ({number})"
        candidate = name[: longest - len(suffix)].rstrip() + suffix
    return candidate
