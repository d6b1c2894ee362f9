"""Finds what is wrong with a catalogue. Each fault is a BadInput with a `line`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mixbook.engine import BadInput
from mixbook.i18n.message import Message, placeholder_mismatch
from mixbook.i18n.pofile import Entry, PoFile
from mixbook.i18n.poreader import charsets, read_po


def check_catalogue(messages: Sequence[Message], path: Path) -> list[BadInput]:
    """Check a translation; of a `.pot` template, only that it is up to date."""
    try:
        po = read_po(path)
    except BadInput as fault:
        return [fault]
    faults = list(_coverage_faults(messages, po))
    if path.suffix == ".po":
        faults += _header_faults(po, path.read_bytes())
        rule = po.plural_rule()
        for entry in po.entries:
            if not entry.obsolete:
                faults += _entry_faults(entry, rule[0] if rule else None)
    return sorted(faults, key=lambda fault: fault.values["line"])


def _header_faults(po: PoFile, content: bytes) -> Iterator[BadInput]:
    lines = content.replace(b"\0", b"").splitlines()

    def line_of(field: bytes) -> int:
        return next((number for number, line in enumerate(lines, 1) if field in line), 1)

    found = charsets(content)
    if not found.declared:
        yield BadInput("catalogue.no-charset", line=line_of(b"Content-Type"))
    if not found.agree:
        yield BadInput("catalogue.wrong-charset", line=line_of(b"Content-Type"), **found._asdict())
    if not po.plural_rule():
        yield BadInput("catalogue.no-plural-rule", line=line_of(b"Plural-Forms"))


def _coverage_faults(messages: Sequence[Message], po: PoFile) -> Iterator[BadInput]:
    current = {message.context: message for message in messages}
    seen = set()
    for entry in po.entries:
        if entry.obsolete:
            continue
        found = entry.message
        if found.context in seen:
            yield _fault("catalogue.twice", entry)
        elif current.get(found.context) != found:
            yield _fault("catalogue.stale", entry)
        seen.add(found.context)
    for context in sorted(current.keys() - seen):
        yield BadInput("catalogue.absent", line=1, entry=context)


def _entry_faults(entry: Entry, form_count: int | None) -> Iterator[BadInput]:
    message, forms = entry.message, entry.forms
    if not all(form.strip() for form in forms):
        yield _fault("catalogue.untranslated", entry)
        return
    if entry.fuzzy:
        yield _fault("catalogue.fuzzy", entry)
    if message.plural and form_count and len(forms) != form_count:
        yield _fault("catalogue.plural-count", entry, found=len(forms), expected=form_count)
    mismatches = [placeholder_mismatch(message, form) for form in forms]
    for name in sorted(set().union(*(unknown for _, unknown in mismatches))):
        yield _fault("catalogue.unknown-placeholder", entry, name=f"{{{name}}}")
    for name in sorted(set().union(*(missing for missing, _ in mismatches))):
        yield _fault("catalogue.missing-placeholder", entry, name=f"{{{name}}}")


def _fault(reason: str, entry: Entry, **values: object) -> BadInput:
    return BadInput(
        reason, line=entry.line, entry=entry.message.context or entry.message.text, **values
    )
