"""The usable translations of one language. A broken file gives none, never an error."""

import contextlib
import hashlib
import json
import logging
import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from mixbook.engine import BadInput
from mixbook.files import write_whole
from mixbook.i18n.message import Message, placeholder_mismatch

GERMANIC_PLURAL = "n != 1"
#: The header that lists the pages which the translator has declared finished, or says `all`.
PUBLISHED = "X-Mixbook-Published"
ALL_PAGES = "all"

# Raise this when compile_catalogue changes, so that old cache files are passed over.
_CACHE_VERSION = 2


class Catalogue(NamedTuple):
    """`entries` maps a context to its English text, English plural and translated forms."""

    plural_formula: str
    entries: dict[str, list[str]]
    published: Sequence[str] = ()

    def translates(self, message: Message) -> bool:
        """Whether it has this message, made from today's English."""
        entry = self.entries.get(message.context)
        return entry is not None and entry[0] == message.text and entry[1] == message.plural


EMPTY = Catalogue(GERMANIC_PLURAL, {})


def load_catalogue(path: Path) -> Catalogue:
    """Parsing takes longer than the rest of a page, so the result is cached by content."""
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return EMPTY
    name = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]
    cached = user_cache_path("mixbook") / f"catalogue-{_CACHE_VERSION}-{name}.json"
    with contextlib.suppress(OSError, ValueError, TypeError):
        source, *parts = json.loads(cached.read_bytes())
        if source == digest:
            return Catalogue(*parts)
    try:
        catalogue = compile_catalogue(path)
    except BadInput as fault:
        logging.getLogger(__name__).warning(
            "%s:%s cannot be read, so its language shows in English. For the cause, run: "
            "mixbook locales check",
            path,
            fault.values["line"],
        )
        return EMPTY
    with contextlib.suppress(OSError):
        write_whole({cached: json.dumps([digest, *catalogue]).encode()})
    return catalogue


def compile_catalogue(path: Path) -> Catalogue:
    """Raises BadInput if the file cannot be read."""
    from mixbook.i18n.poreader import read_po

    po = read_po(path)
    count, formula = po.plural_rule() or (0, GERMANIC_PLURAL)
    entries = {}
    for entry in po.entries:
        message, forms = entry.message, entry.forms
        if (
            not (entry.fuzzy or entry.obsolete)
            and len(forms) == (count if message.plural else 1)
            and all(form.strip() and not any(placeholder_mismatch(message, form)) for form in forms)
        ):
            composed = (unicodedata.normalize("NFC", form) for form in forms)
            entries[message.context] = [message.text, message.plural, *composed]
    return Catalogue(formula, entries, po.get(PUBLISHED).replace(",", " ").split())
