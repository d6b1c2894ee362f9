"""Dice that were thrown at a real table: which one the engine needs next, and whose it is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mixbook.engine import Chance, Event, ScriptedChance
from mixbook.games.mix import events as ev
from mixbook.games.mix.combat import Who
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import State


class Wanted(NamedTuple):
    """`place` counts the move's dice. `who` is a fighter, or the card that rolls this die.

    It is thrown under `rule`, in a `volley` or a melee `round` if in either.
    """

    place: int
    sides: int
    who: Who
    colour: str
    rule: str = ""
    volley: int = 0
    round: int = 0


class _Face(int):
    """A die's result that remembers which die it was, wherever an event keeps it."""

    place: int
    sides: int


class _Trial(Chance):
    def __init__(self, faces: Sequence[int]) -> None:
        self._known = ScriptedChance(faces)
        self._count = 0

    def die(self, sides: int) -> int:
        face = _Face(self._known.die(sides) if self._known.unused else 1)
        face.place, face.sides = self._count, sides
        self._count += 1
        return face


def next_throw(
    game: Mix, state: State, move: Move, faces: Sequence[int], last: type[Event]
) -> list[Wanted]:
    """The dice that are thrown together with the one after `faces`, the known ones included.

    None once the move has all its dice up to an event of the kind `last`, or draws a card.
    """
    for event in game.apply(state, move, _Trial(faces)).events:
        if isinstance(event, last):
            break
        dice = sorted(_dice_of(event))
        if any(die.place == len(faces) for die in dice):
            return dice
    return []


def _dice_of(event: Event) -> Iterator[Wanted]:
    rolled: list[tuple[int, Who, str]] = []
    if isinstance(event, ev.Melee | ev.Volley):
        fled = event.fled if isinstance(event, ev.Melee) else ()
        for side, colour in ((event.ours, "ours"), (event.theirs, "theirs"), (fled, "theirs")):
            rolled += [(one.face, one.who, colour) for one in side]
    elif isinstance(event, ev.StrikeDice):
        rolled = [(face, event.cause or "", "trap") for face in event.faces]
    step = (event.rule, getattr(event, "volley", 0), getattr(event, "round", 0))
    for face, who, colour in rolled:
        assert isinstance(face, _Face)
        yield Wanted(face.place, face.sides, who, colour, *step)
