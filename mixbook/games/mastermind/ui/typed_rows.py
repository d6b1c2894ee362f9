"""Reads rows as people type them. What could mean two things is refused, never guessed."""

import re
from collections.abc import Sequence

from mixbook.engine import BadInput
from mixbook.games.mastermind.codes import Code, Colour, Variant, code_text, parse_code
from mixbook.games.mastermind.scoring import Answer, Row, score
from mixbook.games.mastermind.ui.lexicon import Kind, Lexicon, Word

_NEGATIVE = re.compile(r"[=>,:]\s*[-−][0-9]")
# A clue's shape has a letter for each word: a number, red, white, black or a mark.
_LETTERS = {
    Kind.DIGITS: "n",
    Kind.NUMBER: "n",
    Kind.COUNT: "n",
    Kind.RED: "r",
    Kind.WHITE: "w",
    Kind.BLACK: "b",
    Kind.MARK: "=",
}
_COUNTED = re.compile(r"n[rwb]|[rwb]=?n")
_LONGEST_COUNT = 2
_LONGEST_QUOTE = 40


class RowReader:
    """Whether a row is allowed is for the variant's checks to say."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._lexicon = Lexicon()

    def code(self, text: str) -> Code:
        """Pegs as digits, symbols or names, with any separators. Colour 10 is 0 or 10."""
        return self._code([w for w in self._lexicon.words(text) if w.kind is not Kind.MARK])

    def row(self, text: str, secret: Code | None = None) -> Row:
        """A guess and its clue. With the secret, a guess may come without one."""
        words = self._lexicon.words(text)
        if _NEGATIVE.search(text):
            raise self._wrong_form()
        pegs = _leading_pegs(words)
        cuts = {cut: clue for cut in range(pegs + 1) if (clue := _clue(words, cut))}
        if secret and pegs == len(words):
            cuts[pegs] = Answer(0, 0)
        rows = []
        for cut, clue in cuts.items():
            if self._length(words[:cut]) == self.variant.pegs:
                guess = self._code(words[:cut])
                rows.append(
                    Row(guess, score(secret, guess) if secret and not words[cut:] else clue)
                )
        if len(rows) > 1:
            raise BadInput("mastermind.two-readings", first=str(rows[0]), second=str(rows[1]))
        if rows:
            return rows[0]
        # Where only the number of pegs is wrong, that is the thing to say.
        if self._length(words[: min(pegs, 1)]) != self.variant.pegs:
            for cut in cuts:
                if not words[cut:] or (cut and words[pegs:]):
                    self.variant.check_guess(self._code(words[:cut]))
        raise self._fault(words, pegs)

    def pegs_in(self, text: str) -> int:
        """How many pegs the text could start with."""
        words = self._lexicon.words(text)
        return self._length(words[: _leading_pegs(words)])

    def _code(self, words: Sequence[Word]) -> Code:
        colours = self.variant.colours
        for word in words:
            if not _is_peg(word):
                raise self._unknown_colour(word)
            if word.kind is Kind.DIGITS and "0" in word.text.replace("10", "") and colours < 10:
                raise BadInput("mastermind.colour-not-in-play", colour=0, colours=colours)
        code = self._colours(words)
        if (counted := _as_counted(words, self.variant.pegs)) and len(code) == len(counted):
            raise BadInput(
                "mastermind.counted-pegs", first=code_text(code), second=code_text(counted)
            )
        return code

    def _length(self, words: Sequence[Word]) -> int:
        return len(self._colours(words))

    def _colours(self, words: Sequence[Word]) -> Code:
        code = _spelt(words, ten_first=False)
        if len(code) > self.variant.pegs and self.variant.colours == 10:  # as in 12310
            return _spelt(words, ten_first=True)
        return code

    def _fault(self, words: Sequence[Word], pegs: int) -> BadInput:
        lengths = [self._length(words[:cut]) for cut in range(pegs + 1)]
        if self.variant.pegs not in lengths:
            if words[pegs:] and words[pegs].kind is not Kind.MARK:
                return self._unknown_colour(words[pegs])
            return self._wrong_form()
        clue = words[lengths.index(self.variant.pegs) :]
        if strange := next((word for word in clue if word.kind not in _LETTERS), None):
            return BadInput("mastermind.unknown-clue", word=strange.text[:_LONGEST_QUOTE])
        shape = _shape(clue).removeprefix("=")
        if shape == "n":
            return BadInput("mastermind.lone-number", number=clue[-1].value)
        if set(shape) & set("rwb"):
            return BadInput("mastermind.unpaired-clue")
        return self._wrong_form()

    def _unknown_colour(self, word: Word) -> BadInput:
        quote = word.text[:_LONGEST_QUOTE]
        return BadInput("mastermind.unknown-colour", word=quote, colours=self.variant.colours)

    def _wrong_form(self) -> BadInput:
        return BadInput("mastermind.row-form", example=str(example_row(self.variant)))


def example_row(variant: Variant) -> Row:
    return Row(tuple([hole % variant.colours + 1 for hole in range(variant.pegs)]), Answer(1, 0))


def _is_peg(word: Word) -> bool:
    named = word.kind in (Kind.NUMBER, Kind.PEG, Kind.BLACK) and word.value > 0
    return named or word.kind is Kind.DIGITS


def _leading_pegs(words: Sequence[Word]) -> int:
    return next((place for place, word in enumerate(words) if not _is_peg(word)), len(words))


def _spelt(words: Sequence[Word], *, ten_first: bool) -> Code:
    code: list[Colour] = []
    for text, kind, value in words:
        if kind is Kind.DIGITS:
            code += parse_code(text.replace("10", "0") if ten_first or text == "10" else text)
        else:
            code.append(value)
    return tuple(code)


def _as_counted(words: Sequence[Word], pegs: int) -> Code | None:
    """The whole guess that "2 blue 2 green" is if its numbers count pegs."""
    shape = "".join("n" if word.kind in (Kind.DIGITS, Kind.NUMBER) else "p" for word in words)
    if "n" not in shape or "nn" in shape or shape.endswith("n"):
        return None
    code: list[Colour] = []
    for found in re.finditer("n?p", shape):
        times = words[found.start()].value if found[0] == "np" else 1
        code += [words[found.end() - 1].value] * min(times, pegs + 1)
    return tuple(code) if len(code) == pegs else None


def _shape(words: Sequence[Word]) -> str:
    return "".join(
        "?" if kind is Kind.DIGITS and len(text) > _LONGEST_COUNT else _LETTERS.get(kind, "?")
        for text, kind, _ in words
    )


def _clue(words: Sequence[Word], cut: int) -> Answer | None:
    """The clue that the words from `cut` on are, if they are one."""
    marked = _shape(words[cut : cut + 1]) == "="
    clue = words[cut + marked :]
    shape = _shape(clue)
    if shape == "nn":
        return Answer(clue[0].value, clue[1].value)
    if shape == "n":
        (text, kind, value), in_digits = clue[0], marked and clue[0].kind is Kind.DIGITS
        if in_digits and len(text) == len(Answer._fields):
            return Answer(*map(int, text))
        return Answer(0, 0) if value == 0 and (in_digits or kind is Kind.COUNT) else None
    if "r" in shape and "b" in shape:
        return None
    if re.fullmatch("[rwb]+", shape):
        # The 4 of "1 2 3 4 red" may as well be the count, after a guess that lacks a peg.
        if not marked and cut and _shape(words[cut - 1 : cut]) == "n":
            return None
        return Answer(len(shape) - shape.count("w"), shape.count("w"))
    return _counted_clue(clue, shape)


def _counted_clue(clue: Sequence[Word], shape: str) -> Answer | None:
    """Each colour has its number before or after it, and one that is not named is 0."""
    pairs = list(_COUNTED.finditer(shape))
    counts = {
        "white" if "w" in pair[0] else "red": clue[pair.start() + pair[0].index("n")].value
        for pair in pairs
    }
    if not pairs or len(counts) < len(pairs) or "".join(pair[0] for pair in pairs) != shape:
        return None
    return Answer(counts.get("red", 0), counts.get("white", 0))
