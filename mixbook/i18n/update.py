"""Brings catalogues up to date with the English, and starts new ones."""

from collections.abc import Sequence
from pathlib import Path

import polib
from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural

from mixbook.engine import BadInput
from mixbook.files import write_whole
from mixbook.i18n.languages import ENGLISH, LANGUAGE_CODE, catalogue_path
from mixbook.i18n.message import Message, placeholders
from mixbook.i18n.pofile import forms_of, message_of, plural_rule, read_po

TEMPLATE = "mixbook.pot"

_HEADER = {
    "Project-Id-Version": "mixbook",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def write_template(messages: Sequence[Message], folder: Path) -> None:
    _save(_merged(polib.POFile(), messages), folder / TEMPLATE)


def update_catalogue(messages: Sequence[Message], path: Path) -> None:
    """Keep all work: changed English makes an entry fuzzy, dropped English makes it obsolete."""
    _save(_merged(read_po(path), messages), path)


def add_language(messages: Sequence[Message], code: str, folder: Path) -> Path:
    try:
        locale = Locale.parse(code.replace("-", "_")) if LANGUAGE_CODE.fullmatch(code) else None
    except (UnknownLocaleError, ValueError):
        locale = None
    if locale is None:
        raise BadInput("catalogue.unknown-language", code=code)
    if str(locale) == "no":
        # Norwegian in general means Bokmål here; a catalogue of its own would hide that one.
        locale = Locale("nb")
    path = catalogue_path(str(locale), folder)
    if path.exists() or str(locale) == ENGLISH:
        raise BadInput("catalogue.exists", code=str(locale))
    po = polib.POFile()
    po.metadata = {"Language": str(locale), "Plural-Forms": get_plural(locale).plural_forms}
    _save(_merged(po, messages), path)
    return path


def _merged(old: polib.POFile, messages: Sequence[Message]) -> polib.POFile:
    new = polib.POFile(wrapwidth=100, encoding="utf-8")
    new.header, new.metadata = old.header, {**old.metadata, **_HEADER}
    form_count = (plural_rule(old) or (2, ""))[0]
    # Live entries come last, so they win over obsolete ones with the same context.
    earlier = {entry.msgctxt: entry for entry in sorted(old, key=lambda e: not e.obsolete)}
    for message in messages:
        new.append(_entry(message, earlier.pop(message.context, None), form_count))
    for entry in earlier.values():
        if any(forms_of(entry)):
            entry.obsolete = True
            new.append(entry)
    return new


def _entry(message: Message, old: polib.POEntry | None, form_count: int) -> polib.POEntry:
    entry = polib.POEntry(msgctxt=message.context, msgid=message.text, msgid_plural=message.plural)
    forms = forms_of(old) if old else []
    if message.plural:
        entry.msgstr_plural = dict(enumerate(forms + [""] * (form_count - len(forms))))
    else:
        entry.msgstr = forms[0] if forms else ""
    if old:
        entry.tcomment = old.tcomment
        if any(forms) and (old.fuzzy or message_of(old) != message):
            entry.flags.append("fuzzy")
            entry.previous_msgid = old.previous_msgid if old.fuzzy else old.msgid
    if placeholders(message.text + message.plural):
        entry.flags.append("python-brace-format")
    return entry


def _save(po: polib.POFile, path: Path) -> None:
    write_whole({path: str(po).encode()})
