"""Weighs the evidence that the book covers a question, and that its best rule is no accident."""

from collections.abc import Sequence

from mixbook.book.search.index import Index
from mixbook.book.search.ranking import is_weak, look_up
from mixbook.book.search.vocabulary import CARD, PARTLY, SETTING, Word

OTHER_GAMES = "other-games"

#: Log-odds for each sign, from a logistic regression on the development questions.
WEIGHTS = {
    "a question": -2.1,
    "a game is named": 0.9,
    "a word of the games": 0.4,
    "spelt as the book spells it": 1.5,
    "the rule has every word": 0.8,
    "it is all that was typed": 1.1,
    "words in its closest line": 1.5,
    "of those, as typed": 0.2,
    "small words in that line": 0.6,
    "words that the rule lacks": -0.3,
    "mended words": -2.3,
    "of those, things": -1.5,
    "unknown words": -1.3,
    "unknown things": -2.2,
    "unknown settings": -0.2,
}


def names_another_game(words: Sequence[Word]) -> bool:
    return any(word.ideas == (OTHER_GAMES,) and word.trust > PARTLY for word in words)


def evidence(words: Sequence[Word], named: bool, line: int, index: Index) -> float:
    """Above 0, the rule with this closest `line` is likelier than not an answer."""
    return sum(WEIGHTS[sign] * n for sign, n in signs(words, named, line, index).items())


def signs(words: Sequence[Word], named: bool, line: int, index: Index) -> dict[str, int]:
    """Slang is mostly verbs, so an unknown thing ("a pizza") or setting ("in Go") says more."""
    found = {word: look_up(word, index) for word in words}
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
        "a game is named": named,
        "a word of the games": bool(telling),
        "spelt as the book spells it": any(1 in found[word].lines.values() for word in telling),
        "the rule has every word": len(matched) == len(topical) and not mended,
        "it is all that was typed": len(words) == len(matched) == 1,
        "words in its closest line": len(close),
        "of those, as typed": sum(found[word].lines[line] == 1 for word in close),
        "small words in that line": sum(line in found[w].lines for w in words if w not in topical),
        "words that the rule lacks": len(known) - len(matched),
        "mended words": len(mended),
        "of those, things": sum(bool(word.role) for word in mended),
        "unknown words": len(unknown),
        "unknown things": sum(bool(word.role) for word in unknown),
        "unknown settings": sum(word.role == SETTING for word in (*unknown, *mended)),
    }
