"""The exercise player, for the lessons of any game."""

from mixbook.activities.base import Activity
from mixbook.activities.lesson.player import LessonPlayer
from mixbook.activities.lesson.ready import READY_PREFIX, ReadyTest
from mixbook.book.exercises import lesson


def create(name: str) -> Activity:
    """A lesson by its name; `ready-GAME` is the test on all lessons of that game."""
    if name.startswith(READY_PREFIX):
        return ReadyTest(name.removeprefix(READY_PREFIX))
    return LessonPlayer(lesson(name))
