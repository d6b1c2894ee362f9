"""Scores each rule for a question: as a whole, and by the lines of it that come closest."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mixbook.book.search.index import Index, idea_token, implied_token
from mixbook.book.search.vocabulary import Word

# The weights were tuned on the development questions. See docs/search.md.

# What a match is worth, where the very word that was asked for is worth 1.
SYNONYM = 0.9
BROADER = 0.7
NARROWER = 0.3
# What a word of the question is worth, beside its rarity.
ASKS = 1.3
NO_IDEA = 0.6
# How much a line adds to its rule's count of a word, and how soon more of it is no news (BM25).
COUNTS = {"title": 0.6, "asked": 0.8, "text": 0.4, "aside": 0.1}
SATURATION = 2
# What a line counts beside the whole rule: by its field, and by its place among the closest.
CLOSEST = {"title": 1.0, "asked": 1.0, "text": 0.8, "aside": 0.4}
PLACES = (1, 0.5, 0.3)
# A line's score is multiplied by the share of it that was asked for, to this power.
PRECISION = 0.35
# Only so many of a rule's lines, those that match most, can be among its closest.
_CANDIDATES = 8
# And only lines with this share of what the fullest line has of the words of substance.
_FULLNESS = 0.3


class Found(NamedTuple):
    """Where one word of the question is, and how well it matches there, from 0 to 1."""

    weight: float
    lines: Mapping[int, float]
    rules: Mapping[str, float]


class Fit(NamedTuple):
    """`line` is the rule's closest."""

    score: float
    line: int


def rank(words: Sequence[Word], index: Index) -> dict[str, Fit]:
    """The rules that have a word of substance."""
    topical = [look_up(word, index) for word in words if not is_weak(word, index)]
    weak = [look_up(word, index) for word in words if is_weak(word, index)]
    whole: dict[str, float] = defaultdict(float)
    for one in (*topical, *weak):
        for rule_id, strength in one.rules.items():
            whole[rule_id] += one.weight * strength
    by_line = _matches(topical, weak)
    lines: dict[str, list[tuple[float, int]]] = {name: [] for one in topical for name in one.rules}
    for line in sorted(by_line, key=by_line.__getitem__, reverse=True):
        of_rule = lines[index.rule_of[line]]
        if len(of_rule) < _CANDIDATES:
            matched = by_line[line]
            precision = min(1, matched / index.weight_of[line])
            of_rule.append((CLOSEST[index.field_of[line]] * matched * precision**PRECISION, line))
    fits = {}
    for rule_id, of_rule in lines.items():
        of_rule.sort(reverse=True)
        closest = sum(share * score for share, (score, _) in zip(PLACES, of_rule, strict=False))
        line = of_rule[0][1] if of_rule else index.lines_of[rule_id][0]
        fits[rule_id] = Fit(whole[rule_id] + closest, line)
    return fits


def _matches(topical: Sequence[Found], weak: Sequence[Found]) -> dict[int, float]:
    """By line, the weight of the words that it has. Most lines have too little to matter."""
    by_line: dict[int, float] = defaultdict(float)
    for weight, lines, _ in topical:
        for line, strength in lines.items():
            by_line[line] += weight * strength
    floor = _FULLNESS * max(by_line.values(), default=0)
    by_line = {line: matched for line, matched in by_line.items() if matched >= floor}
    for weight, lines, _ in weak:
        for line in by_line.keys() & lines.keys():
            by_line[line] += weight * lines[line]
    return by_line


def is_weak(word: Word, index: Index) -> bool:
    return bool(word.ideas) and all(index.ideas[idea].weak for idea in word.ideas)


def look_up(word: Word, index: Index) -> Found:
    return _look_up(word._replace(span=(0, 0)), index) if word.known else Found(0, {}, {})


@lru_cache(maxsize=16)
def _look_up(word: Word, index: Index) -> Found:
    """A word counts in its best sense, and most where it stands as it was typed."""
    meant = [line for idea in word.ideas for line in index.lines_with(idea_token(idea))]
    literal: Sequence[int] = index.lines_with(word.stem)
    if meant:
        literal = [*{*literal} & {*meant}]
    rarity = index.rarity(len(meant or literal))
    senses: list[tuple[float, Sequence[int]]] = [(SYNONYM, meant), (1, literal)]
    for idea in word.ideas:
        senses.append((NARROWER, index.lines_with(implied_token(idea))))
        for wider in index.ideas[idea].broader:
            found = index.lines_with(idea_token(wider))
            senses.append((BROADER * min(1, index.rarity(len(found)) / rarity), found))
    lines: dict[int, float] = {}
    for strength, found_in in sorted(senses, key=lambda sense: sense[0]):
        lines |= dict.fromkeys(found_in, strength)

    counts: dict[str, float] = defaultdict(float)
    for line, strength in lines.items():
        counts[index.rule_of[line]] += COUNTS[index.field_of[line]] * strength
    rules = {name: count / (count + SATURATION) for name, count in counts.items()}
    weight = index.rarity(sum(lines.values())) * word.trust * _worth(word, index)
    return Found(weight * bool(lines), lines, rules)


def _worth(word: Word, index: Index) -> float:
    if any(index.ideas[idea].asks for idea in word.ideas):
        return ASKS
    return 1 if word.ideas else NO_IDEA
