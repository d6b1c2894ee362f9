"""The key to the three kinds of rule."""

from collections import Counter

from htpy import Node

from mixbook.book.rules import Kind, all_rules
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


def figure(t: Translator) -> Node:
    count = Counter(rule.kind for rule in all_rules().values())
    meanings: dict[Kind, str] = {
        "original": t.plural(
            "kinds.original",
            "{n} rule is the game maker’s, retold in our words.",
            "{n} rules are the game makers’, retold in our words.",
            count["original"],
        ),
        "reading": t.plural(
            "kinds.reading",
            "In {n} place the original can be read in several ways. We chose one, and say why.",
            "In {n} places the original can be read in several ways. We chose one, and say why.",
            count["reading"],
        ),
        "house": t.plural(
            "kinds.house",
            "{n} rule is our own, mostly where the original is silent. All cards are ours too.",
            "{n} rules are our own, mostly where the original is silent. All cards are ours too.",
            count["house"],
        ),
    }
    rows = [h.div[h.dt[kit.kind_badge(kind, t)], h.dd[text]] for kind, text in meanings.items()]
    return [h.h2[t("kinds.title", "Whose rule is it?")], h.dl(".kinds")[rows]]
