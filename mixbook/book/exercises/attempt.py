"""One try at a problem, judged after every move."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Mistake, Problem
from mixbook.engine import BadInput, Play, RuleViolation, ScriptedChance, SeededChance

PICK = "pick"
MOST_REPLIES = 1000


class Slip(NamedTuple):
    """What went wrong: a typical mistake, a refused move, both, or neither if the goal was lost."""

    mistake: Mistake | None
    refusal: RuleViolation | None

    @property
    def rule(self) -> str | None:
        cause = self.mistake or self.refusal
        return cause.rule if cause else None


class Attempt(Line):
    """The same problem and the same moves always give the same attempt."""

    def __init__(self, problem: Problem) -> None:
        chance = ScriptedChance(problem.dice, then=SeededChance(0))
        play = Play(problem.game, chance, problem.position)
        for move in problem.prelude:
            play.move(move)
        _reply(problem, play, until=lambda: False)
        super().__init__(play)
        self.problem = problem
        self.slip: Slip | None = None
        self.solved = False
        self.failed = False

    @property
    def view(self) -> Any:
        return self.play.view(self.problem.learner)

    @property
    def over(self) -> bool:
        return self.solved or self.failed

    def move(self, text: str) -> None:
        """Make a move and judge it. A forbidden one becomes `slip`; a malformed one is raised."""
        if self.over:
            raise BadInput("action.unknown")
        self.refusal = self.slip = None
        made_before = len(self.moves)
        try:
            self._make(text)
            self._judge()
        except RuleViolation as refusal:
            self.refusal = refusal
            self.slip = Slip(self._mistake(), refusal)
            # A move that only the goal refuses has been made, and cannot be tried again.
            self.failed = self.problem.one_try or len(self.moves) > made_before
            return
        if not self.over:
            _reply(self.problem, self.play, until=self._judge)

    def _make(self, text: str) -> None:
        verb, _, choice = text.partition(" ")
        if not self.problem.choices:
            self.play.move(text)
            self.moves.append(str(self.play.turns[-1].move))
        elif verb == PICK and choice in self.problem.choices:
            self.picked = choice
            self.moves.append(text)
            for move in self.problem.then:
                self.play.move(move)
        else:
            raise BadInput("action.unknown")

    def _judge(self) -> bool:
        """Give a verdict if one is due, and say whether it was."""
        problem = self.problem
        mistake = self._mistake()
        if mistake is None and problem.goal(self):
            self.solved = True
        elif (
            mistake
            or self.picked is not None
            or self.play.to_move is None
            or (problem.lost and problem.lost(self))
        ):
            self.slip = Slip(mistake, None)
            self.failed = True
        return self.over

    def _mistake(self) -> Mistake | None:
        return next(filter(self._was_made, self.problem.mistakes), None)

    def _was_made(self, mistake: Mistake) -> bool:
        if mistake.refused != (self.refusal.reason if self.refusal else None):
            return False
        if mistake.when:
            return bool(mistake.when(self))
        return mistake.refused is not None or list(mistake.moves) == self.moves


def _reply(problem: Problem, play: Play[Any, Any, Any], until: Callable[[], bool]) -> None:
    """Make the opponent's moves while it is to move, asking `until` after each."""
    for _ in range(MOST_REPLIES):
        if problem.opponent is None or play.to_move in (None, problem.learner):
            return
        play.move(problem.opponent(play))
        if until():
            return
    raise RuntimeError("the exercise's opponent never hands back the turn")
