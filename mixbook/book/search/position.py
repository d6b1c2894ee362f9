"""A question as a game's plug-in reads it, to see whether it holds a position."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from htpy import Node

_LONGEST_NUMBER = 9


class Token(NamedTuple):
    """A word or set phrase, as typed. `ideas` are ids from `texts/word` and `texts/term`."""

    text: str
    start: int
    ideas: tuple[str, ...]
    weak: bool

    @property
    def number(self) -> int | None:
        """In digits or spelt out."""
        digits = (one for one in (self.text, *self.ideas) if one.isascii() and one.isdigit())
        return next((int(one) for one in digits if len(one) <= _LONGEST_NUMBER), None)

    def means(self, ideas: Collection[str]) -> bool:
        return any(idea in ideas for idea in self.ideas)


class Question(NamedTuple):
    """`tokens` are in their order, without fillers. `cards` are those that it names."""

    text: str
    tokens: Sequence[Token]
    cards: Sequence[str]

    def mentions(self, *ideas: str) -> bool:
        return any(token.means(ideas) for token in self.tokens)

    def only_about(self, *ideas: str) -> bool:
        """Numbers apart. Any other word may be what the question is really about."""
        return all(one.weak or one.number is not None or one.means(ideas) for one in self.tokens)


class Worked(NamedTuple):
    """What the engine makes of a position, and the ids of the rules that it rests on."""

    text: str
    picture: Node
    rules: Sequence[str]
