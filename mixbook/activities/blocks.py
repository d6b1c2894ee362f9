"""Turns the names in a notebook into activities and HTML."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from htpy import Node

from mixbook.activities import lesson
from mixbook.activities.base import Activity
from mixbook.activities.explorer import Explorer
from mixbook.activities.progress import Overview
from mixbook.book.lookup import look_up
from mixbook.book.outline import Block, blocks_of
from mixbook.book.rules import rule
from mixbook.i18n import Translator
from mixbook.plugins import Plugin, plugin_of, plugins
from mixbook.render import aids, faq, glossary, kinds, open_questions, originals, reference
from mixbook.render import tags as h
from mixbook.render.prose import prose
from mixbook.render.rules import rule_with_additions

T = TypeVar("T")

_ACTIVITIES: Mapping[str, Callable[[], Activity]] = {"explorer": Explorer, "progress": Overview}
_FIGURES: Mapping[str, Callable[[Translator], Node]] = {
    "aids": aids.figure,
    "faq": faq.figure,
    "glossary": glossary.figure,
    "kinds": kinds.figure,
    "open-questions": open_questions.figure,
    "originals": originals.figure,
    "reference": reference.figure,
}


def create_activity(block: Block) -> Activity:
    if block.kind == "lesson":
        return lesson.create(block.name)
    return _named(block.name, _ACTIVITIES, lambda game: game.activities())()


def activity_titles(page_id: str, t: Translator) -> list[tuple[Block, str]]:
    return [(b, create_activity(b).title(t)) for b in blocks_of(page_id) if b.is_activity]


def draw_text_block(block: Block, t: Translator, *, parallel: bool = False) -> Node:
    """A block that needs no kernel."""
    if block.kind == "rule":
        return rule_with_additions(rule(block.name), t, parallel=parallel)
    if block.kind == "say":
        return h.div(".prose", id=block.anchor)[prose(block.name, t)]
    figure = _named(block.name, _FIGURES, lambda game: game.figures())
    return h.div(".figure", id=block.anchor)[figure(t)]


def _named(name: str, shared: Mapping[str, T], of_game: Callable[[Plugin], Mapping[str, T]]) -> T:
    """Other games are loaded only to suggest a name."""
    game = plugin_of(name)
    known = of_game(game) if game else shared
    if name not in known:
        known = {**shared, **{n: v for one in plugins().values() for n, v in of_game(one).items()}}
    return look_up(name, known)
