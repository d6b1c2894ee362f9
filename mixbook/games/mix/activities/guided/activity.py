"""A real game against the computer, with a guide who stays until the first attack is over."""

from htpy import Node

from mixbook.engine import BadInput
from mixbook.games.mix.activities.full_game import FullGame
from mixbook.games.mix.activities.guided.guide import Guide
from mixbook.games.mix.activities.table.pace import MixMatch
from mixbook.games.mix.game import Mix
from mixbook.games.mix.ui.table import coach
from mixbook.games.mix.ui.table.coach import Remark
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.notices import own_cards

SEED = "first game 125"
_TOUR = (
    "welcome",
    "first-room",
    "who-builds",
    "market",
    "need-quarters",
    "hide",
    "guards",
    "steer",
)


class GuidedGame(FullGame):
    save_key = "mix.guided"
    parameters = ()

    def __init__(self) -> None:
        super().__init__()
        self.start()

    @property
    def guide(self) -> Guide:
        assert isinstance(self.presenter, Guide)
        return self.presenter

    def title(self, t: Translator) -> str:
        return t("guide.title", "Learn by playing")

    def present(self, match: MixMatch) -> Guide:
        if len(match.people) > 1:
            raise BadInput("match.needs-bot")
        return Guide(match)

    def start(self, seed: str = "") -> None:
        self.lobby = self.first_lobby()
        self.lobby.settings = Mix().settings_json()
        super().start(SEED)

    def draw_lobby(self, t: Translator) -> Node:
        return None

    def draw_footnote(self, t: Translator) -> Node:
        return own_cards("mix", t)

    def still(self, t: Translator) -> Node:
        intro = t("guide.still", "These are the questions that the guide asks you along the way.")
        return [h.p[intro], [coach.bubble([Remark(topic)], t) for topic in _TOUR]]
