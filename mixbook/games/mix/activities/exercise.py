"""MIX exercises are played on the same table as whole games."""

from htpy import Node

from mixbook.activities.base import Action
from mixbook.activities.lesson.presenter import ExercisePresenter
from mixbook.activities.saves import read_part
from mixbook.book import texts
from mixbook.book.exercises import Attempt
from mixbook.engine import Json
from mixbook.engine.schema import unstructure
from mixbook.games.mix.activities.table import Display, GameTable
from mixbook.games.mix.activities.table.game_table import announcement
from mixbook.games.mix.state import ARMOUR, TOOLS, Job, Phase
from mixbook.games.mix.ui import names
from mixbook.games.mix.ui.table.crew import line_up
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.report import spoken
from mixbook.games.mix.ui.table.scene import Decision, Selection
from mixbook.games.mix.ui.table.whole import draw_table
from mixbook.i18n import Translator


class MixExercise(ExercisePresenter):
    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        problem = attempt.problem
        computer = 1 - problem.learner if problem.opponent else None
        self.table = GameTable(attempt.play, Display.of(problem.display), computer)
        if problem.choices:
            self.table.tell_since = len(problem.prelude)

    def draw(self, t: Translator, *, live: bool) -> Node:
        scene = self.table.scene(t, self.attempt.problem.learner, live=live)
        if not self._has_moved_on():
            return draw_table(scene)
        crew = Panel.SKELETONS in scene.display.panels and line_up(scene, scene.owner.skeletons)
        return draw_table(scene, Decision("", body=crew))

    def _has_moved_on(self) -> bool:
        """Whether the game is now asking for something that is no part of the exercise."""
        start, now = self.attempt.start, self.attempt.state
        if not self.attempt.over or now.phase in (Phase.WORK, Phase.EVENT, Phase.OVER):
            return False
        return bool(now.attack or (now.day, now.active) != (start.day, start.active))

    def act(self, action: Action) -> None:
        self.table.select(action)

    def clicks_for(self, move: str) -> list[str]:
        return self.table.clicks_for(move)

    def announce(self, t: Translator) -> str:
        scene = self.table.scene(t, self.attempt.problem.learner)
        return spoken(scene) if self._has_moved_on() else announcement(scene)

    def save(self) -> Json:
        return unstructure(self.table.selection)

    def restore(self, saved: Json) -> None:
        self.table.pick_up_again(read_part(saved, Selection))

    def word(self, name: str, value: object, t: Translator) -> object:
        if not isinstance(value, str):
            return value
        if value in tuple(Job):
            return names.job_name(Job(value), t)
        return (
            names.card_name(value, t) if value in (*texts.load("card"), *TOOLS, ARMOUR) else value
        )
