"""Every reading and house rule, and for a switchable reading, where its options part."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from htpy import Node

from mixbook.book.rules import Rule
from mixbook.engine import Event, RuleViolation
from mixbook.engine.record import AnyPlay
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.errors import explain
from mixbook.render.links import rule_href
from mixbook.render.phases import by_phase, rules_in_order


class Contrast(NamedTuple):
    """The same moves from the same position, which are played under each option of a reading."""

    position: str
    start: Callable[[str], AnyPlay]
    #: Each move's text, and how it is told.
    moves: Mapping[str, str]
    #: What came of a move, in words and as a picture.
    result: Callable[[AnyPlay, Sequence[Event]], tuple[str, Node]]


def figure(t: Translator) -> Node:
    ours = [rule for rule in rules_in_order() if rule.kind != "original"]
    kinds = t(
        "open.kinds",
        "A reading is our choice where the original can be understood in several ways. "
        "A house rule is our own invention where it says nothing, or where we say that we depart "
        "from it. Neither is the author’s, so feel free to agree on something else.",
    )
    return h.div(".open-questions")[
        h.p[kinds],
        h.h2[t("open.switches", "Rules that you can switch")],
        h.p[
            t(
                "open.switches.about",
                "Choose these in a game’s settings. To show the difference, the book plays the "
                "same moves from the same position under each option.",
            )
        ],
        [_switch(rule, t) for rule in ours if rule.setting],
        h.h2[t("open.all", "All readings and house rules")],
        by_phase(ours, lambda rules: [_entry(rule, t) for rule in rules], t, unfolded=True),
    ]


def _entry(rule: Rule, t: Translator) -> Node:
    facts = (
        (t("rule.departure", "We depart from the original"), rule.part("departure", t)),
        (t("rule.missing", "What is missing"), rule.part("missing", t)),
        (t("rule.others", "Other readings"), rule.part("others", t)),
        (t("rule.reason", "Why we read it this way"), rule.part("reason", t)),
        (t("rule.basis", "What we went by"), rule.part("basis", t)),
    )
    return h.article(class_=["rule", rule.kind])[
        _head(rule, h.h4, t),
        kit.paragraphs(rule.text(t)),
        [h.p(".remark")[h.b[name, ":"], " ", fact] for name, fact in facts if fact],
    ]


def _head(rule: Rule, heading: h.Element, t: Translator) -> Node:
    return h.div(".rule-head")[
        heading[h.a(href=rule_href(rule.id, t))[rule.title(t)]], kit.kind_badge(rule.kind, t)
    ]


def _switch(reading: Rule, t: Translator) -> Node:
    contrast = plugins()[reading.game].contrasts(t).get(reading.id)
    options = sorted(reading.options, key=lambda option: option != reading.default)
    return h.article(class_=["rule", reading.kind], data_part=reading.game)[
        _head(reading, h.h3, t),
        h.p[contrast.position] if contrast else None,
        h.div(".options")[[_option(reading, option, contrast, t) for option in options]],
    ]


def _option(reading: Rule, option: str, contrast: Contrast | None, t: Translator) -> Node:
    caption = (
        t("open.default", "As this book plays it")
        if option == reading.default
        else t("open.alternative", "Another way to play it")
    )
    return h.div[
        h.p(".caption")[caption],
        h.p[reading.text(t, {reading.setting or "": option})],
        list(_tried(contrast, contrast.start(option), t)) if contrast else None,
    ]


def _tried(contrast: Contrast, play: AnyPlay, t: Translator) -> Iterator[Node]:
    for move, told in contrast.moves.items():
        try:
            words, picture = contrast.result(play, play.move(move))
        except RuleViolation as refusal:
            refused = t("open.refused", "Not allowed: {why}", why=explain(refusal, t))
            yield kit.notice("bad", h.b[told], " ", refused)
        else:
            yield [kit.notice("good", h.b[told], words and f" {words}"), picture]
