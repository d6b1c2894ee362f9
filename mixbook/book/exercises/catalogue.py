"""Which lessons and exercises there are, from `texts/lesson` and `texts/exercise`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from types import ModuleType

from mixbook.book import texts
from mixbook.book.exercises.problem import Deal, Problem
from mixbook.book.lookup import look_up
from mixbook.engine import SeededChance
from mixbook.i18n import Message, Translator
from mixbook.plugins import plugins


@dataclass(frozen=True, slots=True)
class Exercise:
    """`varied` says that each deal differs; `in_test` that "Ready to play?" may ask it."""

    id: str
    lesson: str
    rules: tuple[str, ...]
    messages: Mapping[str, Message]
    varied: bool = False
    in_test: bool = True

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def hints(self) -> list[str]:
        """The keys of its hints, the mildest first."""
        return [key for key in self.messages if key.startswith("hint.")]

    def title(self, t: Translator) -> str:
        return t.say(self.messages["title"])

    def deal(self, number: int = 0, mistake: str | None = None) -> Problem:
        build = plugins()[self.game].problems()[self.id]
        return build(Deal(SeededChance(f"{self.id}/{number}"), number, mistake))


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    game: str
    exercises: tuple[Exercise, ...]
    messages: Mapping[str, Message]

    def title(self, t: Translator) -> str:
        return t.say(self.messages["title"])


@cache
def all_exercises() -> Mapping[str, Exercise]:
    return {
        entry.id: Exercise(
            id=entry.id,
            messages=entry.messages,
            **{**entry.data, "rules": tuple(entry.data["rules"])},
        )
        for entry in texts.load("exercise").values()
    }


def all_lessons(game: str | None = None) -> list[Lesson]:
    """The lessons of one game or of all, in the book's order."""
    return [found for found in _lessons().values() if game in (None, found.game)]


def lesson(name: str) -> Lesson:
    return look_up(name, _lessons())


def exercise(exercise_id: str) -> Exercise:
    return look_up(exercise_id, all_exercises())


def lesson_of(exercise_id: str) -> Lesson:
    return lesson(exercise(exercise_id).lesson)


def exercises_for(rule_id: str) -> list[Exercise]:
    """The exercises that practise a rule, first those that are chiefly about it."""
    found = [one for one in all_exercises().values() if rule_id in one.rules]
    return sorted(found, key=lambda one: one.rules.index(rule_id))


@cache
def problems_in(game: str, *modules: ModuleType) -> Mapping[str, Callable[[Deal], Problem]]:
    """For `Plugin.problems`: the function `first_roll` deals the exercise `GAME.first-roll`."""
    return {
        f"{game}.{name.replace('_', '-')}": function
        for module in modules
        for name, function in vars(module).items()
        if getattr(function, "__module__", None) == module.__name__ and name.islower()
    }


@cache
def _lessons() -> Mapping[str, Lesson]:
    lessons = (
        Lesson(n, e.game, tuple(x for x in all_exercises().values() if x.lesson == n), e.messages)
        for n, e in texts.load("lesson").items()
    )
    return {found.name: found for found in lessons if found.exercises}
