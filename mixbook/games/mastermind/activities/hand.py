"""What a player has put together but not yet played: pegs in holes, and pulled indicators."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from htpy import Node

from mixbook.activities.base import Action
from mixbook.engine import BadInput
from mixbook.games.mastermind.codes import Code, Colour, Variant, code_text
from mixbook.games.mastermind.scoring import Answer
from mixbook.games.mastermind.ui import controls
from mixbook.games.mastermind.ui.pegs import answer_words
from mixbook.i18n import Translator

_PUSHED_IN = Answer(0, 0)


@dataclass
class Held:
    """A hand as it is saved. Without a `cursor`, the next peg goes to the first empty hole."""

    hand: list[Colour | None] = field(default_factory=list)
    pulled: Answer = _PUSHED_IN
    cursor: int | None = None


class Hand:
    """It checks no rule: a short row or a repeated colour is for the engine to refuse."""

    def __init__(self, variant: Variant, pegs: Sequence[Colour | None] = ()) -> None:
        self.variant = variant
        self.pegs: list[Colour | None] = list(pegs) or [None] * variant.pegs
        self.pulled = _PUSHED_IN
        self.cursor = self._next_empty(0)
        self._touched: int | None = None

    @classmethod
    def restored(cls, variant: Variant, held: Held) -> "Hand":
        hand, holes = cls(variant, held.hand), range(variant.pegs)
        hand.pulled = held.pulled
        hand.cursor = hand.cursor if held.cursor is None else held.cursor
        if not (
            len(hand.pegs) == len(holes)
            and set(hand.pegs) <= {None, *variant.palette}
            and hand.cursor in holes
            and set(hand.pulled) <= {*holes, len(holes)}
        ):
            raise BadInput("save.unreadable")
        return hand

    @property
    def held(self) -> Held:
        """For a field of a save, or to be merged into one. `restored` takes it back."""
        return Held(list(self.pegs), self.pulled, self.cursor)

    @property
    def code(self) -> Code:
        return tuple([colour for colour in self.pegs if colour])

    @property
    def full(self) -> bool:
        return None not in self.pegs

    def act(self, action: Action) -> str | None:
        """Handle a button of `ui.controls`. Return the move that it completes."""
        match action.verb:
            case "peg":
                self._touched = self.cursor
                self.pegs[self.cursor] = int(action.argument)
                self.cursor = self._next_empty(self.cursor)
            case "hole":
                self._touched = self.cursor = int(action.argument)
                self.pegs[self.cursor] = None
            case "red" | "white":
                self._touched = None
                self.pulled = self.pulled._replace(**{action.verb: int(action.argument)})
            case "code" | "guess":
                return f"{action.verb} {code_text(self.code)}"
            case "answer":
                return f"answer {self.pulled}"
            case _:
                return action.verb
        return None

    def holes(self, t: Translator) -> Node:
        return controls.holes(self.pegs, self.cursor, t)

    def tray(self, t: Translator) -> Node:
        return controls.tray(self.variant.palette, t)

    def indicators(self, t: Translator) -> Node:
        return controls.indicators(self.pulled, self.variant.pegs, t)

    def announce(self, t: Translator) -> str:
        """What the last action did, if it completed no move."""
        if self._touched is None:
            return answer_words(self.pulled, t)
        return controls.hole_words(self._touched, self.pegs[self._touched], t)

    def _next_empty(self, start: int) -> int:
        """With no hole empty the cursor stays, so that the last peg can be changed at once."""
        in_turn = (*range(start, len(self.pegs)), *range(start))
        return next((hole for hole in in_turn if self.pegs[hole] is None), start)
