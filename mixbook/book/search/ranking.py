"""Scores the rules for a query's words, and decides whether any is an answer at all."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

from mixbook.book.search.index import Index, idea_token
from mixbook.book.search.vocabulary import PARTLY, Word
from mixbook.plugins import plugins

Scores: TypeAlias = dict[int, float]

# The ideas of what this book is not about.
OTHER_GAMES = "other-games"
DAILY_LIFE = "daily-life"

# What a match is worth, where the very idea that was asked for is worth 1.
BROADER = 0.5
SAME_STEM = 0.1
STEM_ALONE = 0.8
# A rule's single closest question counts this much beside the rule as a whole.
CLOSEST_LINE = 1.2
# A rule's score is multiplied by the share of the query that it covers, to this power.
COVERAGE = 0.3
# And by this, if the query names the other game.
WRONG_GAME = 0.3

# What a word says for the best rule if the rule has it.
TELLING = 2.0
ORDINARY = 1.0
INCIDENTAL = 0.5
# And what it says against it otherwise.
UNMATCHED = -0.3
UNKNOWN_IN_GAME_TALK = -0.9
UNKNOWN = -1.5
OFF_TOPIC = -3.0
# A word that had to be mended may just as well be an unknown one.
DOUBT = 0.7
CONVINCING = 0.75


def rank(words: Sequence[Word], index: Index) -> dict[str, float]:
    """The rules' scores by id; none if the words are about something else."""
    names = [word for word in words if len(word.ideas) == 1 and word.ideas[0] in plugins()]
    games = tuple(f"{word.ideas[0]}." for word in names) or ""
    if any(word.known and not is_weak(word, index) for word in words if word not in names):
        words = [word for word in words if word not in names]
    by_word = {word: _word_scores(word, index, index.entries_with) for word in words}
    topical = {word: scores for word, scores in by_word.items() if not is_weak(word, index)}
    closest = _closest_lines(words, index)
    scores = {
        entry: (score + CLOSEST_LINE * closest[entry])
        * (covered / len(topical)) ** COVERAGE
        * (1 if index.rule_ids[entry].startswith(games) else WRONG_GAME)
        for entry, score in _summed(by_word.values()).items()
        if (covered := sum(entry in found for found in topical.values()))
    }
    if not scores:
        return {}
    best = max(scores, key=scores.__getitem__)
    keywords = all(word.trust == 1 and best in topical.get(word, ()) for word in words)
    if names or keywords or _evidence(best, topical, index) > CONVINCING:
        return {index.rule_ids[entry]: score for entry, score in scores.items()}
    return {}


def is_weak(word: Word, index: Index) -> bool:
    return bool(word.ideas) and all(index.ideas[idea].weak for idea in word.ideas)


def names_another_game(words: Sequence[Word]) -> bool:
    return any(word.ideas == (OTHER_GAMES,) and word.trust > PARTLY for word in words)


def _evidence(entry: int, topical: Mapping[Word, Scores], index: Index) -> float:
    """Slang passes beside a word of the games; "what does a gizmo cost" has no such word."""
    telling = [
        word
        for word in topical
        if word.trust > PARTLY and any(index.ideas[idea].telling for idea in word.ideas)
    ]
    stranger = UNKNOWN_IN_GAME_TALK if telling else UNKNOWN

    def weight(word: Word, matched: bool) -> float:
        if word.ideas == (DAILY_LIFE,):
            return OFF_TOPIC * word.trust**2
        if not word.known:
            return stranger
        if word.trust < 1 and word not in telling and len(topical) > 1:
            return DOUBT * stranger + word.trust * matched
        if not matched:
            return UNMATCHED
        return word.trust * (TELLING if word in telling else ORDINARY if word.ideas else INCIDENTAL)

    return sum(weight(word, entry in scores) for word, scores in topical.items())


def _closest_lines(words: Sequence[Word], index: Index) -> Scores:
    closest: Scores = defaultdict(float)
    for line, score in _summed(_word_scores(w, index, index.lines_with) for w in words).items():
        entry = index.entry_of_line[line]
        closest[entry] = max(closest[entry], score)
    return closest


def _word_scores(word: Word, index: Index, lookup: Callable[[str], Scores]) -> Scores:
    """A word counts in its best sense, and a little more where it stands as it was typed."""
    if not word.known or word.ideas == (DAILY_LIFE,):
        return {}
    best: Scores = {}
    for idea in (idea for idea in word.ideas if idea not in (DAILY_LIFE, OTHER_GAMES)):
        wider = _summed((lookup(idea_token(name)) for name in index.ideas[idea].broader), BROADER)
        for row, score in (*wider.items(), *lookup(idea_token(idea)).items()):
            best[row] = max(best.get(row, 0), score)
    if is_weak(word, index):
        return best
    literal = _summed([lookup(word.stem)], SAME_STEM if word.ideas else STEM_ALONE)
    return _summed([best, literal], word.trust)


def _summed(parts: Iterable[Mapping[int, float]], factor: float = 1) -> Scores:
    total: Scores = {}
    for part in parts:
        for row, score in part.items():
            total[row] = total.get(row, 0) + factor * score
    return total
