"""Picks the sentence or two of a rule that answer a question."""

from collections.abc import Iterable, Sequence

from mixbook.book.questions import questions_about, situations_of
from mixbook.book.rules import Rule
from mixbook.book.search.corpus import text_lines, words_of
from mixbook.book.search.index import index
from mixbook.book.search.ranking import look_up
from mixbook.book.search.vocabulary import Word
from mixbook.i18n import Translator

MOST_SENTENCES = 2
# The question that the rule was found by lends its own words this much weight.
LENT = 0.5
RELATED = 0.6
# A second sentence must score this share of the first.
SECOND = 0.5


def gist(rule: Rule, words: Sequence[Word], t: Translator) -> str:
    """Empty for a rule that is short enough to be its own answer."""
    lines = text_lines(rule, t)
    if len(lines) <= MOST_SENTENCES:
        return ""
    vocabulary = index().vocabulary
    asked = (*questions_about(rule, t), *situations_of(rule, t))
    readings = [vocabulary.read(question, t.language) for question in asked]
    like = max(readings, key=lambda one: sum(_shares(words, [_keys(one)])), default=[])
    said = [_keys(words_of(line, vocabulary)) for line in lines]
    own, lent = _shares(words, said), _shares(like, said)
    scores = [one + LENT * other for one, other in zip(own, lent, strict=True)]
    best = sorted(range(len(lines)), key=lambda place: -scores[place])[:MOST_SENTENCES]
    chosen = [place for place in best if scores[place] >= SECOND * scores[best[0]]]
    return " ".join(lines[place].text for place in sorted(chosen))


def _keys(words: Iterable[Word]) -> set[str]:
    return {key for word in words for key in (word.ideas or (f"={word.stem}",))}


def _wider(keys: Iterable[str]) -> set[str]:
    ideas = index().ideas
    return {name for key in keys if key in ideas for name in ideas[key].broader}


def _shares(words: Iterable[Word], sentences: Sequence[set[str]]) -> list[float]:
    """Each word's weight, shared among the sentences that have it or something akin."""
    totals = [0.0] * len(sentences)
    for word in words:
        keys = _keys([word])
        matches = [
            1 if keys & said else RELATED * bool(keys & _wider(said) or _wider(keys) & said)
            for said in sentences
        ]
        weight = look_up(word, index()).weight / max(1, sum(matches))
        totals = [total + weight * match for total, match in zip(totals, matches, strict=True)]
    return totals
