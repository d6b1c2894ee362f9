"""What the explorer shows: the rules and cards that answer a question, or a list of rules."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from htpy import Node

from mixbook.book import cards
from mixbook.book.rules import Rule, gap_fillers, rule
from mixbook.book.search import Answer, gist
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import rule_href
from mixbook.render.phases import by_phase, place_of
from mixbook.render.rules import rule_card
from mixbook.render.terms import terms_in


class FoundCard(NamedTuple):
    """`lines` say what it does, and `whose` who made it."""

    href: str
    face: Node
    lines: Sequence[str]
    whose: str


def found_card(card_id: str, t: Translator) -> FoundCard:
    return plugins()[cards.game_of(card_id)].card(card_id, t)


def results(answer: Answer, t: Translator) -> Node:
    best, *others = _groups(answer.rules) or [[]]
    said = in_short(answer, t)
    first = bool(best) and _group(best, answer, t)
    faces = bool(answer.cards) and not answer.worked and _cards(answer.cards, t)
    return [
        bool(said) and _short_answer(said, answer, t),
        bool(answer.unknown) and h.p(".remark")[left_out(answer.unknown, t)],
        [faces, first] if answer.cards_first else [first, faces],
        bool(others) and h.p(".found-more")[t("explorer.others", "These may also help")],
        [_group(group, answer, t) for group in others],
    ]


def in_short(answer: Answer, t: Translator) -> str:
    """The answer in a sentence or two; nothing where the best rule is that short itself."""
    if answer.worked:
        return answer.worked.text
    return gist(answer.rules[0], answer.words, t) if answer.rules and not answer.cards_first else ""


def no_answer(t: Translator) -> h.Element:
    advice = t("explorer.none.advice", "Try other words, or name the game or a piece of it.")
    return kit.notice("warn", h.p[h.b[none_fits(t)], " ", advice])


def nearest(rules: Sequence[Rule], t: Translator) -> Node:
    return bool(rules) and [
        h.p(".found-more")[t("explorer.nearest", "The nearest rules")],
        h.div(".rule-list")[[kit.rule_link(one.id, t) for one in rules]],
    ]


def none_fits(t: Translator) -> str:
    return t("explorer.none", "No rule was found for that.")


def left_out(words: Sequence[str], t: Translator) -> str:
    """A hit on the rest of a question must not pass for an answer to all of it."""
    return t(
        "explorer.left-out",
        "The search skipped words that this book does not know: {words}.",
        words=t.join(words),
    )


def silence(ours: Rule, t: Translator) -> str:
    """Says that the original does not settle it, and so the rule is ours."""
    if ours.kind == "house":
        return t("explorer.silent", "The original is silent on this, so here is our house rule.")
    return t("explorer.unclear", "The original can be read in several ways. This is our reading.")


def rule_index(rules: Iterable[Rule], t: Translator, *, unfolded: bool = False) -> Node:
    def links(listed: list[Rule]) -> Node:
        return h.div(".rule-list")[[kit.rule_link(one.id, t) for one in listed]]

    return by_phase(rules, links, t, unfolded=unfolded)


def _short_answer(said: str, answer: Answer, t: Translator) -> Node:
    best = answer.rules[0]
    return h.div(".short-answer", data_part=best.game)[
        h.p[said, best.kind != "original" and [" ", kit.kind_badge(best.kind, t)]],
        answer.worked and answer.worked.picture,
    ]


def _groups(found: Sequence[Rule]) -> list[list[Rule]]:
    """Ours stay with the original that they complete, and a silent original gets its fillers."""
    groups: dict[str, list[Rule]] = {}
    shown: set[str] = set()
    for hit in found:
        for member in (hit, *([] if hit.about or hit.id in groups else gap_fillers(hit))):
            if member.id not in shown:
                shown.add(member.id)
                groups.setdefault(hit.about or hit.id, []).append(member)
    return list(groups.values())


def _group(members: Sequence[Rule], answer: Answer, t: Translator) -> Node:
    lead = members[0]
    matches = partial(answer.matches_in, language=t.language)
    return h.div(".found", data_part=lead.game)[
        h.a(".caption", href=rule_href(lead.id, t))[place_of(lead, t)],
        h.div(".rule-group")[
            [
                rule_card(
                    member,
                    t,
                    anchored=False,
                    terms=terms_in(member, t),
                    matches=matches,
                    more=member is answer.rules[0] and _related(member, members, t),
                )
                for member in members
            ]
        ],
        lead.kind != "original" and h.p(".remark")[silence(lead, t)],
    ]


def _related(best: Rule, shown: Sequence[Rule], t: Translator) -> Node:
    links = [kit.rule_link(other, t) for other in best.related if rule(other) not in shown]
    return (
        bool(links)
        and h.div(".related")[h.span(".caption")[t("rule.related", "Related rules")], links]
    )


def _cards(card_ids: Sequence[str], t: Translator) -> Node:
    found = (found_card(card_id, t) for card_id in card_ids)
    return h.div(".found-cards")[[h.a(href=card.href)[card.face] for card in found]]
