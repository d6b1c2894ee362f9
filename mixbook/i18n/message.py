"""A translatable piece of English, and its placeholders."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Message(NamedTuple):
    """English text under a context that names it alone. A plural form is chosen by `n`.

    Without a context it is an author's own text, and is shown as it is.
    """

    context: str
    text: str
    plural: str = ""


class Note(NamedTuple):
    """A message with what a translator should know, and the pages that show it."""

    message: Message
    lines: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    pages: tuple[str, ...] = ()


def placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text))


def fill(text: str, values: Mapping[str, object]) -> str:
    """Put in the values. Unlike str.format, this lets a translation reach nothing else."""
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), text) if "{" in text else text


def placeholder_mismatch(message: Message, translation: str) -> tuple[set[str], set[str]]:
    """The placeholders that a translation lacks, and those that the English does not have."""
    known = placeholders(message.text) | placeholders(message.plural)
    # A plural form may spell the number out: "one die".
    optional = {"n"} if message.plural else set()
    found = placeholders(translation)
    return known - optional - found, found - known - optional
