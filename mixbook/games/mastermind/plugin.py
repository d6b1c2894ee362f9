"""Mastermind as the rest of mixbook sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from mixbook.book.exercises import Attempt, Deal, Problem, problems_in
from mixbook.book.numbers import constants_in
from mixbook.engine import Refusal, Ruleset
from mixbook.engine.record import AnyPlay
from mixbook.games.mastermind import numbers
from mixbook.i18n import Message, Translator
from mixbook.plugins import Command, Plugin

if TYPE_CHECKING:
    from htpy import Node

    from mixbook.activities.base import Activity
    from mixbook.activities.lesson.presenter import ExercisePresenter
    from mixbook.book.search.position import Question, Worked
    from mixbook.render.aids import Aid
    from mixbook.render.open_questions import Contrast


class MastermindPlugin(Plugin):
    id = "mastermind"
    name = "Mastermind"
    folder = Path(__file__).parent
    credit = Message("mastermind.credit", "Mastermind is by Mordecai Meirowitz.")
    phases = (
        Message("phase.parts", "Parts"),
        Message("phase.setup", "Setup"),
        Message("phase.guessing", "Guessing"),
        Message("phase.clues", "Clues"),
        Message("phase.scoring", "Scoring"),
    )
    whole_game = "mastermind.match"
    examples = ("mastermind.code.no-repeats",)
    commands = MappingProxyType(
        {
            "solve": Command(
                Message("cli.solve", "play a Mastermind strategy against every code"),
                "mixbook.games.mastermind.commands.solve",
            ),
            "referee": Command(
                Message("cli.referee", "check the rows of a real Mastermind board"),
                "mixbook.games.mastermind.commands.referee",
            ),
        }
    )

    def ruleset(self) -> Ruleset:
        from mixbook.games.mastermind.ruleset import RULES

        return RULES

    def numbers(self) -> Mapping[str, int]:
        return constants_in(numbers)

    def activities(self) -> Mapping[str, Callable[[], Activity]]:
        from mixbook.games.mastermind.activities import challenge, crack, referee
        from mixbook.games.mastermind.activities.match.activity import MastermindScreen

        return {
            "mastermind.challenge": challenge.ChallengeByLink,
            "mastermind.crack": crack.Crack,
            "mastermind.match": MastermindScreen,
            "mastermind.referee": referee.Referee,
        }

    def figures(self) -> Mapping[str, Callable[[Translator], Node]]:
        from mixbook.games.mastermind.ui import diagram, example

        return {"mastermind.diagram": diagram.figure, "mastermind.example": example.figure}

    def problems(self) -> Mapping[str, Callable[[Deal], Problem]]:
        from mixbook.games.mastermind.lessons import box, clues, coach, match

        return problems_in(self.id, box, clues, coach, match)

    def present_exercise(self, attempt: Attempt) -> ExercisePresenter:
        from mixbook.games.mastermind.activities.exercise import present

        return present(attempt)

    def explain(self, refusal: Refusal, t: Translator) -> str:
        from mixbook.games.mastermind.ui.refusals import explain

        return explain(refusal, t)

    def tell(self, play: AnyPlay, viewer: int | None, t: Translator) -> Iterable[str]:
        from mixbook.games.mastermind.commands.replay import tell

        return tell(play, viewer, t)

    def draw_game(self, play: AnyPlay, viewer: int | None, t: Translator) -> Node:
        from mixbook.games.mastermind.activities.pictures import draw_game

        return draw_game(play, viewer, t)

    def pictures(self) -> Mapping[type, Callable[[Any, Translator], Node]]:
        from mixbook.games.mastermind.activities.pictures import PICTURES

        return PICTURES

    def aid(self, t: Translator) -> Aid:
        from mixbook.games.mastermind.ui.aid import aid

        return aid(t)

    def contrasts(self, t: Translator) -> Mapping[str, Contrast]:
        from mixbook.games.mastermind.ui.contrasts import contrasts

        return contrasts(t)

    def work_out(self, question: Question, t: Translator) -> Worked | None:
        from mixbook.games.mastermind.ui.worked import work_out

        return work_out(question, t)


PLUGIN = MastermindPlugin()
