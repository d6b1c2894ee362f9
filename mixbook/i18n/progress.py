"""How far a translation has come, and which pages its translator has declared finished."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from mixbook.engine import BadInput
from mixbook.files import write_whole
from mixbook.i18n.catalogue import ALL_PAGES, PUBLISHED, Catalogue, compile_catalogue
from mixbook.i18n.message import Note
from mixbook.i18n.poreader import read_po


class Progress(NamedTuple):
    done: int
    total: int
    words_left: int


def needed_for(pages: Collection[str], notes: Sequence[Note]) -> list[Note]:
    """The messages that these pages show; with `all` among them, every message."""
    return [n for n in notes if ALL_PAGES in pages or any(page in pages for page in n.pages)]


def progress(notes: Sequence[Note], catalogue: Catalogue) -> Progress:
    left = [note.message for note in notes if not catalogue.translates(note.message)]
    words = sum(len(message.text.split()) for message in left)
    return Progress(len(notes) - len(left), len(notes), words)


def publish(pages: Sequence[str], notes: Sequence[Note], path: Path) -> None:
    """Take the draft mark off these pages, provided that nothing on them is left to translate."""
    catalogue = compile_catalogue(path)
    for page in pages:
        done, total, _ = progress(needed_for([page], notes), catalogue)
        if done < total:
            raise BadInput("catalogue.unfinished", page=page, n=total - done)
    listed = sorted({*catalogue.published, *pages})
    po = read_po(path)
    po.set(PUBLISHED, ALL_PAGES if ALL_PAGES in listed else " ".join(listed))
    po.set("Content-Type", "text/plain; charset=UTF-8")
    write_whole({path: po.to_bytes()})
