"""Weighs the evidence that the book covers a question, and that its best rule is no accident."""

import math
from collections.abc import Sequence

from mixbook.book.search.index import Index
from mixbook.book.search.ranking import Fit, is_weak, look_up
from mixbook.book.search.vocabulary import CARD, PARTLY, Word

OTHER_GAMES = "other-games"
_FEW = 8  # lines

#: Log-odds for each sign, as `python -m bench.search_weights` fits them: where there are examples
#: enough to compare the question's wording with, and where there are not.
WEIGHTS = {
    "a question": (-2.67, -4.81),
    "its length": (-0.9, -1.77),
    "the rule's score": (0.41, 1.19),
    "a word of the games": (0.31, 0.73),
    "words in its closest line": (0.48, 1.22),
    "of those, as typed": (0.43, 0.73),
    "its likeness to that line": (2.54, 3.01),
    "small words in that line": (0.91, 1.07),
    "words that the rule lacks": (-1.22, -1.09),
    "words known only as synonyms": (0.94, -0.82),
    "things that are seldom named": (-0.71, -1.03),
    "mended words": (-0.98, -1.91),
    "of those, things": (-0.99, -1.05),
    "unknown words": (-2.87, -3.55),
    "its wording": (2.39, 0.0),
}


def names_another_game(words: Sequence[Word]) -> bool:
    return any(word.ideas == (OTHER_GAMES,) and word.trust > PARTLY for word in words)


def evidence(words: Sequence[Word], fit: Fit, index: Index, wording: int | None = None) -> float:
    """Above 0, the rule with this `fit` is likelier than not an answer.

    `wording` is what `contrast.odds` says, if it knows the rule's game and the language.
    """
    found = signs(words, fit, index, wording)
    return sum(WEIGHTS[sign][wording is None] * n for sign, n in found.items())


def signs(
    words: Sequence[Word], fit: Fit, index: Index, wording: int | None = None
) -> dict[str, float]:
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
    shared = sum(one.weight * one.lines.get(line, 0) for one in found.values())
    asked = sum(one.weight or index.rarity(_FEW) for one in found.values())
    return {
        "a question": 1,
        "its length": math.log(len(words)),
        "the rule's score": math.log(fit.score),
        "a word of the games": bool(telling),
        "words in its closest line": len(close),
        "of those, as typed": sum(found[word].lines[line] == 1 for word in close),
        "its likeness to that line": min(1, shared / index.weight_of[line]) * shared / asked,
        "small words in that line": sum(line in found[w].lines for w in words if w not in topical),
        "words that the rule lacks": len(known) - len(matched),
        "words known only as synonyms": sum(not index.lines_with(word.stem) for word in known),
        "things that are seldom named": sum(len(found[w].lines) <= _FEW for w in known if w.role),
        "mended words": len(mended),
        "of those, things": sum(bool(word.role) for word in mended),
        "unknown words": len(unknown),
        "its wording": (wording or 0) / 10,
    }
