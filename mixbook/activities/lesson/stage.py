"""One variant of an exercise as its game presents it, with its texts filled in."""

from dataclasses import dataclass, field

from htpy import Node

from mixbook.activities.base import Action
from mixbook.book.exercises import Attempt, Exercise
from mixbook.book.exercises.attempt import PICK
from mixbook.book.numbers import own_numbers
from mixbook.engine import Json, Refusal
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.errors import explain


@dataclass
class StageSave:
    """The variant, the moves made on it, and a last one whose refusal is on the screen."""

    number: int = 0
    mistake: str | None = None
    moves: list[str] = field(default_factory=list)
    refused: str | None = None
    #: What the presenter saved.
    surface: Json = None


class Stage:
    def __init__(self, exercise: Exercise, number: int = 0, mistake: str | None = None) -> None:
        self.exercise = exercise
        self.number = number
        self._mistake = mistake
        self.key = f"{exercise.id}/{number}"
        self.problem = exercise.deal(number, mistake)
        self.restart()

    def restart(self) -> None:
        self.attempt = Attempt(self.problem)
        self.presenter = plugins()[self.exercise.game].present_exercise(self.attempt)
        self._refused: str | None = None

    @classmethod
    def restored(cls, exercise: Exercise, saved: StageSave) -> "Stage":
        """An exercise that has changed since, so that the moves no longer fit, begins anew."""
        stage = cls(exercise, saved.number, saved.mistake)
        try:
            for move in (*saved.moves, *filter(None, [saved.refused])):
                stage._move(move)
            if saved.surface is not None:
                stage.presenter.restore(saved.surface)
        except Refusal:
            stage.restart()
        if stage.attempt.moves != saved.moves:
            stage.restart()
        return stage

    def save(self) -> StageSave:
        refused = self._refused if self.attempt.slip else None
        return StageSave(
            self.number, self._mistake, self.attempt.moves, refused, self.presenter.save()
        )

    @property
    def moment(self) -> str:
        return f"{self.key}/{self.attempt.play.settled}"

    def _move(self, move: str) -> None:
        made = len(self.attempt.moves)
        self.attempt.move(move)
        self._refused = move if len(self.attempt.moves) == made else None

    def act(self, action: Action) -> None:
        move = action.argument if action.verb == "move" else self.presenter.act(action)
        if move is not None:
            self._move(move)

    def click(self, action: str) -> None:
        verb, _, argument = action.partition(" ")
        self.act(Action(verb, argument))

    def clicks_for(self, move: str) -> list[str]:
        return [f"move {move}"] if self.problem.choices else self.presenter.clicks_for(move)

    def text(self, key: str, t: Translator) -> str:
        """One of the exercise's texts; empty if it has none under this key."""
        message = self.exercise.messages.get(key)
        if message is None:
            return ""
        values = {name: self.presenter.word(name, v, t) for name, v in self.problem.values.items()}
        return t.say(message, **{**own_numbers(self.exercise.game), **values})

    def diagnosis(self, t: Translator) -> str:
        """What went wrong, in the most exact words that there are."""
        slip = self.attempt.slip
        if slip is None:
            return ""
        return (
            (slip.mistake and self.text(f"mistake.{slip.mistake.key}", t))
            or (slip.refusal and explain(slip.refusal, t))
            or self.text("missed", t)
            or t("lesson.missed", "That is not what the task asks for.")
        )

    @property
    def rule_missed(self) -> str:
        slip = self.attempt.slip
        return (slip and slip.rule) or next(iter(self.exercise.rules), "")

    def draw(self, t: Translator, *, live: bool) -> Node:
        asks = bool(self.problem.choices) and not self.presenter.offers_choices
        return h.div(".lesson-board", data_key=self.key)[
            self.presenter.draw(t, live=live and not asks), asks and self._choices(t, live)
        ]

    def _choices(self, t: Translator, live: bool) -> Node:
        picked = self.attempt.picked
        labels = {key: self.text(f"choice.{key}", t) or key for key in self.problem.choices}
        if not live:
            return (
                picked
                and h.p(".lesson-picked")[
                    t("lesson.picked", "Answer given: {answer}", answer=labels[picked])
                ]
            )
        return h.div(".actions.lesson-choices")[
            [kit.button(label, f"move {PICK} {key}") for key, label in labels.items()]
        ]
