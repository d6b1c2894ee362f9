"""Examples of what people type into the search: situations for each rule, and other things.

They are never shown and are no translations, so each language keeps them in plain files beside its
catalogue. See docs/search.md.
"""

import json
import logging
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mixbook import paths
from mixbook.book import texts
from mixbook.book.numbers import numbers_of
from mixbook.book.rules import all_rules
from mixbook.engine import BadInput
from mixbook.i18n import ENGLISH
from mixbook.i18n.languages import catalogue_path, locales_folder
from mixbook.i18n.message import fill
from mixbook.i18n.poreader import read_bounded, read_po
from mixbook.plugins import plugins

FILE = "situations.txt"
OFF_TOPIC = "off-topic"
MAX_BYTES = 5_000_000

_HEADING = re.compile(r"\[\s*(\S*?)(?:\s+(\d{1,3})\s*/\s*(\d{1,3}))?\s*\]")
_IN_A_CATALOGUE = "situation:"


class Situation(NamedTuple):
    """`rule` is an id or `OFF_TOPIC`. The answer is in the rule's `sentence`, `out_of` so many."""

    text: str
    rule: str
    sentence: int = 0
    out_of: int = 0


def situations(language: str) -> list[Situation]:
    """Of a faulty file, what can be read. `mixbook locales check` names the faults."""
    found = [one for path in files(language) for one in read_situations(path)]
    if faults := [one for one in found if isinstance(one, BadInput)]:
        logging.getLogger(__name__).warning(
            "Part of %s's %s is passed over, from line %s. For the cause, run: "
            "mixbook locales check",
            language,
            FILE,
            faults[0].values["line"],
        )
    usable = (one for one in found if isinstance(one, Situation))
    return list(dict.fromkeys([*usable, *_from_messages(language)]))


def files(language: str) -> list[Path]:
    """A host's own folder adds to the book's, as does a game's."""
    found = (folder / language / FILE for folder in (paths.LOCALES, *_folders()))
    return list(dict.fromkeys(filter(Path.exists, found)))


def read_situations(path: Path) -> Iterator[Situation | BadInput]:
    """A fault has its `line`. The lines under a faulty heading are left out."""
    try:
        lines = _text(path).splitlines()
    except BadInput as fault:
        yield fault
        return
    under: Situation | None = None
    faulted = False
    for number, text in enumerate(map(str.strip, lines), 1):
        if not text or text.startswith("#"):
            continue
        if under and not text.startswith("["):
            yield under._replace(text=text)
        elif text.startswith("[") or not faulted:
            under = _heading(text)
            if faulted := under is None:
                yield BadInput("catalogue.heading", line=number)


def _heading(text: str) -> Situation | None:
    found = _HEADING.fullmatch(text)
    if not found or not (found[1] == OFF_TOPIC or found[1] in all_rules()):
        return None
    heading = Situation("", found[1], int(found[2] or 0), int(found[3] or 0))
    return heading if not found[2] or 1 <= heading.sentence <= heading.out_of else None


def _text(path: Path) -> str:
    content = read_bounded(path, MAX_BYTES)
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise BadInput(
            "catalogue.not-utf8", line=content.count(b"\n", 0, error.start) + 1
        ) from None
    return unicodedata.normalize("NFC", text).replace("\ufeff", "").rstrip("\x1a\0")


def _folders() -> list[Path]:
    added = (game.folder / "locales" for game in plugins().values() if not game.built_in)
    return [locales_folder(), *added]


def _from_messages(language: str) -> Iterator[Situation]:
    """A game's `texts/situation.toml`, and what catalogues hold for it, outdated or not."""
    if language == ENGLISH:
        told = [(one.id, one.messages["told"].text) for one in texts.load("situation").values()]
    else:
        told = [one for folder in _folders() for one in _told(catalogue_path(language, folder))]
    for rule_id, text in told:
        if rule := all_rules().get(rule_id):
            lines = map(str.strip, fill(text, defaultdict(str, numbers_of(rule.game))).splitlines())
            yield from (Situation(line, rule_id) for line in lines if line)


def _told(catalogue: Path) -> list[tuple[str, str]]:
    try:
        # Parsing is slow, and most catalogues have none. The zeros are those of UTF-16.
        if f'"{_IN_A_CATALOGUE}'.encode() not in catalogue.read_bytes().replace(b"\0", b""):
            return []
        entries = read_po(catalogue).entries
    except (OSError, BadInput):
        return []
    told = (entry for entry in entries if entry.message.context.startswith(_IN_A_CATALOGUE))
    return [(entry.message.context.split(":")[1], entry.forms[0]) for entry in told]
