"""Brings catalogues up to date with the English, and starts new ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from babel.messages.plurals import get_plural

from mixbook.engine import BadInput
from mixbook.files import write_whole
from mixbook.i18n.languages import ENGLISH, catalogue_path, known_locale
from mixbook.i18n.message import Note, placeholders
from mixbook.i18n.pofile import FUZZY, Entry, PoFile
from mixbook.i18n.poreader import read_po

TEMPLATE = "mixbook.pot"

_BRACES = "python-brace-format"
_HEADER = {
    "Project-Id-Version": "mixbook",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def write_template(notes: Sequence[Note], folder: Path) -> None:
    write_whole({folder / TEMPLATE: _merged(PoFile(), notes).to_bytes()})


def update_catalogue(notes: Sequence[Note], path: Path) -> None:
    """Keep all work: changed English makes an entry fuzzy, dropped English makes it obsolete."""
    write_whole({path: _merged(read_po(path), notes).to_bytes()})


def add_language(notes: Sequence[Note], code: str, folder: Path) -> Path:
    locale = known_locale(code)
    if locale is None:
        raise BadInput("catalogue.unknown-language", code=code)
    # Norwegian in general means Bokmål here; a catalogue of its own would hide that one.
    language = "nb" if str(locale) == "no" else str(locale)
    path = catalogue_path(language, folder)
    if path.exists() or language == ENGLISH:
        raise BadInput("catalogue.exists", code=language)
    po = PoFile()
    po.set("Language", language)
    po.set("Plural-Forms", get_plural(language).plural_forms)
    write_whole({path: _merged(po, notes).to_bytes()})
    return path


def _merged(old: PoFile, notes: Sequence[Note]) -> PoFile:
    new = PoFile(old.header)
    for name, value in _HEADER.items():
        new.set(name, value)
    form_count = (old.plural_rule() or (2, ""))[0]
    earlier = defaultdict(list)
    for entry in old.entries:
        earlier[entry.message.context].append(entry)
    for note in notes:
        new.entries.append(_entry(note, earlier[note.message.context], form_count))
    live = {entry.message[:2]: entry for entry in new.entries}
    new.entries += _retired([entry for left in earlier.values() for entry in left], live)
    return new


def _entry(note: Note, candidates: list[Entry], form_count: int) -> Entry:
    """Takes the best of `candidates` out of the list, unless some of its work has no place."""
    message, blank = note.message, Entry(note.message, [])
    old = max(
        candidates or [blank],
        key=lambda e: (any(e.forms), e.message == message, not e.obsolete, not e.fuzzy),
    )
    count = max(form_count, len(old.forms)) if message.plural else 1
    forms = [*old.forms, *[""] * count][:count]
    if old is not blank and not any(old.forms[count:]):
        candidates.remove(old)
    flags, previous = [flag for flag in old.flags if flag != _BRACES], old.previous
    if any(forms) and old.message != message:
        previous = (old.fuzzy and previous) or old.message
        flags.insert(0, FUZZY)
    if placeholders(message.text + message.plural) and f"no-{_BRACES}" not in flags:
        flags.append(_BRACES)
    flags = list(dict.fromkeys(flags))
    return Entry(message, forms, [*old.comments], [*note.lines], [*note.sources], flags, previous)


def _retired(left: Sequence[Entry], taken: dict[tuple[str, str], Entry]) -> Iterator[Entry]:
    """gettext allows each context and text once, so a second translation becomes a comment."""
    for entry in left:
        key = entry.message[:2]
        if twin := taken.get(key):
            others = [form for form in entry.forms if form and form not in twin.forms]
            remarks = [f"# Also translated as: {' '.join(form.split())}" for form in others]
            twin.comments += [c for c in (*entry.comments, *remarks) if c not in twin.comments]
            twin.flags += [flag for flag in entry.flags if flag not in (FUZZY, *twin.flags)]
        elif any(entry.forms) or entry.comments:
            taken[key] = replace(entry, notes=[], sources=[], obsolete=True)
            yield taken[key]
