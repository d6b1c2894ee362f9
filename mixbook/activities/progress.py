"""The home page's games, with the progress that the lessons have saved in the browser."""

from collections.abc import Mapping

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.book.exercises import SAVE_PREFIX
from mixbook.book.journey import journey
from mixbook.engine import BadInput, Json
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render.shelf import shelf


class Overview(Activity):
    reads_saves = SAVE_PREFIX
    wide = True

    def __init__(self) -> None:
        self._saves: Mapping[str, Json] = {}

    def title(self, t: Translator) -> str:
        return t("home.games", "Pick a game")

    def see_saves(self, saves: Mapping[str, Json]) -> None:
        self._saves = saves

    def draw(self, t: Translator) -> Node:
        return shelf((journey(game, self._saves) for game in plugins()), t, progress=True)

    def still(self, t: Translator) -> Node:
        return shelf((journey(game, {}) for game in plugins()), t, progress=False)

    def act(self, action: Action) -> None:
        raise BadInput("action.unknown")
