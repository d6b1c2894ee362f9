"""Cuts a typed row into words, and looks them up in every installed language."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, TypeAlias

from mixbook.engine import BadInput
from mixbook.games.mastermind.ui.colours import COLOURS
from mixbook.i18n import Message, Translator, available_languages, translator

LONGEST_TEXT = 200


class Kind(Enum):
    DIGITS = auto()
    NUMBER = auto()  # "two", which may be a peg or a count
    COUNT = auto()  # "no" and "a", which are never pegs
    PEG = auto()
    RED = auto()
    WHITE = auto()
    BLACK = auto()  # what other editions have for red; spelt out, it is also a peg
    MARK = auto()  # "=" and the like, before a clue
    FILLER = auto()
    UNKNOWN = auto()


class Word(NamedTuple):
    """`value` is a number, or the colour of a word that can be a peg."""

    text: str
    kind: Kind
    value: int = 0


Meaning: TypeAlias = tuple[Kind, int]

_BLACK_PEG = [colour.key for colour in COLOURS].index("black") + 1
# Spaces part the words for one thing. In a series, commas part it from the next.
_NUMBERS = Message(
    "mastermind.typed.one-to-ten", "one, two, three, four, five, six, seven, eight, nine, ten"
)
_COUNTS = Message("mastermind.typed.none-one-two", "zero no none nothing nil, a an once, twice")
_LISTS = {
    Kind.RED: Message("mastermind.typed.red", "red r"),
    Kind.WHITE: Message("mastermind.typed.white", "white w"),
    Kind.BLACK: Message("mastermind.typed.black", "b"),
    Kind.FILLER: Message(
        "mastermind.typed.ignored", "and with gives got is on x times peg pin indicator clue"
    ),
}
_OTHER_NAMES = {"gray": 9, "violet": 5, "violett": 5, "fiolett": 5, "sort": _BLACK_PEG}
_SIGNS = {
    **{colour.symbol: (Kind.PEG, number) for number, colour in enumerate(COLOURS, 1)},
    **{emoji: (Kind.PEG, number) for number, emoji in enumerate("🔵🟡🟢🟠🟣", 1)},
    "🟤": (Kind.PEG, 7),
    "⚫": (Kind.BLACK, _BLACK_PEG),
    "🔴": (Kind.RED, 0),
    "⚪": (Kind.WHITE, 0),
}
_CLUE_KINDS = (Kind.RED, Kind.WHITE, Kind.BLACK)
_ENDINGS = ("s", "e", "en", "er", "es", "em", "n", "r", "t", "tt")
_SHORTEST_INFLECTED = 3

_WORD = re.compile(r"[0-9]+|[^\W0-9_]+|\S")
_MARK = re.compile(r"[=→⇒➡]+>*|[-–—]>")
_SCORE = re.compile(r"(?<![0-9])[0-9]:[0-9](?![0-9])")
# Two ways to type these letters on a keyboard that lacks them.
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "æ": "ae"})
_BARE = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "å": "a", "ø": "o", "æ": "a"})
# And the neighbours' letter for the same sound.
_SWAPPED = str.maketrans("øö", "öø")


class Lexicon:
    """It opens the catalogues only when it meets a word."""

    def words(self, text: str) -> list[Word]:
        """Without punctuation and fillers. Every mark is spelt "="."""
        if len(text) > LONGEST_TEXT:
            raise BadInput("mastermind.text-too-long", limit=LONGEST_TEXT)
        text = _MARK.sub("=", _folded(text))
        if "=" not in text and text.count(":") == 1 and not _SCORE.search(text):
            text = text.replace(":", "=")
        words = (word for part in _WORD.findall(text) for word in self._looked_up(part))
        return [word for word in words if word.kind is not Kind.FILLER]

    def _looked_up(self, text: str) -> list[Word]:
        if text == "=":
            return [Word(text, Kind.MARK)]
        if text.isascii() and text.isdigit():
            return [Word(text, Kind.DIGITS, int(text))]
        if text in _SIGNS:
            return [Word(text, *_SIGNS[text])]
        if not text.isalnum():
            # A picture may stand for a peg or a clue, so it is not passed over.
            return [Word(text, Kind.UNKNOWN)] if unicodedata.category(text) == "So" else []
        if text in self._meanings:
            return [Word(text, *self._meanings[text])]
        for stem in map(text.removesuffix, _ENDINGS):
            kind, value = self._meanings.get(stem, (Kind.UNKNOWN, 0))
            if len(stem) >= _SHORTEST_INFLECTED and kind in (Kind.PEG, Kind.FILLER, *_CLUE_KINDS):
                return [Word(text, kind, value)]
        letters = [Word(text, *self._meanings.get(letter, (Kind.UNKNOWN, 0))) for letter in text]
        if all(letter.kind in _CLUE_KINDS for letter in letters):  # as in "rww"
            return letters
        return [Word(text, Kind.UNKNOWN)]

    @cached_property
    def _meanings(self) -> dict[str, Meaning]:
        """A word that means different things in different languages means none of them."""
        found = defaultdict(set)
        for t in map(translator, available_languages()):
            for word, meaning in _vocabulary(t):
                for keyboard in ({}, _SPELT_OUT, _BARE, _SWAPPED):
                    found[_folded(word).translate(keyboard)].add(meaning)
        others = {name: _peg(colour) for name, colour in _OTHER_NAMES.items()}
        return others | {word: meant.pop() for word, meant in found.items() if len(meant) == 1}


def _vocabulary(t: Translator) -> Iterator[tuple[str, Meaning]]:
    for number, colour in enumerate(COLOURS, 1):
        yield t.say(colour.name), _peg(number)
    for kind, message in _LISTS.items():
        yield from ((word, (kind, 0)) for word in t.say(message).split())
    for kind, message, first in ((Kind.NUMBER, _NUMBERS, 1), (Kind.COUNT, _COUNTS, 0)):
        for number, words in enumerate(t.say(message).split(","), first):
            yield from ((word, (kind, number)) for word in words.split())


def _peg(colour: int) -> Meaning:
    return Kind.BLACK if colour == _BLACK_PEG else Kind.PEG, colour


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
