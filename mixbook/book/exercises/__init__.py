"""Exercises and lessons. Looking one up reads only text; `Exercise.deal` loads its game."""

from mixbook.book.exercises.attempt import Attempt, Slip
from mixbook.book.exercises.catalogue import (
    Exercise,
    Lesson,
    all_exercises,
    all_lessons,
    exercise,
    exercises_for,
    lesson,
    lesson_of,
    problems_in,
)
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.book.exercises.progress import SAVE_PREFIX, save_key, solved_in

__all__ = [
    "SAVE_PREFIX",
    "Attempt",
    "Deal",
    "Exercise",
    "Lesson",
    "Mistake",
    "Problem",
    "Slip",
    "all_exercises",
    "all_lessons",
    "exercise",
    "exercises_for",
    "lesson",
    "lesson_of",
    "problems_in",
    "save_key",
    "solved_in",
]
