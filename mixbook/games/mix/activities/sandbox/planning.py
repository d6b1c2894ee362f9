"""Whole mornings up to the next attack, with the chance of having each room ready by then."""

from typing import Any

from htpy import Node

from mixbook.games.mix import numbers
from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox, plain
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import Phase, State
from mixbook.games.mix.ui import charts
from mixbook.i18n import Message, Translator

_MORNINGS: dict[str, dict[str, Any]] = {
    "first": {"day": 1, "skeletons": ["sword", "", ""]},
    "late": {
        "day": numbers.FIRST_ATTACK_DAY - 2,
        "skeletons": ["sword build", "shovel", "village"],
        "rooms": ["dungeon", "tripwire", "guard-post planned", "bedroom planned"],
        "prisoners": numbers.SUMMON_PRISONERS - 1,
        "market": ["pit"],
    },
    "second": {
        "day": numbers.ACT_TWO_START,
        "skeletons": ["sword pickaxe build level=2", "shovel", "club village", "build"],
        "rooms": ["dungeon", "workbench", "tripwire", "bedroom", "study"],
        "prisoners": numbers.SUMMON_PRISONERS,
        "market": ["pendulum", "training-hall"],
    },
}


class Planning(Sandbox):
    wide = True
    heading = Message("sandbox.planning.title", "Sandbox: get ready for the attack")
    invitation = Message(
        "sandbox.planning.text",
        "Plan as you like, day after day, until the adventurers arrive. The forest stays quiet.",
    )
    knobs = (
        Knob(
            "morning",
            Message("sandbox.planning.morning", "Start"),
            {
                "late": Message("sandbox.planning.morning.late", "Just before the attack"),
                "first": Message("sandbox.planning.morning.first", "On the first day"),
                "second": Message("sandbox.planning.morning.second", "After the first attack"),
            },
        ),
        Knob(
            "resources",
            Message("sandbox.planning.resources", "Resources"),
            plain(0, numbers.START_RESOURCES, 20),
            preset=numbers.START_RESOURCES,
        ),
    )
    panels = "day supplies skeletons crypt market gear magic"
    verbs = None
    insight_first = True

    def lay_out(self, game: Mix) -> State:
        morning = _MORNINGS[self.chosen["morning"]]
        start = position(game, resources=int(self.chosen["resources"]), **morning)
        return start._replace(event_pile=())

    def insight(self, t: Translator) -> Node:
        if self.state.phase is not Phase.PLAN:
            return None
        return (
            charts.rooms_in_time(self.game, self.state, t) if self.touched else self.odds_button(t)
        )
