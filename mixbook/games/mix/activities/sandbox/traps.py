"""Walk intruders through traps of every kind, one room at a time."""

from htpy import Node

from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox
from mixbook.games.mix.activities.sandbox.intruders import INTRUDERS, attack_by
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import charts
from mixbook.i18n import Message, Translator

# The first two have a blind alley, so that the intruders can be walked back through a trap.
_CRYPTS = {
    "once": ["tripwire", "pit", "bedroom", "boulder behind=0", "bedroom"],
    "always": ["pendulum", "ember-walk", "bedroom", "gas-cellar behind=0", "bedroom"],
    "neighbour": ["acid-drip", "arrow-slits", "gargoyle-perch", "tripwire", "bedroom"],
    "loop": ["winch-room", "spring-wall", "bedroom"],
}


class Traps(Sandbox):
    wide = True
    heading = Message("sandbox.traps.title", "Sandbox: test your traps")
    invitation = Message(
        "sandbox.traps.text",
        "Walk the intruders through your crypt yourself, room by room, and watch what goes off.",
    )
    knobs = (
        Knob(
            "crypt",
            Message("sandbox.traps", "Traps"),
            {
                "once": Message("sandbox.traps.once", "Once only"),
                "always": Message("sandbox.traps.always", "Always Active"),
                "neighbour": Message("sandbox.traps.neighbour", "From next door"),
                "loop": Message("sandbox.traps.loop", "A loop"),
            },
        ),
        INTRUDERS._replace(preset="peasants"),
    )
    panels = "crypt"
    both_sides = True
    insight_first = True

    def lay_out(self, game: Mix) -> State:
        rooms = _CRYPTS[self.chosen["crypt"]]
        intruders = attack_by(self.chosen["intruders"])
        return position(game, rooms=rooms, hiding=len(rooms), at=0, **intruders)

    def is_over(self, play: MixPlay) -> bool:
        return play.state.attack is None or play.state.attack.found

    def insight(self, t: Translator) -> Node:
        if not self.touched:
            return self.odds_button(t)
        return charts.trap_kills(self.game, self.table.play.opening.state, t)
