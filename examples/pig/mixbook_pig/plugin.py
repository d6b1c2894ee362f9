"""Pig as mixbook sees it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from mixbook.activities.base import Activity
from mixbook.book.exercises import Attempt, Deal, Problem, problems_in
from mixbook.book.numbers import constants_in
from mixbook.engine import Ruleset
from mixbook.i18n import Message
from mixbook.plugins import Plugin
from mixbook_pig import lessons, rules
from mixbook_pig.screens import PigExercise, PigScreen


class PigPlugin(Plugin):
    id = "pig"
    name = "Pig"
    folder = Path(__file__).parent
    credit = Message("pig.credit", "Pig is a folk game.")
    phases = (Message("phase.turn", "A turn"),)
    whole_game = "pig.game"

    def ruleset(self) -> Ruleset:
        return rules.RULES

    def numbers(self) -> Mapping[str, int]:
        return constants_in(rules)

    def activities(self) -> Mapping[str, Callable[[], Activity]]:
        return {"pig.game": PigScreen}

    def problems(self) -> Mapping[str, Callable[[Deal], Problem]]:
        return problems_in(self.id, lessons)

    def present_exercise(self, attempt: Attempt) -> PigExercise:
        return PigExercise(attempt)


PLUGIN = PigPlugin()
