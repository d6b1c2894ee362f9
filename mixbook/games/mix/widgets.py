"""MIX in a notebook. See docs/notebooks.md."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from mixbook.activities.base import Activity
from mixbook.activities.game.bare import BareGame
from mixbook.book.lookup import look_up
from mixbook.engine import Json, Match, Play, Seat, SeededChance
from mixbook.engine.match import Bot
from mixbook.games.mix import limits
from mixbook.games.mix.activities.table.presenter import MixPresenter
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.positions import position
from mixbook.games.mix.ruleset import RULES
from mixbook.games.mix.state import State
from mixbook.games.mix.views import View
from mixbook.widgets import Chart, GameBoard
from mixbook.widgets.edition import edition, in_words

__all__ = ["MixTable", "position", "rank"]

#: Takes its own view and its legal moves, and returns one of them, or its text.
Player: TypeAlias = Callable[[View, Sequence[Move]], Move | str]

_OWN = "own"
_FACE_DOWN = (Verb.KEEP, Verb.PLACE, Verb.HIDE)


class MixTable(GameBoard):
    """A game of MIX from a `position`, or else from the deal. You are player 0.

    `opponent` is a bot's name, or your own `player(view, legal_moves)`. `game` brings other
    readings, numbers or cards, and `seed` fixes the dice. Moves are text, such as "roll".
    """

    def __init__(
        self,
        position: State | None = None,
        *,
        opponent: str | Player = "expert",
        game: Mix | None = None,
        seed: int | str | None = None,
        **traits: Any,
    ) -> None:
        if not isinstance(position, State | None):
            raise TypeError("position must come from mixbook.games.mix.widgets.position(...)")
        self._position, self._opponent, self._game = position, opponent, game or Mix()
        self._seed = None if seed is None else str(seed)
        super().__init__(**traits)

    def _deal(self, settings: Mapping[str, Json]) -> Activity:
        rules = replace(RULES, bots={_OWN: _bot(self._opponent)})

        def deal(seed: str) -> MixPresenter:
            play = Play(self._game, SeededChance(seed), self._position)
            return MixPresenter(Match(rules, play, (Seat(), Seat(bot=_OWN)), seed))

        table = BareGame("MIX", deal, self._seed)
        table.wide = True
        return table

    def _given(self) -> object:
        return self._position, self._seed, self._game.settings_json()

    def _told(self) -> list[str]:
        """Where the opponent's move lies face down, its verb alone."""
        return [
            str(turn.move.verb if turn.player and turn.move.verb in _FACE_DOWN else turn.move)
            for turn in self.play.turns
        ]


def rank(player: Player, games: int = 20, game: Mix | None = None, seed: int | str = 0) -> Chart:
    """The share of `games` that your player wins against each of our bots, from both seats."""
    t, shares = edition.t, {}
    with in_words(t):
        for name, theirs in RULES.bots.items():
            bots = (_bot(player), theirs)
            won = sum(_wins(game or Mix(), bots, n % 2, f"{seed} {n}") for n in range(games))
            shares[name] = won / max(games, 1)
    return Chart(shares, t("mix.rank", "Games won against each bot"), percent=True)


def _wins(game: Mix, bots: tuple[Bot, Bot], seat: int, seed: str) -> bool:
    play = Play(game, SeededChance(seed))
    for _ in limits.allowed_moves():
        if play.result:
            return play.result.winner == seat
        play.move(bots[play.to_move != seat](play.sight(play.to_move), seed))
    return False


def _bot(player: str | Player) -> Bot:
    if isinstance(player, str):
        return look_up(player, RULES.bots)
    return lambda sight, _seed: sight.game.parse_move(str(player(sight.view, sight.legal)))
