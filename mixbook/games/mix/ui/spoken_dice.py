"""Tells the dice in a question from its other numbers: head counts, bonuses and "2d6"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mixbook.book.search.position import Question, Token
from mixbook.i18n import Message, available_languages, translator

_PLURALS = Message("mix.worked.faces", "ones twos threes fours fives sixes")
# A hyphen is a minus only where it leans on the number after it alone.
_MINUS = re.compile(r"\s-|\s*−\s*")
_HYPHENATED = re.compile(r"\d(?:[-–]|\s+[-–]\s+)\d")


class Roll(NamedTuple):
    """`start` is its place in the question."""

    start: int
    face: int
    total: int


def rolls(question: Question, fighters: Sequence[str]) -> list[Roll]:
    """With their bonuses. There are none if the question counts more fighters than it has rolls."""
    found: list[Roll] = []
    counts, earlier = heads(question, fighters), None
    for token, number in _numbers(question):
        if token in counts:
            continue
        if found and earlier and (sign := _sign(question, earlier, token)):
            found[-1] = found[-1]._replace(total=found[-1].total + sign * number)
        else:
            found.append(Roll(token.start, number, number))
        earlier = token
    return found if sum(one.number or 0 for one in counts) <= len(found) else []


def heads(question: Question, fighters: Sequence[str]) -> list[Token]:
    """The number of "3 skeletons", but not those of "skeleton 3 knight 4"."""

    def is_named(token: Token) -> bool:
        before = [one for one in question.tokens if one.start < token.start][-1:]
        return any(one.means((*fighters, "roll")) for one in before)

    return [
        token
        for token, _ in _numbers(question)
        if (after := _adjoining(question, token)) and after.means(fighters) and not is_named(token)
    ]


def hyphenated(question: Question) -> bool:
    """`5-1` may be two dice, or one die and a penalty."""
    return bool(_HYPHENATED.search(question.text))


def faces(question: Question, things: Sequence[str], most: int) -> list[int]:
    """Two threes are 3 and 3. A number of `things`, or of those who then roll, is no face."""
    plurals = " ".join(translator(code).say(_PLURALS) for code in available_languages()).split()
    numbers = list(_numbers(question))
    rolled = [one.start for one in question.tokens if one.means(("roll",))]
    found: list[int] = []
    times = 1
    for token, number in numbers:
        after = _adjoining(question, token)
        before_the_roll = any(token.start < start < numbers[-1][0].start for start in rolled[:1])
        if after and after.number is not None and after.text.lower() in plurals:
            times = min(number, most)
        elif not (after and (after.means(things) or (before_the_roll and not after.number))):
            found += [number] * times
            times = 1
    return found


def _numbers(question: Question) -> Iterator[tuple[Token, int]]:
    """Those of "2d6" and "3 dice" are left out."""
    for token in question.tokens:
        after = _adjoining(question, token)
        counts_dice = after and after.means(("die",))
        if token.number is not None and not token.means(("die",)) and not counts_dice:
            yield token, token.number


def _adjoining(question: Question, token: Token) -> Token | None:
    after = next((one for one in question.tokens if one.start > token.start), None)
    return after if after and not _between(question, token, after).strip() else None


def _between(question: Question, first: Token, second: Token) -> str:
    return question.text[first.start + len(first.text) : second.start]


def _sign(question: Question, first: Token, second: Token) -> int:
    words = [one for one in question.tokens if first.start < one.start < second.start]
    between = _between(question, first, second)
    if between.rstrip().endswith("+") or (words and all(one.means(("add",)) for one in words)):
        return 1
    is_minus = _MINUS.fullmatch(between) or (words and all(one.means(("minus",)) for one in words))
    return -1 if is_minus else 0
