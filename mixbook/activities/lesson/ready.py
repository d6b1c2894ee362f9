""" "Ready to play?": a short random mix of a game's exercises, with one try each."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import NamedTuple, TypeVar

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.lesson.stage import Stage, StageSave
from mixbook.activities.saves import read_save, write_save
from mixbook.book.exercises import SAVE_PREFIX, Exercise, all_exercises, all_lessons, save_key
from mixbook.book.journey import journey
from mixbook.book.rules import all_rules
from mixbook.engine import BadInput, Chance, Json, SeededChance
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import lesson as look
from mixbook.render import tags as h
from mixbook.render.notices import own_cards

READY_PREFIX = "ready-"
_VARIANTS = 10_000

T = TypeVar("T")


class Question(NamedTuple):
    exercise: Exercise
    number: int


@dataclass
class _Save:
    questions: list[tuple[str, int]]
    missed: list[str | None]
    stage: StageSave | None = None
    #: Whether the stage still shows the question that was answered last.
    answered: bool = False


class ReadyTest(Activity):
    """`missed` has one entry for each question answered: the rule missed, or None."""

    reads_saves = SAVE_PREFIX

    def __init__(self, game: str, chance: Chance | None = None) -> None:
        if game not in plugins():
            raise BadInput("book.unknown-block", id=READY_PREFIX + game)
        self.game = game
        self.save_key = save_key(READY_PREFIX + game)
        self._plugin = plugins()[game]
        self.wide = self._plugin.wide
        self._chance = chance or SeededChance()
        self.questions: list[Question] = []
        self.missed: list[str | None] = []
        self.stage: Stage | None = None
        self._answered = self._just_asked = False
        self._saves: Mapping[str, Json] = {}

    def see_saves(self, saves: Mapping[str, Json]) -> None:
        self._saves = saves

    def title(self, t: Translator) -> str:
        return t("lesson.ready", "Ready for {game}?", game=self._plugin.name)

    def act(self, action: Action) -> None:
        self._just_asked = False
        if action.verb == "lesson-start":
            self.questions, self.missed = self._pick_questions(), []
            self._ask()
        elif action.verb == "lesson-next":
            self._ask()
        elif self.stage:
            gave_up = action.verb == "lesson-pass"
            if not gave_up:
                self.stage.act(action)
            attempt = self.stage.attempt
            if gave_up or attempt.solved or attempt.slip:
                self.missed.append(None if attempt.solved else self.stage.rule_missed)
                self._answered = True

    @property
    def moment(self) -> str:
        return f"{len(self.missed)}/{self.stage.moment}" if self.stage else ""

    def save(self) -> Json:
        if not self.questions:
            return None
        questions = [(question.exercise.id, question.number) for question in self.questions]
        stage = self.stage.save() if self.stage else None
        return write_save(_Save(questions, self.missed, stage, self._answered))

    def restore(self, saved: Json) -> None:
        save = read_save(saved, _Save)
        at = len(save.missed) - save.answered
        if not (
            0 <= at <= len(save.missed) <= len(save.questions)
            and all(name in all_exercises() for name, _ in save.questions)
            and set(save.missed) <= {None, *all_rules()}
        ):
            raise BadInput("save.unreadable")
        self.questions = [Question(all_exercises()[name], n) for name, n in save.questions]
        self.missed = save.missed
        self._ask()
        if save.stage and at < len(self.questions):
            self.stage = Stage.restored(self.questions[at].exercise, save.stage)
            self._answered = save.answered

    def draw(self, t: Translator) -> Node:
        return h.div(data_part=self.game)[self._step(t)]

    def _step(self, t: Translator) -> Node:
        stage = self.stage
        if stage is None:
            if self.questions:
                return look.test_result(self.missed, t)
            return look.test_intro(self._plugin.test_length, t)
        number = len(self.missed) + (not self._answered)
        give_up = kit.button(t("lesson.ready.pass", "I don’t know"), "lesson-pass", style="quiet")
        return h.div(".lesson", data_key=number, data_reveal=True)[
            look.test_steps(self.missed, number, len(self.questions), t),
            own_cards(self.game, t),
            look.task(stage.exercise.title(t), stage.text("task", t), stage.key),
            stage.draw(t, live=not self._answered),
            look.outcome(self._answered and self._outcome(stage, t), pinned=self.wide, final=True),
            h.div(".lesson-help")[not self._answered and kit.actions(give_up)],
        ]

    def announce(self, t: Translator) -> str:
        stage = self.stage
        if stage is None:
            return look.test_score(self.missed, t)
        if self._just_asked:
            return f"{stage.exercise.title(t)}. {stage.text('task', t)}"
        return self._verdict(stage, t) if self._answered else stage.presenter.announce(t)

    def still(self, t: Translator) -> Node:
        return h.p[look.test_description(self._plugin.test_length, t)]

    def _verdict(self, stage: Stage, t: Translator) -> str:
        if stage.attempt.solved:
            return look.well_done(t)
        return stage.diagnosis(t) or t("lesson.ready.passed", "This rule has the answer.")

    def _outcome(self, stage: Stage, t: Translator) -> Node:
        last = len(self.missed) == len(self.questions)
        label = t("lesson.ready.result", "See your result") if last else look.next_label(t)
        onward = kit.button(label, "lesson-next", style="primary", focus=True)
        rule = self.missed[-1]
        tone: kit.Tone = "bad" if rule else "good"
        return look.verdict(tone, self._verdict(stage, t), [rule] if rule else [], t, onward)

    def _ask(self) -> None:
        left = self.questions[len(self.missed) :]
        self.stage = Stage(*left[0]) if left else None
        self._answered, self._just_asked = False, True

    def _pick_questions(self) -> list[Question]:
        """First what the reader has met. One from each lesson in turn, so that none is left out."""
        piles = [
            self._shuffled([exercise for exercise in lesson.exercises if exercise.in_test])
            for lesson in self._shuffled(all_lessons(self.game))
        ]
        stops = journey(self.game, self._saves).stops
        unmet = {step.exercise for stop in stops for step in stop.to_do if step.deeper}
        met = [[one for one in pile if one.id not in unmet] for pile in piles]
        others = [[one for one in pile if one.id in unmet] for pile in piles]
        in_turn = [one for one in chain(*zip_longest(*met), *zip_longest(*others)) if one]
        return [
            Question(exercise, self._chance.die(_VARIANTS) if exercise.varied else 0)
            for exercise in self._shuffled(in_turn[: self._plugin.test_length])
        ]

    def _shuffled(self, items: list[T]) -> list[T]:
        pile = items.copy()
        return [pile.pop(self._chance.die(len(pile)) - 1) for _ in items]
