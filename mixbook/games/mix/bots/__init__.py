"""Computer players. A choice depends on nothing but the bot's seed and its own view."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from mixbook.games.mix.bots.planner import Planner
from mixbook.games.mix.bots.random_play import RandomBot
from mixbook.games.mix.bots.styles import STYLES
from mixbook.games.mix.moves import Move
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.views import View


class Bot(Protocol):
    def choose(self, view: View, legal_moves: Sequence[Move]) -> Move:
        """One of `legal_moves`, for the player whose view this is and whose turn it must be."""


class BotMaker(Protocol):
    def __call__(self, seed: int | str = 0, settings: Settings | None = None) -> Bot:
        """`settings` must be those of the game, unless it uses the defaults."""


BOTS: Mapping[str, BotMaker] = {
    "random": RandomBot,
    **{name: partial(Planner, style=style) for name, style in STYLES.items()},
}

__all__ = ["BOTS", "Bot"]
