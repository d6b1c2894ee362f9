"""Picks the sentence or two of a rule that answer a question."""

from collections.abc import Sequence

from mixbook.book.glossary import listed
from mixbook.book.rules import Rule
from mixbook.book.search.corpus import NOWHERE, text_lines
from mixbook.book.search.index import index
from mixbook.book.search.ranking import SATURATION, look_up
from mixbook.book.search.spelling import WORD
from mixbook.book.search.vocabulary import Word
from mixbook.i18n import Message, Translator

MOST_SENTENCES = 2
# A second sentence must score this share of the first.
SECOND = 0.75
# A sentence that starts with one of these is shown with the one before it.
_POINTING_BACK = Message(
    "search.pointing-back",
    "it, its, they, this, that, these, then, if not, all of them, the holder",
)


def gist(rule: Rule, words: Sequence[Word], t: Translator) -> str:
    """Empty for a rule that is short enough to be its own answer.

    A sentence is scored by its words in all languages, and by those of the situations it answers.
    """
    said = text_lines(rule, t)
    if len(said) <= MOST_SENTENCES:
        return ""
    known, numbers = index(), range(len(said))
    places = {line: known.place_of[line] for line in known.lines_of[rule.id]}
    nearest = {
        place: min(numbers, key=lambda number: abs(said[number].place - place))
        for place in {*places.values()} - {NOWHERE}
    }
    sentence_of = {line: nearest[place] for line, place in places.items() if place in nearest}
    scores = [0.0] * len(said)
    for found in (look_up(word, known) for word in words):
        counts = [0.0] * len(said)
        for line, number in sentence_of.items():
            counts[number] += found.lines.get(line, 0)
        for number, count in enumerate(counts):
            scores[number] += found.weight * count / (count + SATURATION)
    best = sorted(numbers, key=lambda number: -scores[number])[:MOST_SENTENCES]
    chosen = [number for number in best if scores[number] >= SECOND * scores[best[0]]]
    if len(chosen) == 1 and chosen[0] and _points_back(said[chosen[0]].text, t):
        chosen.append(chosen[0] - 1)
    return " ".join(said[number].text for number in sorted(chosen))


def _points_back(sentence: str, t: Translator) -> bool:
    opening = " ".join(WORD.findall(sentence.lower()))
    return any(opening.startswith(f"{words.lower()} ") for words in listed(t.say(_POINTING_BACK)))
