"""A game in progress: its history, its log and undo."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from mixbook.engine.chance import Chance, SeededChance, WatchedChance
from mixbook.engine.errors import Refusal
from mixbook.engine.game import Event, Game, Move, Result, State, Step
from mixbook.engine.quick import lazy, make

View = TypeVar("View")


class Turn(NamedTuple, Generic[State, Move]):
    """One move, who made it, the dice that it took and what came of it."""

    player: int | None
    move: Move
    outcomes: tuple[int, ...]
    step: Step[State]

    @property
    def final(self) -> bool:
        return bool(self.outcomes or self.step.reveals)


def turns_in_common(now: Sequence[object], then: Sequence[object]) -> int:
    """How many of a play's earlier turns have not been taken back since."""
    count = min(len(now), len(then))
    while count and now[count - 1] is not then[count - 1]:
        count -= 1
    return count


class Sight(Generic[Move, View]):
    """What one seat may know and do in a position; None is an onlooker."""

    def __init__(self, game: Game[Any, Move, View], state: object, seat: int | None) -> None:
        self.game = game
        self.seat = seat
        self.to_move = game.to_move(state)
        self._state = state

    @lazy
    def view(self) -> View:
        return self.game.view(self._state, self.seat)

    @lazy
    def legal(self) -> Sequence[Move]:
        """None on another's turn, whose moves would give their secrets away."""
        own_turn = self.seat is not None and self.seat == self.to_move
        return self.game.legal_moves(self._state) if own_turn else ()


class Play(Generic[State, Move, View]):
    """Plays `game` from its start or, for a lesson, from a prepared `position`."""

    def __init__(
        self,
        game: Game[State, Move, View],
        chance: Chance | None = None,
        position: State | None = None,
    ) -> None:
        self.game = game
        self.chance = chance or SeededChance()
        watched = WatchedChance(self.chance)
        self.opening = game.start(watched) if position is None else Step(position)
        self.opening_outcomes = tuple(watched.outcomes)
        self.turns: list[Turn[State, Move]] = []
        self._sights: tuple[State | None, dict[int | None, Sight[Move, View]]] = None, {}

    def __repr__(self) -> str:
        return f"<Play of {self.game.name}, moves: {len(self.turns)}, result: {self.result}>"

    @property
    def state(self) -> State:
        return (self.turns[-1].step if self.turns else self.opening).state

    @property
    def to_move(self) -> int | None:
        return self.game.to_move(self.state)

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    @property
    def events(self) -> list[Event]:
        """Everything that has happened, secrets included. Readers get `log`."""
        return [*self.opening.events, *(event for t in self.turns for event in t.step.events)]

    def view(self, player: int | None) -> View:
        return self.sight(player).view

    def sight(self, seat: int | None) -> Sight[Move, View]:
        """Worked out once for each position."""
        if self._sights[0] is not self.state:
            self._sights = self.state, {}
        sights = self._sights[1]
        if seat not in sights:
            sights[seat] = Sight(self.game, self.state, seat)
        return sights[seat]

    @property
    def settled(self) -> int:
        """How many moves were made before the player to move last learned anything."""
        count, mover = len(self.turns), self.to_move
        while count and not self.turns[count - 1].final and self.turns[count - 1].player == mover:
            count -= 1
        return count

    def log(self, player: int | None) -> list[Event]:
        return [event for event in self.events if event.visible_to(player)]

    def move(self, move: Move | str) -> tuple[Event, ...]:
        """Make a move, given as a value or as text. A refused move changes nothing."""
        parsed = self.game.parse_move(move) if isinstance(move, str) else move
        game, state, watched = self.game, self.state, WatchedChance(self.chance)
        step = game.apply(state, parsed, watched)
        self.turns.append(make(Turn, (game.to_move(state), parsed, tuple(watched.outcomes), step)))
        return step.events

    @property
    def can_undo(self) -> bool:
        """Undo never gives a new roll or takes back what somebody has seen."""
        return bool(self.turns) and not self.turns[-1].final

    def undo(self) -> None:
        if not self.can_undo:
            raise Refusal("undo.too-late" if self.turns else "undo.nothing")
        self.turns.pop()
