"""The work dice, day after day, under each reading of the tools."""

from dataclasses import replace

from htpy import Node

from mixbook.games.mix import numbers
from mixbook.games.mix.activities.sandbox.base import Knob, Sandbox, plain
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.settings import RerollReading
from mixbook.games.mix.state import TOOL_FOR, Job, State
from mixbook.games.mix.ui import charts
from mixbook.i18n import Message, Translator

_JOBS = (Job.BUILD, Job.FOREST, Job.VILLAGE, Job.BUILD, Job.FOREST, Job.BUILD)
_ROOMS = ("dungeon", "gas-cellar planned", "pendulum planned", "boulder planned", "bedroom planned")


class Work(Sandbox):
    heading = Message("sandbox.work.title", "Sandbox: the work dice")
    invitation = Message(
        "sandbox.work.text", "Hand out jobs, roll, reroll and collect, day after day."
    )
    knobs = (
        Knob(
            "skeletons",
            Message("sandbox.skeletons", "Skeletons"),
            plain(numbers.START_SKELETONS, len(_JOBS)),
        ),
        Knob(
            "tools",
            Message("sandbox.work.tools", "Tools"),
            {
                "all": Message("sandbox.work.tools.all", "One each"),
                "none": Message("sandbox.none", "None"),
            },
        ),
        Knob(
            "reading",
            Message("sandbox.work.reading", "A tool rerolls (our readings)"),
            {
                RerollReading.OWN_DIE: Message("sandbox.work.reading.own", "Its owner’s die"),
                RerollReading.ANY_DIE: Message("sandbox.work.reading.any", "Any die of its colour"),
                RerollReading.ONE_PER_TYPE: Message("sandbox.work.reading.one", "Once per job"),
            },
        ),
    )
    panels = "supplies"
    verbs = "job roll reroll"

    def make_game(self) -> Mix:
        return Mix(
            replace(super().make_game().settings, tool_reroll=RerollReading(self.chosen["reading"]))
        )

    def lay_out(self, game: Mix) -> State:
        jobs = _JOBS[: int(self.chosen["skeletons"])]
        band = [f"{job} {TOOL_FOR[job]}" if self.chosen["tools"] == "all" else job for job in jobs]
        return position(game, skeletons=band, rooms=_ROOMS, resources=0)._replace(event_pile=())

    def is_over(self, play: MixPlay) -> bool:
        return play.state.day == numbers.FIRST_ATTACK_DAY

    def insight(self, t: Translator) -> Node:
        if not self.touched:
            return self.odds_button(t)
        return charts.day_yields(self.game, self.state.players[0], t)
