"""What an exercise deals: a position, a goal, a solution and the ways in which it goes wrong."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from mixbook.book.exercises.line import Line
from mixbook.engine import Chance, Game, Play

Check: TypeAlias = Callable[[Line], object]


class Deal(NamedTuple):
    """What a varied exercise is made from. Number 0 is the variant that a reader meets first.

    `mistake` is the key of the mistake just made, which the new variant should invite again.
    """

    chance: Chance
    number: int = 0
    mistake: str | None = None


@dataclass(frozen=True, slots=True)
class Mistake:
    """A typical wrong line, `moves`, and the rule that it overlooks.

    If the engine refuses its last move, `refused` is that refusal's reason, and any such refusal
    is this mistake. `when` recognises every line with the same flaw; without either, only `moves`
    itself is recognised.
    """

    key: str
    rule: str
    moves: Sequence[str]
    refused: str | None = None
    when: Check | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    """One variant of an exercise. Moves are the game's move text, or `pick X` for an answer.

    `goal` and `lost` are asked after every move; a goal may also raise the engine's refusal.
    """

    game: Game[Any, Any, Any]
    position: Any
    goal: Check
    solution: Sequence[str]
    mistakes: Sequence[Mistake]
    #: Whether the goal is out of reach. A finished game or a wrong pick always is.
    lost: Check | None = None
    #: The first outcomes of chance. Later ones are seeded, so a retry rolls the same.
    dice: Sequence[int] = ()
    #: The player whose view is shown.
    learner: int = 0
    #: Moves for the other player. Without it the learner moves for both.
    opponent: Callable[[Play[Any, Any, Any]], object] | None = None
    #: Moves that are made before the learner begins, so that their events are in the log.
    prelude: Sequence[str] = ()
    #: Makes it a question: the learner picks one of these instead of moving.
    choices: Sequence[str] = ()
    #: Moves that follow a pick and show what really happens, before the goal is asked.
    then: Sequence[str] = ()
    #: Whether a refused move ends the attempt, as it must when its diagnosis shows the answer.
    one_try: bool = False
    #: For the placeholders in the exercise's texts, beside the game's numbers.
    values: Mapping[str, object] = field(default_factory=dict)
    #: For the game's presenter: what to show and offer.
    display: Mapping[str, Any] = field(default_factory=dict)
