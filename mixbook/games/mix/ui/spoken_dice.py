"""Tells the dice in a question from its other numbers: head counts, bonuses and "2d6"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mixbook.book.search.position import Question, Token
from mixbook.i18n import Message, available_languages, translator

_PLURALS = Message("mix.worked.faces", "ones twos threes fours fives sixes")
_FOR = Message("mix.worked.for", "for")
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


def names_follow(question: Question) -> bool:
    """As in "6 for the knight and 3 for me"."""
    later = [question.text[one.start + len(one.text) :] for one, _ in _numbers(question)][-1:]
    return any(
        word in _in_any_language(_FOR) for text in later for word in text.lower().split()[:1]
    )


def hyphenated(question: Question) -> bool:
    """`5-1` may be two dice, or one die and a penalty."""
    return bool(_HYPHENATED.search(question.text))


def faces(question: Question, things: Sequence[str], most: int) -> list[int]:
    """Two threes are 3 and 3. A number of `things`, or of those who then roll, is no face."""
    plurals = _in_any_language(_PLURALS)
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


def _in_any_language(words: Message) -> list[str]:
    return " ".join(translator(code).say(words) for code in available_languages()).split()


def _numbers(question: Question) -> Iterator[tuple[Token, int]]:
    """Without those of "2d6" and "3 dice", and the 2 of "skeleton 2 rolled 4"."""
    for token in question.tokens:
        if token.number is None or token.means(("die",)):
            continue
        after = _adjoining(question, token)
        result = after and after.means(("roll",)) and _adjoining(question, after, fillers=True)
        if not (after and after.means(("die",))) and not (result and result.number is not None):
            yield token, token.number


def _adjoining(question: Question, token: Token, *, fillers: bool = False) -> Token | None:
    """The next token, if only a space lies between; with `fillers`, also a word like "a"."""
    after = next((one for one in question.tokens if one.start > token.start), None)
    gap = _between(question, token, after).strip() if after else ""
    return after if not gap or (fillers and gap.isalpha()) else None


def _between(question: Question, first: Token, second: Token) -> str:
    return question.text[first.start + len(first.text) : second.start]


def _sign(question: Question, first: Token, second: Token) -> int:
    words = [one for one in question.tokens if first.start < one.start < second.start]
    between = _between(question, first, second)
    if between.rstrip().endswith("+") or (words and all(one.means(("add",)) for one in words)):
        return 1
    is_minus = _MINUS.fullmatch(between) or (words and all(one.means(("minus",)) for one in words))
    return -1 if is_minus else 0
