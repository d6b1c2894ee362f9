"""The MIX exercises, one module for each lesson."""

from mixbook.book.exercises import problems_in
from mixbook.games.mix.lessons import (
    attack,
    combat,
    crypt,
    forest,
    guards,
    peasants,
    planning,
    setup,
    showdown,
    story,
    traps,
    work,
)

_BY_DAY = (story, setup, planning, work, forest, crypt, traps)
PROBLEMS = problems_in("mix", *_BY_DAY, guards, combat, attack, showdown, peasants)
