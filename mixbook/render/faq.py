"""The commonest question about each rule, with the rule as its answer."""

from htpy import Node

from mixbook.book.questions import questions_about
from mixbook.book.rules import Rule
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.phases import by_phase, rules_in_order


def figure(t: Translator) -> Node:
    return h.section(".faq")[
        h.h2[t("faq.title", "Questions that come up at the table")],
        by_phase(rules_in_order(), lambda rules: [_entry(rule, t) for rule in rules], t),
    ]


def _entry(rule: Rule, t: Translator) -> Node:
    question, *_ = questions_about(rule, t) or [rule.title(t)]
    return h.details[h.summary[question], kit.paragraphs(rule.text(t)), kit.rule_link(rule.id, t)]
