"""The whole game, against the computer or for two people on one device."""

from collections.abc import Sequence

from htpy import Node

from mixbook.activities.base import Action
from mixbook.activities.game import GameScreen
from mixbook.engine import Json
from mixbook.games.mix.activities.table.pace import MixMatch
from mixbook.games.mix.activities.table.presenter import MixPresenter
from mixbook.games.mix.activities.table.snapshots import snapshots
from mixbook.games.mix.ruleset import RULES
from mixbook.games.mix.ui.table import lobby
from mixbook.i18n import Translator


class FullGame(GameScreen):
    save_key = "mix.full-game"
    wide = True
    rules = RULES
    opponents = lobby.OPPONENTS

    def title(self, t: Translator) -> str:
        return t("game.title", "Play MIX")

    def present(self, match: MixMatch) -> MixPresenter:
        return MixPresenter(match)

    def choose(self, action: Action) -> dict[str, Json]:
        if action.verb != "reading":
            return self.lobby.settings
        setting, option = action.argument.split()
        return {**self.lobby.settings, setting: option}

    def settings_of(self, match: MixMatch) -> dict[str, Json]:
        """Its readings alone: a new game is played with today's cards."""
        settings = match.play.game.settings_json()
        return {key: settings[key] for key in lobby.switchable_readings() if key in settings}

    def draw_lobby(self, t: Translator) -> Node:
        return [self.presenter is None and lobby.way_to_the_guide(t), super().draw_lobby(t)]

    def draw_options(self, t: Translator, names: Sequence[str]) -> Node:
        return lobby.reading_choices(self.lobby.settings, t)

    def draw_footnote(self, t: Translator) -> Node:
        return lobby.readings_in_force(self.settings_of(self.match), t)

    def filename(self) -> str:
        return f"mix-day-{self.match.play.state.day}.json"

    def still(self, t: Translator) -> Node:
        return snapshots(t)
