"""The screen of a whole game, for any game: lobby, hand-over, saves and files."""

from mixbook.activities.game.presenter import MatchPresenter
from mixbook.activities.game.screen import GameScreen, Lobby
from mixbook.activities.game.seating import Players
from mixbook.render.game_screen import HandOver, Opponent

__all__ = ["GameScreen", "HandOver", "Lobby", "MatchPresenter", "Opponent", "Players"]
