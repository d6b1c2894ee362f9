"""Finds a thing by its id, or says which ids come nearest."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar

from mixbook.engine import BadInput

T = TypeVar("T")


def look_up(name: str, known: Mapping[str, T], sort: str = "block") -> T:
    if name in known:
        return known[name]
    nearest = get_close_matches(str(name)[:80], known)
    raise BadInput(f"book.unknown-{sort}", id=name, nearest=nearest)
