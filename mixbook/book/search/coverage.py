"""Weighs the evidence that the book covers a question, and that its best rule is no accident."""

import math
from collections.abc import Sequence

from mixbook.book.search.index import Index
from mixbook.book.search.ranking import Fit, is_weak, look_up
from mixbook.book.search.vocabulary import CARD, PARTLY, Word

OTHER_GAMES = "other-games"
_FEW = 8  # lines

#: Log-odds for each sign, as `python -m bench.search_weights` fits them.
WEIGHTS = {
    "a question": -5.3,
    "its length": -2.2,
    "the rule's score": 1.9,
    "a word of the games": 1.1,
    "words in its closest line": 1.3,
    "of those, as typed": 0.7,
    "small words in that line": 1.1,
    "words that the rule lacks": -1.0,
    "words known only as synonyms": -0.6,
    "things that are seldom named": -0.8,
    "mended words": -1.7,
    "of those, things": -1.0,
    "unknown words": -3.3,
}


def names_another_game(words: Sequence[Word]) -> bool:
    return any(word.ideas == (OTHER_GAMES,) and word.trust > PARTLY for word in words)


def evidence(words: Sequence[Word], fit: Fit, index: Index) -> float:
    """Above 0, the rule with this `fit` is likelier than not an answer."""
    return sum(WEIGHTS[sign] * n for sign, n in signs(words, fit, index).items())


def signs(words: Sequence[Word], fit: Fit, index: Index) -> dict[str, float]:
    """Slang is mostly verbs, so a strange thing ("a pizza", "in Go") says more."""
    found, line = {word: look_up(word, index) for word in words}, fit.line
    topical = [word for word in words if not is_weak(word, index)]
    unknown = [word for word in topical if not word.known or word.trust <= PARTLY]
    known = [word for word in topical if word not in unknown]
    telling = [w for w in known if w.role != CARD and any(index.ideas[i].telling for i in w.ideas)]
    # A near miss of a word of the games is a slip, as is a lone word. Others may be strangers.
    slips = known if len(topical) == 1 else telling
    mended = [word for word in known if word.trust < 1 and word not in slips]
    matched = [word for word in known if index.rule_of[line] in found[word].rules]
    close = [word for word in matched if line in found[word].lines]
    return {
        "a question": 1,
        "its length": math.log(len(words)),
        "the rule's score": math.log(fit.score),
        "a word of the games": bool(telling),
        "words in its closest line": len(close),
        "of those, as typed": sum(found[word].lines[line] == 1 for word in close),
        "small words in that line": sum(line in found[w].lines for w in words if w not in topical),
        "words that the rule lacks": len(known) - len(matched),
        "words known only as synonyms": sum(not index.lines_with(word.stem) for word in known),
        "things that are seldom named": sum(len(found[w].lines) <= _FEW for w in known if w.role),
        "mended words": len(mended),
        "of those, things": sum(bool(word.role) for word in mended),
        "unknown words": len(unknown),
    }
