"""A chapter as a path of steps, one on the screen at a time, with its rulebook behind a switch."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from htpy import Node
from markupsafe import Markup

from mixbook.book.exercises import exercise
from mixbook.book.outline import DEEPER, RULEBOOK, Block, page_with, short_steps
from mixbook.book.pages import PageInfo, neighbours, pages_in
from mixbook.book.rules import rule
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import block_href, page_href, rule_href
from mixbook.render.plain import plain_text
from mixbook.web.parts import Part

_HEADING = re.compile(r"<h\d.*?</h\d>", re.DOTALL)
_WITHOUT_A_SCRIPT = "body.mixbook { --path: none; --rulebook: block }"


@dataclass
class Step:
    anchor: str
    deeper: bool
    parts: list[Part] = field(default_factory=list)

    @property
    def title(self) -> str:
        heading = _HEADING.search(self.parts[0].html)
        return plain_text(heading[0] if heading else self.parts[0].html).partition("\n")[0]

    @property
    def exercise(self) -> str | None:
        return next((part.about["step"] for part in self.parts if "step" in part.about), None)

    @property
    def boards(self) -> list[str]:
        lesson = [Block("lesson", exercise(self.exercise).lesson).anchor] if self.exercise else []
        return list(dict.fromkeys([*lesson, *(p.widget.anchor for p in self.parts if p.widget)]))


@dataclass
class Chapter:
    head: list[Part]
    steps: list[Step]
    rulebook: list[Part]

    @classmethod
    def of(cls, parts: Sequence[Part]) -> "Chapter | None":
        """None for a page that has no path."""
        chapter = cls([], [], [])
        for place, part in enumerate(parts):
            tags = part.cell.metadata.get("tags", ()) if part.cell else ()
            if RULEBOOK in tags:
                chapter.rulebook += parts[place:]
                return chapter if chapter.steps else None
            if part.cell:
                chapter.steps.append(Step(f"step-{part.cell.get('id', place)}", DEEPER in tags))
            (chapter.steps[-1].parts if chapter.steps else chapter.head).append(part)
        return None

    @property
    def for_reading(self) -> list[Part]:
        """Where nothing can be played, the rules come first."""
        parts = [*self.head, *self.rulebook, *(part for step in self.steps for part in step.parts)]
        return sorted(parts, key=lambda part: "turn" in part.about)


def draw_path(
    chapter: Chapter, page: PageInfo, draw: Callable[[Part], Node], t: Translator
) -> Node:
    """The steps of a lesson share its board, so the boards follow all of the steps' texts."""
    steps, first = chapter.steps, chapter.steps[0]
    widgets = [(part.widget.anchor, part) for step in steps for part in step.parts if part.widget]
    before, after = _around(page)
    test = Block("lesson", f"ready-{page.part}")
    to_test = block_href(test, t) if not after and page_with(test) else ""
    return [
        h.noscript[h.style[Markup(_WITHOUT_A_SCRIPT)]],
        map(draw, chapter.head),
        _bar(steps, before, after, t),
        [_text(step, draw, t, hidden=step is not first) for step in steps],
        [
            h.div(".path-board", data_board=name, hidden=name not in first.boards)[draw(part)]
            for name, part in widgets
        ],
        [_foot(step, steps, page, to_test, t, hidden=step is not first) for step in steps],
        h.div(f"#{RULEBOOK}")[map(draw, chapter.rulebook)],
    ]


def _around(page: PageInfo) -> tuple[int, int]:
    """How many steps of its game's short path come before this chapter, and how many after."""
    chapters = [chapter.id for chapter in pages_in(page.part)]
    if page.id not in chapters:
        return 0, 0
    counts, place = [short_steps(chapter) for chapter in chapters], chapters.index(page.id)
    return sum(counts[:place]), sum(counts[place + 1 :])


def _bar(steps: Sequence[Step], before: int, after: int, t: Translator) -> Node:
    def links(label: str, deeper: bool) -> Node:
        own = [h.li[h.a(href=f"#{s.anchor}")[s.title]] for s in steps if s.deeper == deeper]
        return bool(own) and [h.p(".caption")[label], h.ol[own]]

    def place(step: Step) -> str:
        peers = [other for other in steps if other.deeper == step.deeper]
        number, count = peers.index(step) + 1, len(peers)
        if step.deeper:
            return t("path.place.deeper", "Deeper: {number} of {count}", number=number, count=count)
        number, count = before + number, before + count + after
        return t("path.place", "Step {number} of {count}", number=number, count=count)

    return h.nav(".path-bar", aria_label=t("path.steps", "Steps"))[
        h.details(".menu.path-steps", name="menu")[
            h.summary[
                [h.span(data_step=s.anchor, hidden=s is not steps[0])[place(s)] for s in steps]
            ],
            h.div(".path-sheet")[
                links(t("path.enough", "Enough to play"), False), links(_go_deeper(t), True)
            ],
        ],
        h.a(".to-rulebook", href=f"#{RULEBOOK}")[t("path.rulebook", "Read the rules")],
        h.a(".to-path", href=f"#{steps[0].anchor}")[t("path.back", "Learn by playing")],
    ]


def _text(step: Step, draw: Callable[[Part], Node], t: Translator, *, hidden: bool) -> Node:
    chief = rule(exercise(step.exercise).rules[0]) if step.exercise else None
    return h.div(
        ".step",
        id=step.anchor,
        data_step=step.anchor,
        data_exercise=step.exercise,
        data_boards=" ".join(step.boards),
        tabindex="-1",
        hidden=hidden,
    )[
        h.a(".step-mark", href=rule_href(chief.id, t))[kit.kind_badge(chief.kind, t)]
        if chief and chief.kind != "original"
        else None,
        [draw(part) for part in step.parts if not part.widget],
    ]


def _foot(
    step: Step, steps: Sequence[Step], page: PageInfo, to_test: str, t: Translator, *, hidden: bool
) -> Node:
    later = [other for other in steps[steps.index(step) + 1 :] if other.deeper == step.deeper]
    deeper = [other for other in steps if other.deeper and not (step.deeper or later)]
    after = neighbours(page.id)[1]
    onward = f"#{later[0].anchor}" if later else page_href(after.id, t) if after else ""
    label = t("lesson.next", "Go on")
    ends = not (later or step.deeper)
    return h.div(".step-foot", data_step=step.anchor, hidden=hidden)[
        ends and to_test and h.a(".btn.quiet", href=to_test)[t("path.test", "Take the test")],
        [h.a(".btn.quiet", href=f"#{one.anchor}")[_go_deeper(t)] for one in deeper[:1]],
        onward
        and h.a(class_=["btn", "onward", not step.exercise and "primary"], href=onward)[label],
    ]


def _go_deeper(t: Translator) -> str:
    return t("path.deeper", "Go deeper")
