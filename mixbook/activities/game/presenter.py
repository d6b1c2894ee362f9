"""What a game adds to the game screen: its drawing of a match, and the taps that make a move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, Generic

from htpy import Node

from mixbook.activities.base import Action
from mixbook.engine import BadInput, Json, Match, Sight
from mixbook.engine.game import Move, State
from mixbook.engine.play import View
from mixbook.engine.record import Recorder
from mixbook.i18n import Translator
from mixbook.render.game_screen import HandOver, hand_over_screen


class MatchPresenter(ABC, Generic[State, Move, View]):
    """As it stands, a button that sends `move <text>` makes a move, and bots move one by one."""

    #: The keys of `save` that a downloaded record carries too.
    recorded: ClassVar[Sequence[str]] = ()
    #: Whether it tells all since the viewer's last move. If not, missed moves are shown one by one.
    recaps: ClassVar[bool] = False

    def __init__(self, match: Match[State, Move, View]) -> None:
        self.match = match

    @cached_property
    def recorder(self) -> Recorder:
        return Recorder(self.match.play)

    @property
    def sight(self) -> Sight[Move, View]:
        """All that may be drawn."""
        return self.match.view_for(self.match.viewer)

    @abstractmethod
    def draw(self, t: Translator, names: Sequence[str]) -> Node:
        """`names` are by seat. Against a bot the person's is "You", which fits no sentence."""

    def draw_hand_over(self, t: Translator, names: Sequence[str], hand_over: HandOver) -> Node:
        return hand_over_screen(hand_over)

    def announce(self, t: Translator, names: Sequence[str]) -> str:
        """What a screen reader says after an action."""
        return ""

    def announce_hand_over(self, t: Translator, names: Sequence[str], hand_over: HandOver) -> str:
        return hand_over.title

    def begin(self) -> None:
        """The match is about to be shown: new, resumed or opened from a file."""

    def catch_up(self) -> None:
        """The player at another device has moved."""

    def act(self, action: Action) -> None:
        match action.verb:
            case "move":
                self.submit(action.argument)
            case "undo":
                self.match.undo(self.match.actor, self.match.revision)
            case "here":
                self.match.hand_over()
            case _:
                raise BadInput("action.unknown")

    def submit(self, move: Move | str) -> None:
        """The Runner has already refused any tap that was made on an earlier decision."""
        self.match.submit(self.match.actor, move, self.match.revision)

    @property
    def busy(self) -> bool:
        return self.match.bot_to_move and not self.match.exhausted

    def tick(self) -> None:
        self.match.run(self.match.bots_choice, until=lambda _move, _events: True)

    def save(self) -> dict[str, Json]:
        """What is on the screen and not in the match, such as a card that is picked up."""
        return {}

    def restore(self, saved: Json) -> None:
        """Any key may be missing."""
