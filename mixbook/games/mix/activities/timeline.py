"""The days of a game to leaf through, with a bot's crypt growing as they pass."""

from dataclasses import dataclass

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.saves import read_save, write_save
from mixbook.engine import Json, Match, Play, Seat, SeededChance
from mixbook.games.mix import numbers
from mixbook.games.mix.game import Mix
from mixbook.games.mix.positions import position
from mixbook.games.mix.ruleset import RULES
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import timeline as look
from mixbook.i18n import Translator

_SEED = "timeline"


@dataclass
class _Save:
    day: int


class Timeline(Activity):
    save_key = "mix.timeline"
    scratch = True

    def __init__(self) -> None:
        self.day = 1
        self._game = Mix()
        start = position(self._game, skeletons=["sword", "", ""])
        dice, bots = SeededChance(_SEED), [Seat(bot="expert")] * 2
        self._match = Match(RULES, Play(self._game, dice, start), bots, _SEED, dice)
        self._mornings = {1: start}

    def title(self, t: Translator) -> str:
        return t("timeline.title", "The {days} days", days=numbers.DAYS)

    def act(self, action: Action) -> None:
        self.day = int(action.argument)

    def save(self) -> Json:
        return write_save(_Save(self.day))

    def restore(self, saved: Json) -> None:
        self.day = max(1, min(read_save(saved, _Save).day, numbers.DAYS))

    def draw(self, t: Translator) -> Node:
        morning = self._morning(self.day)
        return [look.calendar(self.day, t), look.day_card(self._game, morning, t)]

    def announce(self, t: Translator) -> str:
        return f"{look.day_name(self.day, t)}. {look.evening(self.day, t)}"

    def still(self, t: Translator) -> Node:
        return look.overview(t)

    def _morning(self, day: int) -> State:
        """The example game is played only as far as the reader has looked."""
        if day not in self._mornings:
            play = self._match.play

            def has_dawned(*_: object) -> bool:
                self._mornings.setdefault(play.state.day, play.state)
                return day in self._mornings

            self._match.run(self._match.bots_choice, until=has_dawned)
        return self._mornings[day]
