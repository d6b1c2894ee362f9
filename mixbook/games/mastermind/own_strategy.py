"""A reader's own way of guessing, as an opponent and against every code."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from mixbook.engine import BadInput, SeededChance, Sight
from mixbook.engine.match import Bot
from mixbook.games.mastermind.codes import Code, Variant, parse_code
from mixbook.games.mastermind.deduction import codes_left
from mixbook.games.mastermind.moves import Guess, Move
from mixbook.games.mastermind.players import Strength, choose_move
from mixbook.games.mastermind.scoring import Answer, Row, score
from mixbook.games.mastermind.state import Phase, View

#: Takes the codes that still fit and the rows so far, and returns the next guess.
Strategy: TypeAlias = Callable[[list[Code], tuple[Row, ...]], Sequence[int] | str]

MOST_GUESSES = 50


def as_bot(strategy: Strategy) -> Bot:
    def bot(sight: Sight[Move, View], seed: str) -> Move:
        view, variant = sight.view, sight.view.settings.variant
        if view.phase is not Phase.GUESS:
            return choose_move(view, Strength.MEDIUM, SeededChance(seed))
        return Guess(_guess(strategy, variant, list(codes_left(variant, view.rows)), view.rows))

    return bot


def play_all(strategy: Strategy, variant: Variant) -> int:
    """The guesses that it takes for all codes together. It is asked once for each board."""

    def total(codes: list[Code], rows: tuple[Row, ...]) -> int:
        if len(rows) == MOST_GUESSES:
            raise BadInput("mastermind.strategy-stuck", limit=MOST_GUESSES)
        guess = _guess(strategy, variant, codes, rows)
        parts: dict[Answer, list[Code]] = {}
        for code in (code for code in codes if code != guess):
            parts.setdefault(score(code, guess), []).append(code)
        later = (total(part, (*rows, Row(guess, answer))) for answer, part in parts.items())
        return len(codes) + sum(later)

    return total(list(variant.codes()), ())


def _guess(strategy: Strategy, variant: Variant, codes: list[Code], rows: tuple[Row, ...]) -> Code:
    chosen = strategy(codes.copy(), rows)
    guess = parse_code("".join(map(str, chosen)) if isinstance(chosen, Sequence) else str(chosen))
    variant.check_guess(guess)
    return guess
