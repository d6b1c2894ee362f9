"""A gettext catalogue in memory, with all that translators and their tools put in it."""

import gettext
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mixbook.i18n.message import Message

FUZZY = "fuzzy"
ESCAPES = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))

_ESCAPED = str.maketrans({character: f"\\{letter}" for letter, character in ESCAPES.items()})
_PLURAL_FORMS = re.compile(r"\s*nplurals\s*=\s*([1-6])\s*;\s*plural\s*=\s*([^;]+);?\s*")
_WIDTH = 100
_PIECE = re.compile(rf"[^\n]{{0,{_WIDTH - 8}}}(?:\n|\Z)|[^\n]{{1,{_WIDTH - 8}}} |[^\n ]+ ?")


@dataclass(slots=True)
class Entry:
    """`comments` are whole lines of the translator's; `notes` and `sources` are ours."""

    message: Message
    forms: list[str]
    comments: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    #: The English from which a fuzzy translation was made.
    previous: Message | None = None
    obsolete: bool = False
    line: int = 1

    @property
    def fuzzy(self) -> bool:
        return FUZZY in self.flags


@dataclass(slots=True)
class PoFile:
    header: Entry = field(default_factory=lambda: Entry(Message("", ""), [""]))
    entries: list[Entry] = field(default_factory=list)

    def get(self, name: str) -> str:
        """A field of the header."""
        found = re.search(_field(name), self.header.forms[0])
        return found[1].strip() if found else ""

    def set(self, name: str, value: str) -> None:
        line, text = f"{name}: {value}", self.header.forms[0]
        text, replaced = re.subn(_field(name), lambda _: line, text)
        self.header.forms = [text if replaced else f"{text.rstrip()}\n{line}\n".lstrip()]

    def plural_rule(self) -> tuple[int, str] | None:
        """The number of plural forms and the formula that picks one; None if unfilled or wrong."""
        found = _PLURAL_FORMS.fullmatch(self.get("Plural-Forms"))
        if not found:
            return None
        count, formula = int(found[1]), found[2]
        try:
            pick = gettext.c2py(formula)
            return (count, formula) if all(0 <= pick(n) < count for n in range(200)) else None
        except (ValueError, ZeroDivisionError):
            return None

    def to_bytes(self) -> bytes:
        blocks = ("\n".join(_lines(entry)) for entry in (self.header, *self.entries))
        return ("\n\n".join(blocks) + "\n").encode()


def _field(name: str) -> str:
    return rf"(?im)^{re.escape(name)}:(.*)"


def _lines(entry: Entry) -> Iterator[str]:
    yield from entry.comments
    yield from (f"#. {note}" for note in entry.notes)
    yield from (f"#: {source}" for source in entry.sources)
    if entry.flags:
        yield f"#, {', '.join(entry.flags)}"
    if entry.previous:
        yield from _message(entry.previous, "#~| " if entry.obsolete else "#| ")
    margin = "#~ " if entry.obsolete else ""
    yield from _message(entry.message, margin)
    for index, form in enumerate(entry.forms):
        yield from _string(f"msgstr[{index}]" if entry.message.plural else "msgstr", form, margin)


def _message(message: Message, margin: str) -> Iterator[str]:
    if message.context:
        yield from _string("msgctxt", message.context, margin)
    yield from _string("msgid", message.text, margin)
    if message.plural:
        yield from _string("msgid_plural", message.plural, margin)


def _string(keyword: str, text: str, margin: str) -> Iterator[str]:
    pieces = [f'"{piece.translate(_ESCAPED)}"' for piece in _PIECE.findall(text) if piece]
    yield f"{margin}{keyword} " + (pieces.pop() if len(pieces) == 1 else '""')
    yield from (margin + piece for piece in pieces)
