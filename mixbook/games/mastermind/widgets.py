"""Mastermind in a notebook. See docs/notebooks.md."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import traitlets

from mixbook.activities.base import Activity
from mixbook.activities.game.bare import BareGame
from mixbook.book.lookup import look_up
from mixbook.engine import Json, Match, Play, Refusal, Result, Seat, SeededChance
from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.activities.crack import Crack
from mixbook.games.mastermind.activities.match.presenter import MastermindPresenter
from mixbook.games.mastermind.codes import Code, Variant, parse_code
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.moves import DrawCode, SetCode
from mixbook.games.mastermind.own_strategy import Strategy, as_bot, play_all
from mixbook.games.mastermind.ruleset import RULES
from mixbook.games.mastermind.settings import Settings
from mixbook.widgets import Chart, GameBoard
from mixbook.widgets.edition import edition, in_words

__all__ = ["MastermindBoard", "rank"]

_OWN = "own"
# The exact optimum takes long for larger games.
_MOST_CODES_FOR_OPTIMAL = 1296


class MastermindBoard(GameBoard):
    """A code to crack: `secret`, such as "1234", or one that is drawn from `seed`.

    With an `opponent` it is a whole match instead, against "easy", "medium", "hard" or your own
    `strategy(codes, rows)`, which is given the codes that still fit and returns its guess.
    Changing `colours`, `pegs`, `rows` or `code_repeats` starts a new game, with a new code if the
    secret no longer fits. Moves are "guess 1122", and in a match also "code 1234" and "swap".
    """

    colours = traitlets.Int(numbers.COLOURS).tag(sync=True, setting=True)
    pegs = traitlets.Int(numbers.PEGS).tag(sync=True, setting=True)
    rows = traitlets.Int(numbers.ROWS).tag(sync=True, setting=True)
    code_repeats = traitlets.Bool(False).tag(sync=True, setting=True)

    def __init__(
        self,
        secret: str | Code | None = None,
        *,
        opponent: str | Strategy | None = None,
        seed: int | str | None = None,
        **traits: Any,
    ) -> None:
        with in_words(edition.t):
            self._secret = parse_code(str(secret)) if isinstance(secret, str | int) else secret
        if secret is not None and opponent is not None:
            raise TypeError("an opponent sets its own code, so give secret= or opponent=")
        self._opponent, self._seed = opponent, None if seed is None else str(seed)
        super().__init__(**traits)

    @traitlets.validate("colours", "pegs", "rows", "code_repeats")
    def _valid(self, proposal: Json) -> Json:
        return self._playable_setting(proposal)

    @property
    def result(self) -> Result | None:
        """None while the game goes on. You are player 0, and win a single code by cracking it."""
        state = self.play.state
        if self._opponent is None and state.revealed:
            return Result(state.scores, 0 if state.finished[-1].cracked else 1)
        return self.play.result

    def _deal(self, settings: Mapping[str, Json]) -> Activity:
        game = Mastermind(Settings(**settings, first_codemaker=1))
        if self._opponent is None:
            return Crack(SeededChance(self._seed), game, self._fitting_secret(game.variant))
        own = self._opponent
        bot = as_bot(own) if callable(own) else look_up(own, RULES.bots)
        rules, seats = replace(RULES, bots={_OWN: bot}), (Seat(), Seat(bot=_OWN))

        def deal(seed: str) -> MastermindPresenter:
            return MastermindPresenter(Match(rules, Play(game), seats, seed))

        return BareGame("Mastermind", deal, self._seed)

    def _fitting_secret(self, variant: Variant) -> Code | None:
        try:
            if self._secret is not None:
                variant.check_code(tuple(self._secret))
                return tuple(self._secret)
        except Refusal:
            if not self._dealt:
                raise
        return None

    def _given(self) -> object:
        return self._secret, self._seed, self._opponent is None

    def _told(self) -> list[str]:
        secret = (DrawCode, SetCode)
        return [str(turn.move) for turn in self.play.turns if not isinstance(turn.move, secret)]


def rank(*strategies: Strategy, **variant: Any) -> Chart:
    """Play your strategies and ours against every code: the guesses that each takes on average.

    `variant` may give `colours`, `pegs`, `code_repeats` and `guess_repeats`.
    """
    from mixbook.games.mastermind.solver.strategies import STRATEGIES, solve

    t = edition.t
    with in_words(t):
        game = Variant(**variant)
        count = len(list(game.codes()))
        ours = [
            name for name in STRATEGIES if name != "optimal" or count <= _MOST_CODES_FOR_OPTIMAL
        ]
        totals = {name: solve(game, name).total for name in ours}
        own = Chart.names_of(strategies, taken=totals)
        totals |= {name: play_all(strategy, game) for name, strategy in own.items()}
    means = {name: totals[name] / count for name in sorted(totals, key=totals.__getitem__)}
    return Chart(means, t("mastermind.rank", "Guesses on average"), highlight=own, digits=3)
