"""A real game against the computer, with a guide who stays until the first attack is over."""

import htpy as h
from htpy import Node

from mixbook.activities.base import Action
from mixbook.engine import BadInput
from mixbook.engine.match import MAX_RUN
from mixbook.games.mix.activities.full_game import FullGame
from mixbook.games.mix.activities.guided import topics
from mixbook.games.mix.activities.guided.guide import Guide
from mixbook.games.mix.activities.table.pace import MixMatch
from mixbook.games.mix.game import Mix
from mixbook.games.mix.ui.table import coach
from mixbook.i18n import Translator
from mixbook.render.notices import own_cards

#: A deal in which the suggested line meets a reroll, a summoning, a trap, guards and a showdown.
SEED = "first game 125"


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
        """What the guide says along its own line."""
        guide = GuidedGame().guide
        for _ in range(MAX_RUN):
            if topics.LAST in guide.taught:
                break
            verb = "guide-follow" if guide.suggestion else "game-next"
            verb = "game-anyway" if guide.doubt else verb
            guide.act(Action("guide-got-it" if guide.lesson else verb))
        intro = t(
            "guide.still", "This is what the guide tells you, in the order in which it comes up."
        )
        return [h.p[intro], [coach.lesson(topic, t, live=False) for topic in guide.taught]]
