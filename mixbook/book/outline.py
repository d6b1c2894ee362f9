"""What is on each page, as `mixbook notebooks` has compiled it from a run of the notebooks."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias

from mixbook.book.exercises import exercise
from mixbook.book.pages import notebook_folders
from mixbook.book.rules import Rule, additions_to, rule

OUTLINE = "outline.json"

BlockKind: TypeAlias = Literal["say", "rule", "show", "play", "lesson"]

# Cells with this tag are for readers in JupyterLab; the web and static editions leave them out.
LAB_ONLY = "lab-only"
# The Markdown cell with this tag ends a chapter's path. Each one before it begins a step.
RULEBOOK = "rulebook"
# A step whose Markdown cell has this tag is not needed to play.
DEEPER = "deeper"
# The line of the outline that counts a chapter's other steps.
SHORT = "short"


class Block(NamedTuple):
    """One call in a notebook: `page.rule(ID)` is Block("rule", ID)."""

    kind: BlockKind
    name: str

    @property
    def anchor(self) -> str:
        return self.name if self.kind == "rule" else f"{self.kind}-{self.name}"

    @property
    def is_activity(self) -> bool:
        return self.kind in ("play", "lesson")


class Step(NamedTuple):
    """An exercise on a chapter's path."""

    exercise: str
    deeper: bool


@cache
def blocks_of(page_id: str) -> tuple[Block, ...]:
    """The steps of one lesson count as that lesson."""
    blocks = (
        Block("lesson", exercise(name).lesson) if kind in ("step", DEEPER) else Block(kind, name)
        for kind, name in _outline().get(page_id, ())
        if kind != SHORT
    )
    return tuple(dict.fromkeys(blocks))


def steps_of(page_id: str) -> list[Step]:
    lines = _outline().get(page_id, ())
    return [Step(name, kind == DEEPER) for kind, name in lines if kind in ("step", DEEPER)]


def short_steps(page_id: str) -> int:
    """How many of the page's steps are needed to play, with or without an exercise."""
    return sum(int(count) for kind, count in _outline().get(page_id, ()) if kind == SHORT)


def rules_on(page_id: str) -> list[Rule]:
    """The page's rules in order, each followed by our additions to it."""
    named = (block.name for block in blocks_of(page_id) if block.kind == "rule")
    return [shown for name in named for shown in (rule(name), *additions_to(name))]


def page_of(rule_id: str) -> str | None:
    return page_with(Block("rule", rule(rule_id).about or rule_id))


def page_with(block: Block) -> str | None:
    """None until a notebook shows it."""
    return _pages_by_block().get(block)


@cache
def _outline() -> Mapping[str, list[list[Any]]]:
    files = (file for folder in notebook_folders() for file in folder.glob(OUTLINE))
    pages = (page for file in files for page in json.loads(file.read_bytes()).items())
    return {page: [line.split() for line in lines] for page, lines in pages}


@cache
def _pages_by_block() -> Mapping[Block, str]:
    return {block: page_id for page_id in _outline() for block in blocks_of(page_id)}
