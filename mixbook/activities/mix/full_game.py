"""The whole game, against the computer or for two people on one device."""

import secrets
from collections.abc import Mapping

import htpy as h
from htpy import Node

from mixbook.activities.base import Action, Activity, Download
from mixbook.activities.mix.table.match import Match
from mixbook.activities.mix.table.players import Players, tidy
from mixbook.activities.mix.table.sitting import Sitting
from mixbook.activities.mix.table.snapshots import snapshots
from mixbook.activities.versions import check_version
from mixbook.engine import BadInput, Json
from mixbook.engine.jsonfile import read_json
from mixbook.games.mix.game import from_settings
from mixbook.games.mix.state import Phase
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render.mix.table import lobby
from mixbook.render.mix.table.lobby import TWO_PEOPLE, Wishes
from mixbook.render.mix.table.scene import Extras

VERSION = 1
MAX_SEED = 64


class FullGame(Activity):
    save_key = "mix.full-game"
    parameters = ("seed",)
    wide = True

    def __init__(self) -> None:
        self.sitting: Sitting | None = None
        self._wishes = Wishes()
        self._in_lobby = True
        self._seed = ""

    def title(self, t: Translator) -> str:
        return t("game.title", "Play MIX")

    def arrive(self, query: Mapping[str, str]) -> None:
        """`?seed=` deals the same cards to everybody who follows the link."""
        self._seed = query.get("seed", "")[:MAX_SEED]

    def act(self, action: Action) -> None:
        if self.sitting and not self._in_lobby and action.verb != "new":
            self.sitting.act(action)
            return
        wishes = self._wishes
        first, second = (
            tidy(action.fields.get(f"name-{seat}", name)) for seat, name in enumerate(wishes.names)
        )
        self._wishes = wishes = wishes._replace(names=(first, second))
        match action.verb:
            case "opponent":
                self._wishes = wishes._replace(opponent=action.argument)
            case "reading":
                setting, option = action.argument.split()
                self._wishes = wishes._replace(readings={**wishes.readings, setting: option})
            case "start":
                bot = None if wishes.opponent == TWO_PEOPLE else wishes.opponent
                game = from_settings(dict(wishes.readings))
                self._sit_down(Match.deal(game, Players(bot, wishes.names), self._fresh_seed()))
            case "new" | "resume":
                self._in_lobby = action.verb == "new"

    def draw(self, t: Translator) -> Node:
        if self.sitting is None:
            return lobby.lobby(self._wishes, None, t)
        match = self.sitting.match
        over = match.phase is Phase.OVER
        if self._in_lobby:
            return lobby.lobby(self._wishes, match.play.state.day, t, finished=over)
        new = kit.button(t("game.new", "New game…"), "new", style="primary" if over else "quiet")
        return h.div(data_key="table")[
            self.sitting.draw(t, Extras(buttons=over and new)),
            h.div(".mt-menu")[
                kit.actions(not over and new, kit.record_buttons(t)),
                lobby.readings_in_force(_readings(match), t),
            ],
        ]

    def announce(self, t: Translator) -> str:
        return self.sitting.announce(t) if self.sitting and not self._in_lobby else ""

    def still(self, t: Translator) -> Node:
        return snapshots(t)

    def save(self) -> Json:
        return self.sitting and {"version": VERSION, **self.sitting.match.to_json()}

    def restore(self, saved: Json) -> None:
        check_version(saved, VERSION)
        self._sit_down(Match.from_json(saved))

    def download(self) -> Download:
        if self.sitting is None:
            raise BadInput("action.unknown")
        return self.sitting.download()

    def upload(self, content: bytes) -> None:
        self._sit_down(Match.from_record(read_json(content), self._fresh_seed()))

    def _fresh_seed(self) -> str:
        return self._seed or secrets.token_hex(8)

    def _sit_down(self, match: Match) -> None:
        self.sitting, self._in_lobby = Sitting(match), False
        players = match.players
        self._wishes = Wishes(players.bot or TWO_PEOPLE, players.names, _readings(match))


def _readings(match: Match) -> dict[str, str]:
    settings = match.game.settings
    return {setting: str(getattr(settings, setting)) for setting in lobby.switchable_readings()}


def create() -> FullGame:
    return FullGame()
