"""Handling the real box, which a match takes for granted: its parts, and how it must stand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, Protocol, Self, TypeVar

from mixbook.engine import BadInput, Chance, Json, Result, RuleViolation, Step


class Part(StrEnum):
    """From the codemaker's end to the codebreaker's."""

    CODE_HOLES = "code-holes"
    SCREEN = "screen"
    GUESS_HOLES = "guess-holes"
    RED = "red"
    WHITE = "white"
    PEGS = "pegs"
    LID = "lid"


_RULES = {
    Part.CODE_HOLES: "mastermind.parts.holes",
    Part.SCREEN: "mastermind.parts.screen",
    Part.GUESS_HOLES: "mastermind.parts.holes",
    Part.RED: "mastermind.parts.indicators",
    Part.WHITE: "mastermind.parts.indicators",
    Part.PEGS: "mastermind.parts.pegs",
    Part.LID: "mastermind.parts.peg-tray",
}


@dataclass(frozen=True, slots=True)
class Tour:
    """The parts that are still `wanted`, in the order in which they are asked for."""

    wanted: tuple[Part, ...]

    def moves(self) -> list[str]:
        return list(Part) if self.wanted else []

    def after(self, move: str) -> "Tour":
        if move != self.wanted[0]:
            raise RuleViolation(_RULES[self.wanted[0]], "mastermind.other-part")
        return Tour(self.wanted[1:])


@dataclass(frozen=True, slots=True)
class Stance:
    screen_up: bool = False
    code_at_your_end: bool = False
    ready: bool = False

    @property
    def hidden(self) -> bool:
        return self.screen_up and self.code_at_your_end

    def moves(self) -> list[str]:
        return [] if self.ready else ["screen", "turn", "ready"]

    def after(self, move: str) -> "Stance":
        if move == "screen":
            return replace(self, screen_up=not self.screen_up)
        if move == "turn":
            return replace(self, code_at_your_end=not self.code_at_your_end)
        return replace(self, ready=True)


class _Position(Protocol):
    def moves(self) -> list[str]: ...

    def after(self, move: str) -> Self: ...


P = TypeVar("P", bound=_Position)


@dataclass(frozen=True, slots=True)
class Drill(Generic[P]):
    """Makes a game for one, without chance or secrets, of a position that knows its moves."""

    opening: P
    name: str = "mastermind"

    def settings_json(self) -> dict[str, Json]:
        return {}

    def start(self, chance: Chance) -> Step[P]:
        return Step(self.opening)

    def apply(self, state: P, move: str, chance: Chance) -> Step[P]:
        if move not in state.moves():
            raise BadInput("action.unknown")
        return Step(state.after(move))

    def to_move(self, state: P) -> int | None:
        return 0 if state.moves() else None

    def legal_moves(self, state: P) -> Sequence[str]:
        return state.moves()

    def view(self, state: P, player: int | None) -> P:
        return state

    def result(self, state: P) -> Result | None:
        return None

    def parse_move(self, text: str) -> str:
        return text
