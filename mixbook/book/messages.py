"""Every message of the book in reading order, with what a translator should know about it.

A chapter's own texts are placed by its outline. For the rest, and for what the placeholders hold,
each `texts` folder has a `translating.toml`; docs/translating.md explains it.
"""

import os
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mixbook import paths
from mixbook.book import texts
from mixbook.book.cells import cell_message, markdown_cells
from mixbook.book.exercises import all_exercises
from mixbook.book.numbers import numbers_of
from mixbook.book.outline import Block, blocks_of
from mixbook.book.pages import HOME, START, all_pages
from mixbook.book.rules import additions_to
from mixbook.i18n import Message
from mixbook.i18n.extract import messages_in
from mixbook.i18n.message import Note, fill, placeholders
from mixbook.plugins import Plugin, plugins

UNEXPLAINED = "see the source"


class _Use(NamedTuple):
    """`rank` orders the messages within a page: its frame, its own texts, then its games."""

    message: Message
    owner: str
    source: str
    pages: tuple[str, ...]
    where: str
    rank: tuple[int, int]


def all_messages(game: Plugin | None = None) -> list[Message]:
    """Those of the book with its own games, or those that another game adds."""
    return [note.message for note in all_notes(game)]


@cache
def all_notes(game: Plugin | None = None) -> tuple[Note, ...]:
    owners = [game.id] if game else ["", *(one.id for one in plugins().values() if one.built_in)]
    order = list(all_pages())
    found = [
        use for owner in owners for use in (*_in_cells(owner), *_in_data(owner), *_in_code(owner))
    ]
    found.sort(key=lambda use: (order.index(use.pages[0]) if use.pages else len(order), use.rank))
    by_context: dict[str, list[_Use]] = {}
    for use in found:
        uses = by_context.setdefault(use.message.context, [use])
        if uses[0].message != use.message:
            raise ValueError(f"the context {use.message.context!r} names two different messages")
        uses.append(use)
    return tuple(map(_note, by_context.values()))


def _in_code(owner: str) -> Iterator[_Use]:
    folder = _folder(owner)
    others = [_folder(other) for other in plugins() if other != owner]
    for path in sorted(folder.rglob("*.py"), key=Path.as_posix):
        if owner or not any(map(path.is_relative_to, others)):
            yield from (_by_source(message, owner, path) for message in messages_in(path))


def _in_cells(owner: str) -> Iterator[_Use]:
    for page in (START, *all_pages().values()):
        if (page.part if page.part in plugins() else "") == owner:
            where = "A Markdown cell; keep its marks and the addresses of its links"
            pages = () if page is START else (page.id,)
            source = os.path.relpath(page.notebook, _folder(owner))
            for cell in markdown_cells(page):
                yield _Use(cell_message(page.id, cell), owner, source, pages, where, (1, -1))


def _in_data(owner: str) -> Iterator[_Use]:
    for sort in texts.sorts():
        for entry in (entry for entry in texts.load(sort).values() if entry.game == owner):
            for key, message in entry.messages.items():
                use = _by_source(message, owner, entry.path)
                if sort == "page":
                    # Titles are in every page's menu, and the home page has the summaries.
                    where = f"The {key} of the page {entry.id}"
                    use = use._replace(pages=tuple(all_pages()), where=where, rank=(0, 0))
                elif placed := _in_chapters().get((sort, entry.id)):
                    page, rank = placed
                    where = f"{use.where} ({key.replace('.', ' ')})"
                    use = use._replace(pages=(page, *use.pages), where=where, rank=(1, rank))
                yield use


@cache
def _in_chapters() -> Mapping[tuple[str, str], tuple[str, int]]:
    """The page that shows a text, and its place in the book, by its sort and id."""
    shown = ((key, page) for page in all_pages() for b in blocks_of(page) for key in _texts_in(b))
    blurbs = ((("prose", f"{game}.blurb"), HOME) for game in plugins())
    return {key: (page, rank) for rank, (key, page) in reversed([*enumerate([*blurbs, *shown])])}


def _texts_in(block: Block) -> list[tuple[str, str]]:
    if block.kind == "rule":
        return [("rule", name) for name in (block.name, *(r.id for r in additions_to(block.name)))]
    if block.kind == "lesson":
        exercises = (x for x in all_exercises().values() if x.lesson == block.name)
        return [("lesson", block.name), *(("exercise", x.id) for x in exercises)]
    return [("prose", block.name)] if block.kind == "say" else []


def _by_source(message: Message, owner: str, path: Path) -> _Use:
    source = path.relative_to(_folder(owner)).as_posix()
    return _Use(message, owner, source, *_shown(owner, source))


@cache
def _shown(owner: str, source: str) -> tuple[tuple[str, ...], str, tuple[int, int]]:
    """By the longest start of the path that the guide lists; else on all of the owner's pages."""
    listed: Mapping[str, list[str]] = _guide(owner).get("shown", {})
    start = max(filter(source.startswith, listed), key=len, default=None)
    if start is None:
        own = (page.id for page in all_pages().values() if owner in ("", page.part))
        return tuple(own), "On the page", (2, len(listed))
    patterns, where = listed[start]
    pages = (p for p in all_pages() if any(_fits(p, one, owner) for one in patterns.split()))
    return tuple(pages), where, (2 if owner else 0, list(listed).index(start) + 1)


def _fits(page: str, pattern: str, owner: str) -> bool:
    """A pattern names pages, or a kind of block with `KIND:`, or a block with `KIND:NAME`."""
    blocks = (
        b
        for b in blocks_of(page)
        if owner in ("", all_pages()[page].part) or b.name.startswith(owner)
    )
    names = (page, *(name for b in blocks for name in (f"{b.kind}:", f"{b.kind}:{b.name}")))
    return any(fnmatchcase(name, pattern) for name in names)


def _note(uses: list[_Use]) -> Note:
    first = uses[0]
    message, pages = first.message, tuple(dict.fromkeys(p for use in uses for p in use.pages))
    lines = [f"{first.where}. First on: {pages[0]}" if pages else f"{first.where}."]
    english = message.plural or message.text
    names = sorted(
        placeholders(message.text + message.plural),
        key=lambda name: (english.find(f"{{{name}}}"), name),
    )
    held = {name: _held(name, first) for name in names}
    lines += (f"{{{name}}}: {meaning}" for name, (meaning, _) in held.items())
    if held:
        examples = {name: example for name, (_, example) in held.items()}
        told = (fill(line, examples) for line in english.splitlines() if placeholders(line))
        lines.append(f"Example: {' … '.join(told) or fill(message.text, examples)}")
    found = (_folder(use.owner).relative_to(_top(use.owner)) / use.source for use in uses)
    folders = (Path(os.path.normpath(path)) for path in found)
    return Note(message, tuple(lines), tuple(dict.fromkeys(map(Path.as_posix, folders))), pages)


def _held(name: str, use: _Use) -> tuple[str, object]:
    """What a placeholder stands for, and an example."""
    guide, context = _guide(use.owner), use.message.context
    known = {**_guide("").get("placeholders", {}), **guide.get("placeholders", {})}
    exceptions = guide.get("exceptions", {}).items()
    found = [
        table[name] for start, table in exceptions if name in table and context.startswith(start)
    ]
    fixed = numbers_of(use.owner).get(name)
    if not found and fixed is not None and (":" in context or name not in known):
        return "a number that the rules fix", fixed
    held = found[-1] if found else known.get(name, [UNEXPLAINED, f"{{{name}}}"])
    return (held[0], held[1]) if isinstance(held, list) else ("a number", held)


def _guide(owner: str) -> Mapping[str, Any]:
    entry = texts.load("translating").get(owner or "book")
    return entry.data if entry else {}


def _folder(owner: str) -> Path:
    return plugins()[owner].folder if owner else paths.PACKAGE


def _top(owner: str) -> Path:
    """References start here: at the checkout, or beside a plug-in's package."""
    return (paths.PACKAGE if not owner or plugins()[owner].built_in else _folder(owner)).parent
