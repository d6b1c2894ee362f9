"""A lesson: its exercises one after another, with hints, solutions and diagnoses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.lesson.demonstration import Demonstration
from mixbook.activities.lesson.stage import Stage, StageSave
from mixbook.activities.saves import read_save, write_save
from mixbook.book.exercises import Exercise, Lesson, save_key
from mixbook.engine import Json
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import lesson as look
from mixbook.render import tags as h
from mixbook.render.notices import own_cards


@dataclass
class _Save:
    solved: list[str]
    current: str
    stage: StageSave = field(default_factory=StageSave)
    hints: int = 0
    #: How many clicks of the solution have been shown.
    shown: int | None = None


class LessonPlayer(Activity):
    parameters = ("exercise",)

    def __init__(self, lesson: Lesson, first: Exercise | None = None) -> None:
        self.lesson = lesson
        self.save_key = save_key(lesson.name)
        self.wide = plugins()[lesson.game].wide
        self.solved: set[str] = set()
        self._demonstration: Demonstration | None = None
        self._linked = False
        self._by_id = {exercise.id: exercise for exercise in lesson.exercises}
        self._open(first or lesson.exercises[0])

    @cached_property
    def stage(self) -> Stage:
        """Dealt when first needed, since a page's contents ask only for the title."""
        return Stage(self.exercise)

    def title(self, t: Translator) -> str:
        return self.lesson.title(t)

    def act(self, action: Action) -> None:
        self._last_verb = action.verb
        match action.verb:
            case "lesson-open":
                self._open(self._by_id[action.argument])
            case "lesson-next":
                self._open(self._next_unsolved() or self.exercise)
            case "lesson-hint":
                self._hints_shown += 1
            case "lesson-solution":
                self._demonstration = Demonstration(self.stage)
            case "lesson-skip" if self._demonstration:
                self._demonstration.finish()
            case "lesson-restart":
                self.stage.restart()
            case "lesson-dismiss":
                self.stage.attempt.slip = None
            case "lesson-again":
                self._deal_again()
            case _:
                self.stage.act(action)
                if self.stage.attempt.solved:
                    self.solved.add(self.exercise.id)

    @property
    def busy(self) -> bool:
        return self._demonstration is not None and self._demonstration.running

    def tick(self) -> None:
        if self._demonstration:
            self._last_verb = "move" if self._demonstration.tick() else "lesson-wait"

    @property
    def moment(self) -> str:
        return "solution" if self._demonstration else self.stage.moment

    def arrive(self, query: Mapping[str, str]) -> None:
        wanted = self._by_id.get(query.get("exercise", ""))
        self._linked = wanted is not None
        if wanted and (wanted is not self.exercise or self.stage.attempt.over):
            self._open(wanted)

    def address(self, t: Translator) -> Mapping[str, str | None]:
        """A link is followed once; after that the save says where the reader is."""
        return {"exercise": None} if self._linked else {}

    def save(self) -> Json:
        shown = self._demonstration.steps if self._demonstration else None
        solved, stage = sorted(self.solved), self.stage.save()
        return write_save(_Save(solved, self.exercise.id, stage, self._hints_shown, shown))

    def restore(self, saved: Json) -> None:
        save = read_save(saved, _Save)
        current = self._by_id.get(save.current)
        self.solved = set(save.solved)
        self._open(current or self._next_unsolved() or self.lesson.exercises[0])
        if current:
            self.stage = Stage.restored(current, save.stage)
            self._hints_shown = max(0, min(save.hints, len(current.hints)))
            if save.shown is not None:
                self._demonstration = Demonstration(self.stage, save.shown)

    def draw(self, t: Translator) -> Node:
        stage = self.stage
        over, showing = stage.attempt.over, self._demonstration is not None
        live = not (over or showing)
        hints = [stage.text(key, t) for key in self.exercise.hints[: self._hints_shown]]
        return h.div(".lesson", data_exercise=self.exercise.id)[
            len(self.lesson.exercises) > 1
            and look.lesson_steps(self.lesson.exercises, self.exercise, self.solved, t),
            own_cards(self.exercise.game, t),
            look.task(self.exercise.title(t), stage.text("task", t), f"{stage.key} {showing}"),
            stage.draw(t, live=live),
            look.outcome(self._outcome(t), pinned=self.wide or not over, final=over),
            h.div(".lesson-help")[live and [look.hints(hints, t), self._help_buttons(t)]],
        ]

    def announce(self, t: Translator) -> str:
        stage = self.stage
        match self._last_verb:
            case "lesson-hint":
                return stage.text(self.exercise.hints[self._hints_shown - 1], t)
            case "lesson-open" | "lesson-next" | "lesson-again" | "lesson-restart":
                return f"{self.exercise.title(t)}. {stage.text('task', t)}"
            case "lesson-solution":
                return look.watch_text(t)
            case "lesson-wait" | "lesson-dismiss":
                return ""
        solved = stage.attempt.solved
        praise = look.well_done(t) if solved and not self._demonstration else ""
        verdict = stage.text("done", t) if solved else stage.diagnosis(t)
        return " ".join(filter(None, (stage.presenter.announce(t), praise, verdict)))

    def still(self, t: Translator) -> Node:
        # Those fit for the test make sense without the ones before them.
        in_order = sorted(self.lesson.exercises, key=lambda exercise: not exercise.in_test)
        return [self._worked(exercise, t) for exercise in in_order[:2]]

    def _worked(self, exercise: Exercise, t: Translator) -> Node:
        stage = Stage(exercise)
        before = stage.draw(t, live=False)
        Demonstration(stage).finish()
        return h.div(".lesson")[
            look.task(exercise.title(t), stage.text("task", t)),
            before,
            bool(stage.problem.solution)
            and kit.disclosure(
                t("lesson.worked", "The solution"),
                stage.draw(t, live=False),
                kit.paragraphs(stage.text("done", t)),
            ),
        ]

    def _open(self, exercise: Exercise) -> None:
        self.exercise = exercise
        vars(self).pop("stage", None)
        self._hints_shown = 0
        self._demonstration = None
        self._last_verb = "lesson-open"

    def _deal_again(self) -> None:
        slip = self.stage.attempt.slip
        self._demonstration = None
        if self.exercise.varied:
            mistake = slip.mistake.key if slip and slip.mistake else None
            self.stage = Stage(self.exercise, self.stage.number + 1, mistake)
            self._hints_shown = 0
        else:
            self.stage.restart()

    def _next_unsolved(self) -> Exercise | None:
        exercises = self.lesson.exercises
        after = exercises.index(self.exercise) + 1
        in_turn = (*exercises[after:], *exercises[:after])
        return next((exercise for exercise in in_turn if exercise.id not in self.solved), None)

    def _outcome(self, t: Translator) -> Node:
        stage, varied = self.stage, self.exercise.varied
        if self.busy:
            return look.watching(t)
        if self._demonstration:
            return look.solution_shown(stage.text("done", t), self.exercise, t)
        if stage.attempt.solved:
            last = self._next_unsolved() is None
            return look.success(stage.text("done", t), self.exercise, t, lesson_done=last)
        if stage.attempt.failed:
            again = look.retry_buttons(t, varied=varied, solvable=bool(stage.problem.solution))
            return look.verdict("bad", stage.diagnosis(t), [stage.rule_missed], t, again)
        if stage.attempt.slip:
            return look.refused(stage.diagnosis(t), stage.rule_missed, t)
        return None

    def _help_buttons(self, t: Translator) -> Node:
        more_hints = self._hints_shown < len(self.exercise.hints)
        hint = t("lesson.next-hint", "Next hint") if self._hints_shown else t("lesson.hint", "Hint")
        return kit.actions(
            more_hints and kit.button(hint, "lesson-hint", style="quiet"),
            bool(self.stage.problem.solution) and look.solution_button(t),
            bool(self.stage.attempt.moves)
            and kit.button(t("lesson.restart", "Start again"), "lesson-restart", style="quiet"),
        )
