"""A few days of forest events, studies and ceremonies."""

from mixbook.games.mix import numbers
from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox, plain
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import State
from mixbook.i18n import Message

_FIRST_DAYS = {"1": 1, "2": numbers.ACT_TWO_START, "3": numbers.ACT_THREE_START}


class Forest(Sandbox):
    heading = Message("sandbox.forest.title", "Sandbox: into the forest")
    invitation = Message(
        "sandbox.forest.text",
        "Roll, collect and see what the forest has in store. Place a study stone each morning, and "
        "spells will follow.",
    )
    knobs = (
        Knob("act", Message("sandbox.forest.act", "Events of act"), plain(*_FIRST_DAYS)),
        Knob("armed", Message("sandbox.forest.armed", "Armed skeletons"), plain(0, 1, 3), preset=1),
    )
    panels = "supplies skeletons"
    verbs = "roll reroll study ceremony"

    def lay_out(self, game: Mix) -> State:
        armed, act = int(self.chosen["armed"]), self.chosen["act"]
        start = position(
            game,
            day=_FIRST_DAYS[act],
            skeletons=["sword"] * armed + [""] * (numbers.START_SKELETONS - armed),
            rooms=["dungeon", "study stones=1", "pendulum planned"],
            spells=["grave-gold"],
            prisoners=3,
        )
        return start._replace(event_pile=game.cards.event_pile(int(act)))

    def is_over(self, play: MixPlay) -> bool:
        return play.state.day in numbers.ATTACK_DAYS
