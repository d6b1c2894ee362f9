"""A crypt builder: place any card anywhere, and hear why not."""

from htpy import Node

from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox, plain
from mixbook.games.mix.cards import standard_cards
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import charts
from mixbook.i18n import Message, Translator

_HANDS = {
    "mixed": ["tripwire", "guard-post", "dungeon", "bedroom", "bone-temple", "blood-chapel"],
    "starter": None,
    "traps": ["pit", "pendulum", "arrow-slits", "winch-room", "spring-wall", "throne-room"],
}


class Crypt(Sandbox):
    heading = Message("sandbox.crypt.title", "Sandbox: design a crypt")
    invitation = Message(
        "sandbox.crypt.text",
        "Pick a card, then the room to put it behind. Try the forbidden things too: you will be "
        "told why not.",
    )
    knobs = (
        Knob(
            "hand",
            Message("sandbox.crypt.hand", "Cards"),
            {
                "mixed": Message("sandbox.crypt.hand.mixed", "A bit of everything"),
                "starter": Message("sandbox.crypt.hand.starter", "Starter rooms"),
                "traps": Message("sandbox.traps", "Traps"),
            },
        ),
        Knob(
            "entrance",
            Message("sandbox.crypt.entrance", "Entrance"),
            plain(*standard_cards().entrances),
        ),
    )
    verbs = "place take-back"

    def lay_out(self, game: Mix) -> State:
        return position(game, entrance=self.chosen["entrance"], hand=_HANDS[self.chosen["hand"]])

    def insight(self, t: Translator) -> Node:
        return charts.crypt_review(self.game, self.state.players[0], t)

    def still(self, t: Translator) -> Node:
        for move in ("tripwire 0", "dungeon 1", "guard-post 1", "bone-temple 3", "bedroom 0"):
            self.table.play.move(f"place {move}")
        return super().still(t)
