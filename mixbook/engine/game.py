"""The contract that every game keeps."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar, dataclass_transform

from mixbook.engine.chance import Chance

Json: TypeAlias = Any
State = TypeVar("State")
Move = TypeVar("Move")
View_co = TypeVar("View_co", covariant=True)


class Event:
    """Something that happened, and the id of the rule that made it happen."""

    kind: str
    rule: str
    only_for: int | None = None

    def __init__(
        self,
        kind: str,
        rule: str,
        values: Mapping[str, Any] | None = None,
        only_for: int | None = None,
    ) -> None:
        self.kind, self.rule, self._values, self.only_for = kind, rule, values or {}, only_for

    @property
    def values(self) -> Mapping[str, Any]:
        return self._values

    def visible_to(self, player: int | None) -> bool:
        return self.only_for is None or self.only_for == player

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._parts() == other._parts()

    def __repr__(self) -> str:
        return f"Event{self._parts()}"

    def _parts(self) -> tuple[object, ...]:
        return self.kind, self.rule, self.values, self.only_for


@dataclass_transform(eq_default=False, field_specifiers=(field,))
@dataclass(eq=False, repr=False)
class TypedEvent(Event):
    """Each subclass is a dataclass and a kind: `RoomBuilt` is "room-built", its fields `values`."""

    rule: str

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"\B(?=[A-Z])", "-", cls.__name__).lower()
        dataclass(cls, eq=False, repr=False)

    @property
    def values(self) -> Mapping[str, Any]:
        return {name: v for name, v in vars(self).items() if name not in ("rule", "only_for")}


class Step(NamedTuple, Generic[State]):
    """What a move led to. `reveals` says that somebody learned something, which bars undo."""

    state: State
    events: tuple[Event, ...] = ()
    reveals: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `winner` is None for a draw."""

    scores: tuple[int, ...]
    winner: int | None


class Game(Protocol[State, Move, View_co]):
    """The rules under fixed settings. States and moves are frozen; players are 0 and 1.

    `str(move)` is the move's text, and `parse_move` reads it back.
    """

    @property
    def name(self) -> str: ...

    def settings_json(self) -> dict[str, Json]:
        """Everything that is needed to build this same game again."""

    def start(self, chance: Chance) -> Step[State]: ...

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        """Make a move for the player whose turn it is.

        A forbidden move raises RuleViolation before any die is rolled.
        """

    def to_move(self, state: State) -> int | None:
        """Who decides next; None when the game is over."""

    def legal_moves(self, state: State) -> Sequence[Move]: ...

    def view(self, state: State, player: int | None) -> View_co:
        """What `player` may know; for None, what an onlooker may."""

    def result(self, state: State) -> Result | None: ...

    def parse_move(self, text: str) -> Move:
        """Read a move, or raise BadInput."""
