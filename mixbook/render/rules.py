"""A rule as the reader sees it: its text, whose it is, and where it comes from."""

from collections.abc import Sequence

from htpy import Node

from mixbook.book.exercises import Exercise, exercises_for
from mixbook.book.glossary import Term
from mixbook.book.originals import documents
from mixbook.book.rules import Readings, Rule, additions_to
from mixbook.i18n import ENGLISH, Translator, language_name, translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.lesson import exercise_href
from mixbook.render.links import rule_href
from mixbook.render.originals import passage
from mixbook.render.terms import Matches, explained, highlighted, no_matches, terms_in_chapter


def rule_with_additions(rule: Rule, t: Translator, *, parallel: bool = False) -> Node:
    """An original rule and, beneath it, our readings and house rules that complete it."""
    return h.div(".rule-group")[
        [
            rule_card(shown, t, parallel=parallel, terms=terms_in_chapter(shown, t))
            for shown in (rule, *additions_to(rule.id))
        ]
    ]


def rule_card(
    rule: Rule,
    t: Translator,
    *,
    parallel: bool = False,
    readings: Readings | None = None,
    anchored: bool = True,
    terms: Sequence[Term] = (),
    matches: Matches = no_matches,
    more: Node = None,
) -> h.Element:
    """`parallel` adds our retelling in the original's language, for the side-by-side switch.

    `terms` explain themselves in the text, `matches` are highlighted, and `more` follows the text.
    Away from its chapter, a rule is not `anchored`, and even an original one wears its badge.
    """
    text = explained(rule.text(t, readings), terms, rule.id, t, matches)
    return h.article(id=rule.id if anchored else None, class_=["rule", rule.kind])[
        h.div(".rule-head")[
            h.h3[highlighted(rule.title(t), matches)],
            (rule.kind != "original" or not anchored) and kit.kind_badge(rule.kind, t),
            rule.later and _later_badge(t),
        ],
        h.div(".rule-body")[
            h.div(".rule-text")[text, _remarks(rule, t)],
            parallel and _retelling(rule, t, readings),
            passage(rule, t),
        ],
        more,
        _exercise_link(rule, t),
        h.details(".rule-source")[
            h.summary[source_line(rule, t)], h.div[_background(rule, t, readings)]
        ],
    ]


def source_line(rule: Rule, t: Translator) -> str:
    """The rule's kind, and the document and lines that it rests on."""
    kind = kit.kind_name(rule.kind, t)
    if rule.game not in documents():
        return kind
    if not rule.lines:
        return t("rule.source.none", "{kind} · not in the original", kind=kind)
    document = t.say(documents()[rule.game].messages["name"])
    lines = ", ".join(f"{a}–{b}" if a != b else str(a) for a, b in rule.lines)
    count = sum(last - first + 1 for first, last in rule.lines)
    values = {"kind": kind, "document": document, "lines": lines}
    if "departure" in rule.messages:
        return t.plural(
            "rule.source.departs",
            "{kind} · departs from line {lines} of the original",
            "{kind} · departs from lines {lines} of the original",
            count,
            **values,
        )
    if rule.kind == "house":
        return t.plural(
            "rule.source.gap",
            "{kind} · fills a gap at line {lines} of the original",
            "{kind} · fills a gap at lines {lines} of the original",
            count,
            **values,
        )
    return t.plural(
        "rule.source.lines",
        "{kind} · {document}, line {lines}",
        "{kind} · {document}, lines {lines}",
        count,
        **values,
    )


def _exercise_link(rule: Rule, t: Translator) -> Node:
    exercises = exercises_to_try(rule)
    if not exercises:
        return None
    label = t("rule.try.label", "Try it: {exercise}", exercise=exercises[0].title(t))
    return h.a(".rule-try", href=exercise_href(exercises[0], t), aria_label=label)[
        t("rule.try", "Try it")
    ]


def exercises_to_try(rule: Rule) -> list[Exercise]:
    """The rule's own exercises, or else those of the original that it completes."""
    return exercises_for(rule.id) or (exercises_for(rule.about) if rule.about else [])


def _later_badge(t: Translator) -> Node:
    return h.span(".badge.later")[t("rule.later", "Later change, 2013")]


def _remarks(rule: Rule, t: Translator) -> Node:
    change, silent = rule.part("change", t), rule.part("silent", t)
    departure = rule.part("departure", t)
    departs = t("rule.departure", "We depart from the original")
    return [
        departure and h.p(".remark")[h.b[departs, ":"], " ", departure],
        change and h.p(".remark")[_later_badge(t), " ", change],
        silent and h.p(".remark")[h.b[t("rule.silent", "Not in the original:")], " ", silent],
    ]


def _retelling(rule: Rule, t: Translator, readings: Readings | None) -> Node:
    original = documents()[rule.game].language if rule.game in documents() else ENGLISH
    if t.language == original == ENGLISH:
        return None
    other = translator(ENGLISH if t.language == original else original)
    language = language_name(other.language, spoken=t.language)
    return h.div(".retelling")[
        h.p(".caption")[
            t("rule.retelling", "{language}: our retelling, not a quotation", language=language)
        ],
        h.div(other.attributes)[
            h.p[h.b[rule.title(other)]], kit.paragraphs(rule.text(other, readings))
        ],
    ]


def _background(rule: Rule, t: Translator, readings: Readings | None) -> Node:
    in_force = rule.text(t, readings)
    switchable = [rule.text(t, {rule.setting or "": option}) for option in rule.options]
    facts: list[tuple[str, Node]] = [
        (t("rule.others", "Other readings"), rule.part("others", t)),
        (t("rule.reason", "Why we read it this way"), rule.part("reason", t)),
        (
            t("rule.switch", "In the game’s settings you can choose this instead"),
            [h.p[text] for text in switchable if text != in_force],
        ),
        (t("rule.missing", "What is missing"), rule.part("missing", t)),
        (t("rule.basis", "What we went by"), rule.part("basis", t)),
        (t("rule.related", "Related rules"), [kit.rule_link(other, t) for other in rule.related]),
    ]
    return [
        h.dl[[[h.dt[name], h.dd[fact]] for name, fact in facts if fact]],
        h.a(".rule-link", href=rule_href(rule.id, t))[h.span[t("rule.link", "Link to this rule")]],
    ]
