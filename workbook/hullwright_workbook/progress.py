"""A progress bar, shown only in a terminal and only once a job has taken a while."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], doing: str, unit: str, total: int | None = None) -> Iterable[T]:
    return tqdm(items, doing, total=total, unit=f" {unit}", delay=1, leave=False, disable=None)
