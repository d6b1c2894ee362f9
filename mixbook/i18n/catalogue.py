"""The usable translations of one language. A broken file gives none, never an error."""

import contextlib
import hashlib
import json
import logging
import os
import unicodedata
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from mixbook.engine import BadInput
from mixbook.files import write_whole
from mixbook.i18n.message import placeholder_mismatch

GERMANIC_PLURAL = "n != 1"

# Raise this when _compile changes, so that old cache files are passed over.
_CACHE_VERSION = 1


class Catalogue(NamedTuple):
    """`entries` maps a context to its English text, English plural and translated forms."""

    plural_formula: str
    entries: dict[str, list[str]]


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
        source, formula, entries = json.loads(cached.read_bytes())
        if source == digest:
            return Catalogue(formula, entries)
    try:
        catalogue = _compile(path)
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


def _compile(path: Path) -> Catalogue:
    from mixbook.i18n.pofile import forms_of, message_of, plural_rule, read_po

    po = read_po(path)
    count, formula = plural_rule(po) or (0, GERMANIC_PLURAL)
    entries = {}
    for entry in po:
        message, forms = message_of(entry), forms_of(entry)
        usable = (
            not (entry.fuzzy or entry.obsolete)
            and len(forms) == (count if message.plural else 1)
            and all(form.strip() and not any(placeholder_mismatch(message, form)) for form in forms)
        )
        if usable and forms:
            composed = (unicodedata.normalize("NFC", form) for form in forms)
            entries[message.context] = [message.text, message.plural, *composed]
    return Catalogue(formula, entries)
