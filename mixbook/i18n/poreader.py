"""Reads a `.po` file as GNU gettext does, and says where it is broken.

polib and Babel each refuse or misread files that `msgfmt` accepts.
"""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mixbook.engine import BadInput
from mixbook.i18n.message import Message
from mixbook.i18n.pofile import ESCAPES, Entry, PoFile

MAX_BYTES = 20_000_000

_CHARSET = re.compile(rb"Content-Type:[^\n]*?charset=\s*([\w.:-]+)")
_TOKEN = re.compile(
    r"""[ \t\f\v]*+(?:
        "(?P<string>(?:[^"\\]++|\\.)*+)"
      | (?P<margin>\#~\|?|\#\|)
      | (?P<comment>\#.*)
      | (?P<keyword>msg(?:ctxt|id_plural|id|str)|domain)\b
      | (?P<index>[\[\]0-9]+)
      | (?P<stray>.)
    )""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]+)+)|\\(.)")
_BYTE = re.compile(r"\\([0-7]{1,3})|\\x([0-9a-fA-F]+)")
_MESSAGE_KEYS = ("msgctxt", "msgid", "msgid_plural")
_SHAPE = re.compile(
    r"((\|msgctxt )?\|msgid (\|msgid_plural )?)?(msgctxt )?msgid (msgstr|msgid_plural( \S+\])+)"
)


class Charsets(NamedTuple):
    """What the header says, if it names one, and what the bytes are."""

    declared: str | None
    actual: str

    @property
    def agree(self) -> bool:
        return self.declared in (None, self.actual)


class _Draft:
    """An entry as far as it has been read. A previous text's keyword starts with `|`."""

    def __init__(self) -> None:
        self.comments: list[str] = []
        self.fields: list[tuple[str, list[str]]] = []
        self.obsolete = False
        self.line = 0

    @property
    def has_translation(self) -> bool:
        return bool(self.fields) and self.fields[-1][0].startswith("msgstr")


def read_po(path: Path) -> PoFile:
    """Parse a catalogue, or raise BadInput with the `line` at fault."""
    content = read_bounded(path, MAX_BYTES)
    charset = charsets(content).actual
    # Windows editors write dashes and quotes into files that claim to be Latin-1.
    text = _decode(content, "cp1252" if charset == "iso8859-1" else charset)
    entries = list(_entries(text, "utf-8" if charset == "utf-16" else charset))
    headers = [e for e in entries if e.message == ("", "", "") and not e.obsolete]
    po = PoFile(headers[0]) if headers else PoFile()
    po.entries = [entry for entry in entries if entry is not po.header]
    return po


def read_bounded(path: Path, limit: int) -> bytes:
    """A translator's file, unless it has more than `limit` bytes."""
    try:
        if path.stat().st_size > limit:
            raise BadInput("catalogue.too-large", line=1, megabytes=limit // 1_000_000)
        return path.read_bytes()
    except OSError as error:
        raise BadInput("catalogue.unreadable", line=1, cause=error.strerror) from None


def charsets(content: bytes) -> Charsets:
    declared = _declared_charset(content)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return Charsets(declared, "utf-16")
    # Text in an older charset is next to never valid UTF-8 by chance.
    is_utf8 = not content.isascii() and content.decode(errors="ignore").encode() == content
    return Charsets(declared, "utf-8" if is_utf8 else declared or "utf-8")


def _declared_charset(content: bytes) -> str | None:
    joined = re.sub(rb'"\s*"|\\\r?\n', b"", content.replace(b"\0", b"")[:100_000])
    found = _CHARSET.search(joined)
    try:
        name = found[1].decode() if found else ""
        b"a".decode(name, errors="replace")
        return codecs.lookup(name).name
    except (LookupError, UnicodeError):
        return None


def _decode(content: bytes, charset: str) -> str:
    try:
        return content.decode(charset).removeprefix("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        if charset == "cp1252":
            return content.decode("latin-1")
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput("catalogue.encoding", line=line, charset=charset) from None


def _entries(text: str, charset: str) -> Iterator[Entry]:
    draft = _Draft()
    for number, line in _logical_lines(text):
        margin = ""
        for token in _TOKEN.finditer(line):
            kind = token.lastgroup or ""
            value = token[kind]
            if kind == "margin":
                margin += value
                continue
            key = f"|{value}" if "|" in margin else value
            begins = kind == "comment" or (kind == "keyword" and key != "msgstr")
            if begins and draft.has_translation:
                yield _entry(draft)
                draft = _Draft()
            elif begins and draft.fields and draft.fields[-1][0] == "domain":
                draft.fields.clear()
            if kind == "string" and draft.fields:
                draft.fields[-1][1].append(_unescape(value, charset, number))
            elif kind == "keyword":
                draft.fields.append((key, []))
                draft.obsolete = "~" in margin
                draft.line = draft.line or (0 if "|" in margin or key == "domain" else number)
            elif kind == "index" and draft.fields and not draft.fields[-1][1]:
                draft.fields[-1] = (draft.fields[-1][0] + value, [])
            elif kind == "comment" and not draft.line:
                draft.comments.append(value.rstrip())
            else:
                raise BadInput("catalogue.syntax", line=number)
    if draft.fields and draft.fields[-1][0] != "domain":
        yield _entry(draft)


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    """A backslash at the end of a line joins it to the next."""
    begun = ""
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if line.endswith("\\"):
            begun += line[:-1]
        else:
            yield number, begun + line
            begun = ""


def _unescape(text: str, charset: str, line: int) -> str:
    def meaning(escape: re.Match[str]) -> str:
        if not escape[1]:
            return ESCAPES[escape[2]]
        codes = (int(eight, 8) if eight else int(x, 16) for eight, x in _BYTE.findall(escape[1]))
        # A letter's bytes may lie in two strings, so they are decoded once these are joined.
        return bytes(code % 256 for code in codes).decode(charset, "surrogateescape")

    try:
        return _ESCAPE.sub(meaning, text).partition("\0")[0] if "\\" in text else text
    except (KeyError, UnicodeError):
        raise BadInput("catalogue.escape", line=line) from None


def _joined(pieces: list[str], line: int) -> str:
    text = "".join(pieces)
    try:
        return text if text.isascii() else text.encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise BadInput("catalogue.escape", line=line) from None


def _entry(draft: _Draft) -> Entry:
    keys, line = [key for key, _ in draft.fields], draft.line or 1
    numbered = [key for key in keys if key.endswith("]")]
    in_order = numbered == [f"msgstr[{index}]" for index in range(len(numbered))]
    if not (_SHAPE.fullmatch(" ".join(keys)) and in_order and all(p for _, p in draft.fields)):
        raise BadInput("catalogue.syntax", line=line)
    texts = {key: _joined(pieces, line) for key, pieces in draft.fields}
    message, previous = (
        Message(*(texts.get(margin + key, "") for key in _MESSAGE_KEYS)) for margin in ("", "|")
    )
    forms = [texts[key] for key in numbered or ["msgstr"]]
    entry = Entry(message, forms, obsolete=draft.obsolete, line=line)
    entry.previous = previous if "|msgid" in texts else None
    for comment in draft.comments:
        mark, rest = comment[:2], comment[2:].strip()
        if mark in ("#,", "#!"):
            entry.flags += filter(None, map(str.strip, rest.split(",")))
        elif mark in ("#.", "#:"):
            (entry.notes if mark == "#." else entry.sources).append(rest)
        else:
            entry.comments.append(comment)
    return entry
