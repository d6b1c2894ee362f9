"""A real deal, up to the first morning."""

from mixbook.engine import ScriptedChance
from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.game import Mix
from mixbook.games.mix.state import State
from mixbook.i18n import Message, Translator


class Setup(Sandbox):
    wide = True
    heading = Message("sandbox.setup.title", "Sandbox: deal a game")
    invitation = Message(
        "sandbox.setup.text",
        "Choose your necromancer and your entrance, and see what you start with. Every deal is "
        "different.",
    )
    knobs = (
        Knob(
            "holder",
            Message("sandbox.setup.holder", "Who holds the day die"),
            {
                "1": Message("sandbox.setup.holder.me", "You"),
                "2": Message("sandbox.setup.holder.opponent", "Your opponent"),
            },
        ),
    )
    panels = "supplies skeletons crypt market rival"
    verbs = "place"  # which shows the hand

    def lay_out(self, game: Mix) -> State:
        return game.start(ScriptedChance([int(self.chosen["holder"])], then=self.chance)).state

    def is_over(self, play: MixPlay) -> bool:
        return play.state.day > 0

    def ending(self, t: Translator) -> str:
        return t("sandbox.setup.done", "Ready for the first morning")
