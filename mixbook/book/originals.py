"""A host's own copies of the two original texts. The book holds only their fingerprints."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mixbook.book import texts
from mixbook.engine import BadInput
from mixbook.extras import extras
from mixbook.i18n import Message

VARIABLE = "MIXBOOK_ORIGINALS"
MAX_BYTES = 200_000
MAX_FILES = 200

# A wrong guess gives a wrong fingerprint, so each is simply tried.
_ENCODINGS = (
    "utf-8",
    "cp1252",
    "utf-16-le",
    "utf-16-be",
    "utf-32-le",
    "utf-32-be",
    "mac-roman",
    "cp850",
    "gb18030",
)
_LINE_END = re.compile("[\r\n\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\xad\u200b-\u200f\u2060\ufeff]")
# Dashes and quotes are left out, because older encodings and editors change them.
_IGNORED = re.compile(r"[^\w+]")


@dataclass(frozen=True, slots=True)
class Document:
    """`numbers` are the lines that belong to it: not the blank ones, nor a download's debris."""

    game: str
    language: str
    fingerprint: str
    numbers: tuple[int, ...]
    headings: frozenset[int]
    debris: int
    messages: Mapping[str, Message]


class Shelf(NamedTuple):
    """Each recognised text as its lines by number, and the names of the other files."""

    texts: Mapping[str, Mapping[int, str]]
    strangers: tuple[str, ...] = ()


@cache
def documents() -> Mapping[str, Document]:
    return {game: _document(entry) for game, entry in texts.load("source").items()}


def fingerprint(lines: Sequence[str]) -> str:
    words = (_IGNORED.sub("", unicodedata.normalize("NFKC", line)) for line in lines)
    return hashlib.sha256("\n".join(words).encode()).hexdigest()


def recognise(content: bytes) -> tuple[str, dict[int, str]] | None:
    """The game whose original this is, and its lines under the numbers that the rules cite."""
    for text in _decodings(content):
        rows = [row for row in _LINE_END.split(_INVISIBLE.sub("", text)) if row.strip()]
        for document in documents().values():
            length = len(document.numbers)
            spare = len(rows) - length
            for start in range(spare + 1 if spare <= document.debris else 0):
                lines = [_tidy(row) for row in rows[start : start + length]]
                if fingerprint(lines) == document.fingerprint:
                    return document.game, dict(zip(document.numbers, lines, strict=True))
    return None


def read_folder(folder: Path) -> Shelf:
    """Raises BadInput unless the folder holds at least one of the originals."""
    try:
        files = list(islice(filter(_is_visible_file, folder.iterdir()), MAX_FILES + 1))
    except OSError as error:
        raise BadInput("originals.no-folder", path=str(folder), cause=error.strerror) from None
    if len(files) > MAX_FILES:
        raise BadInput("originals.crowded", path=str(folder), limit=MAX_FILES)
    found = {path.name: recognise(_content(path)) for path in sorted(files)}
    strangers = tuple(name for name, text in found.items() if text is None)
    if len(strangers) == len(found):
        raise BadInput("originals.none", path=str(folder), strangers=strangers)
    return Shelf(dict(filter(None, found.values())), strangers)


def use_folder(folder: Path) -> Shelf:
    """Show these originals from now on."""
    found = read_folder(folder.expanduser())
    replace(extras(), originals=str(folder.expanduser().resolve())).use()
    return found


def shelf() -> Shelf | BadInput | None:
    """What the host has provided, or why it cannot be used; None if they have named no folder."""
    named = extras().originals or os.environ.get(VARIABLE)
    if not named:
        return None
    folder = Path(os.path.expanduser(named))  # noqa: PTH111 (pathlib raises on an unknown user)
    return _shelf(folder, folder.stat().st_mtime_ns if os.access(folder, os.F_OK) else 0)


def lines_of(game: str) -> Mapping[int, str]:
    """The game's original by line number; empty if the host does not have it."""
    found = shelf()
    return found.texts.get(game, {}) if isinstance(found, Shelf) else {}


@lru_cache(maxsize=1)
def _shelf(folder: Path, _changed_at: int) -> Shelf | BadInput:
    try:
        return read_folder(folder)
    except BadInput as fault:
        return fault


def _document(entry: texts.Entry) -> Document:
    data = entry.data
    left_out = {*data["blank"], *data["debris"]}
    return Document(
        game=entry.id,
        language=data["language"],
        fingerprint=data["fingerprint"],
        numbers=tuple(n for n in range(1, data["line_count"] + 1) if n not in left_out),
        headings=frozenset([*data["headings"], *data["empty_headings"]]),
        debris=len(data["debris"]),
        messages=entry.messages,
    )


def _is_visible_file(path: Path) -> bool:
    return path.is_file() and not path.name.startswith(".")


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.stat().st_size <= MAX_BYTES else b""
    except OSError:
        return b""


def _decodings(content: bytes) -> Iterator[str]:
    for encoding in _ENCODINGS:
        # UTF-16 read byte by byte has the right letters too, between nulls.
        if "\0" not in (text := content.decode(encoding, errors="replace").rstrip("\0")):
            yield text


def _tidy(row: str) -> str:
    return unicodedata.normalize("NFC", " ".join(row.split()))
