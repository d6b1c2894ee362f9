"""Marks in a rule's text: terms that explain themselves, and what a search matched."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from htpy import Node

from mixbook.book.glossary import Term, all_terms
from mixbook.book.outline import page_of, rules_on
from mixbook.book.rules import Rule
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.links import page_href

Matches: TypeAlias = Callable[[str], Sequence[tuple[int, int]]]

MOST_IN_A_RULE = 2
# A term that was explained is left plain in this many of the rules that follow.
RULES_OF_REST = 5


def no_matches(_text: str) -> Sequence[tuple[int, int]]:
    return ()


def terms_in(rule: Rule, t: Translator, without: Collection[Term] = ()) -> list[Term]:
    """The first few terms in a rule's text, but none that this very rule introduces."""
    found = {term.id: term for _, term in _occurrences(rule.text(t), rule.game, t)}
    fresh = [term for term in found.values() if term.rule != rule.id and term not in without]
    return fresh[:MOST_IN_A_RULE]


def terms_in_chapter(rule: Rule, t: Translator) -> list[Term]:
    page_id = page_of(rule.id)
    return _chapter_terms(page_id, t)[rule.id] if page_id else terms_in(rule, t)


def explained(
    text: str, terms: Sequence[Term], rule_id: str, t: Translator, matches: Matches = no_matches
) -> Node:
    """Paragraphs in which each term, where it first occurs, opens its definition."""
    waiting = {term.id for term in terms}

    def pieces(paragraph: str) -> Iterator[Node]:
        done = 0
        for found, term in _occurrences(paragraph, rule_id.partition(".")[0], t):
            if term.id in waiting:
                waiting.remove(term.id)
                yield highlighted(paragraph[done : found.start()], matches)
                yield h.button(".term", type="button", popovertarget=f"{rule_id}:{term.id}")[
                    highlighted(found[0], matches)
                ]
                done = found.end()
        yield highlighted(paragraph[done:], matches)

    paragraphs = [h.p[list(pieces(line))] for line in text.split("\n") if line.strip()]
    tips = [_tip(term, f"{rule_id}:{term.id}", t) for term in terms if term.id not in waiting]
    return [paragraphs, tips]


def highlighted(text: str, matches: Matches) -> Node:
    pieces: list[Node] = []
    done = 0
    for start, end in matches(text):
        if start >= done:
            pieces += [text[done:start], h.mark[text[start:end]]]
            done = end
    return [pieces, text[done:]]


def _tip(term: Term, name: str, t: Translator) -> Node:
    # `hidden` keeps it shut where `popover` is unknown or stripped, as in an untrusted notebook.
    return h.div(".term-tip", id=name, popover=True, hidden=True)[
        h.a(href=page_href("glossary", t, term.anchor))[term.name(t)], " ", term.definition(t)
    ]


@lru_cache(maxsize=64)
def _chapter_terms(page_id: str, t: Translator) -> Mapping[str, list[Term]]:
    chosen: dict[str, list[Term]] = {}
    for rule in rules_on(page_id):
        recent = [term for terms in list(chosen.values())[-RULES_OF_REST:] for term in terms]
        chosen[rule.id] = terms_in(rule, t, recent)
    return chosen


def _occurrences(text: str, game: str, t: Translator) -> Iterator[tuple[re.Match[str], Term]]:
    pattern, by_form = _forms(game, t)
    for found in pattern.finditer(text):
        if term := by_form.get(_key(found[0])):
            yield found, term


@lru_cache(maxsize=16)
def _forms(game: str, t: Translator) -> tuple[re.Pattern[str], Mapping[str, Term]]:
    terms = (term for term in all_terms().values() if term.game == game)
    by_form = {_key(form): term for term in terms for form in term.forms(t)}
    longest_first = sorted(by_form, key=len, reverse=True)
    forms = (r"\s".join(map(re.escape, form.split())) for form in longest_first)
    return re.compile(
        rf"(?<![\w-])(?:{'|'.join(forms) or '(?!)'})(?![\w-])", re.IGNORECASE
    ), by_form


def _key(form: str) -> str:
    return " ".join(form.lower().split())
