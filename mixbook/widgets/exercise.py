"""An exercise that an author writes in a cell."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mixbook.activities.lesson.player import LessonPlayer
from mixbook.book import exercises
from mixbook.book.exercises import Attempt, Lesson, Problem
from mixbook.book.exercises.line import Line
from mixbook.book.rules import rule
from mixbook.engine import BadInput, Game, SeededChance
from mixbook.i18n import Message
from mixbook.plugins import plugins
from mixbook.widgets.board import Board
from mixbook.widgets.edition import edition, in_words


class Exercise(Board):
    """A `position` with a `task`, solved when `goal(line)` is true after a move.

    `line` has the learner's `moves`, and the `state` and `events` that came of them. `lost(line)`
    ends a try early. `solution` is a list of moves for "Show me", and is checked at once. `dice`
    are the first rolls. `done` follows a success, with links to the `rules` that you name by id.
    `game` is needed only if the position is not played with the default settings.
    """

    def __init__(
        self,
        position: object,
        task: str,
        goal: Callable[[Line], object],
        hints: Sequence[str] = (),
        *,
        solution: Sequence[str] = (),
        lost: Callable[[Line], object] | None = None,
        dice: Sequence[int] = (),
        title: str = "",
        done: str = "",
        rules: Sequence[str] = (),
        game: Game[Any, Any, Any] | None = None,
        **traits: Any,
    ) -> None:
        with in_words(edition.t):
            game = game or _game_of(position)
            learner = game.to_move(position) or 0
            problem = Problem(game, position, goal, _many(solution), (), lost, dice, learner)
            _check(problem)
            cited = tuple(rule(name).id for name in _many(rules))
        texts = {"task": task, "done": done} | {f"hint.{n}": h for n, h in enumerate(_many(hints))}
        heading = Message("", title) if title else Message("lesson.own", "Your move")
        messages = {key: Message("", text) for key, text in texts.items()} | {"title": heading}
        name = f"{game.name}.own-{zlib.crc32(repr((task, position)).encode()):08x}"
        own = _Written(name, name, cited, messages, problem=problem)
        player = LessonPlayer(Lesson(name, game.name, (own,), {"title": _TITLE}))
        player.save_key = edition.page and f"board:{edition.page}:{name}"
        super().__init__(player, **traits)

    @property
    def solved(self) -> bool:
        """Whether the reader has solved it."""
        assert isinstance(self.runner.activity, LessonPlayer)
        return bool(self.runner.activity.solved)


_TITLE = Message("rule.try", "Try it")


@dataclass(frozen=True, slots=True, kw_only=True)
class _Written(exercises.Exercise):
    problem: Problem

    def deal(self, number: int = 0, mistake: str | None = None) -> Problem:
        return self.problem


def _many(texts: Sequence[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def _game_of(position: object) -> Game[Any, Any, Any]:
    for game in (plugin.ruleset().from_settings({}) for plugin in plugins().values()):
        if isinstance(position, type(game.start(SeededChance(0)).state)):
            return game
    raise BadInput("exercise.no-game")


def _check(problem: Problem) -> None:
    attempt = Attempt(problem)
    for move in problem.solution:
        if not attempt.over:
            attempt.move(move)
        if attempt.refusal:
            raise attempt.refusal
    if problem.solution and not attempt.solved:
        raise BadInput("exercise.unsolved")
