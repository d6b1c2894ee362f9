"""A game as people play it: who sits where, the bots' moves, and who may look at the screen."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias

from mixbook.engine.chance import Chance, SeededChance
from mixbook.engine.errors import Refusal
from mixbook.engine.game import Event, Game, Json, Move, State
from mixbook.engine.play import Play, Sight, View
from mixbook.engine.record import MAX_MOVES

#: The most moves in a row that nobody is asked about. A whole attack in MIX takes about 150.
MAX_RUN = 1000

#: Chooses from what its seat may know. The text is a seed, the same throughout a match.
Bot: TypeAlias = Callable[[Sight[Any, Any], str], Any]


class Seat(NamedTuple):
    """A person, with or without a name, or the bot that has this id."""

    name: str = ""
    bot: str | None = None


class Secrecy(NamedTuple):
    """When two people who share a device must take turns at it. Both ask about a state."""

    #: Whether the player to move needs their secrets on the screen.
    is_private: Callable[[Any], bool]
    #: Whether both players follow the screen.
    is_shared: Callable[[Any], bool]


@dataclass(frozen=True)
class Ruleset:
    """All that a Match needs to know of a game. One without secrets has no `secrecy`."""

    name: str
    from_settings: Callable[[dict[str, Json]], Game[Any, Any, Any]]
    bots: Mapping[str, Bot] = field(default_factory=dict)
    secrecy: Secrecy | None = None


def fresh_seed() -> str:
    return secrets.token_hex(8)


class Match(Generic[State, Move, View]):
    """The dice of each move follow from `seed` and its number, so that a reload changes nothing.

    A lesson or a test can give `dice` instead.
    """

    #: Whether each player has a device of their own.
    apart = False

    def __init__(
        self,
        rules: Ruleset,
        play: Play[State, Move, View],
        seats: Sequence[Seat],
        seed: str | None = None,
        dice: Chance | None = None,
    ) -> None:
        self.rules = rules
        self.play = play
        self.seats = tuple(seats)
        self.seed = seed or fresh_seed()
        self._dice = dice
        #: Goes up with every move and every undo.
        self.revision = len(play.turns)
        self.people = tuple(number for number, seat in enumerate(seats) if not seat.bot)
        #: Whose secrets belong on a device that is passed round, and whether they have it yet.
        self.holder: int | None = None
        self._holding = False
        self.put_down()

    def view_for(self, seat: int | None) -> Sight[Move, View]:
        return self.play.sight(seat)

    def submit(self, seat: int | None, move: Move | str, revision: int) -> tuple[Event, ...]:
        """Make the move that `seat` chose at `revision`. A refused move changes nothing."""
        self._check_turn(seat, revision)
        play, before = self.play, self.play.state
        if self.exhausted:
            raise Refusal("match.too-long", limit=MAX_MOVES)
        play.chance = self._dice or SeededChance(f"{self.seed}/{len(play.turns)}")
        events = play.move(move)
        self.revision += 1
        secrecy = self.rules.secrecy
        shared = secrecy and (secrecy.is_shared(before) or secrecy.is_shared(play.state))
        if shared or play.to_move != self.holder:
            self.put_down()
        return events

    @property
    def exhausted(self) -> bool:
        """A longer record would be refused when it is opened."""
        return len(self.play.turns) >= MAX_MOVES

    def can_undo(self, seat: int | None) -> bool:
        """Only one's own latest move, and only while it is still one's turn."""
        play = self.play
        return play.can_undo and play.turns[-1].player == play.to_move == seat

    def undo(self, seat: int | None, revision: int) -> None:
        self._check_turn(seat, revision)
        if self.play.can_undo and not self.can_undo(seat):
            raise Refusal("match.not-your-turn")
        self.play.undo()
        self.revision += 1

    @property
    def bot_to_move(self) -> bool:
        return self.play.to_move not in (None, *self.people)

    def bots_choice(self) -> Move | None:
        """What the bot whose turn it is would play; None if it is no bot's turn."""
        seat = self.play.to_move
        bot = None if seat is None else self.seats[seat].bot
        return self.rules.bots[bot](self.view_for(seat), self.seed) if bot else None

    def run(
        self,
        next_move: Callable[[], Move | None],
        until: Callable[[Move, Sequence[Event]], bool] = lambda _move, _events: False,
    ) -> None:
        """Make moves for whoever's turn it is, up to and including one that `until` accepts."""
        for _ in range(MAX_RUN):
            move = None if self.exhausted else next_move()
            if move is None or until(move, self.submit(self.play.to_move, move, self.revision)):
                return

    @property
    def viewer(self) -> int | None:
        """Whose secrets may be on the screen now."""
        if len(self.people) == 1:
            return self.people[0]
        return self.holder if self._holding else None

    @property
    def actor(self) -> int | None:
        """Whose move a tap on the screen is."""
        if self.viewer is not None:
            return self.viewer
        return None if self.needs_hand_over or self.bot_to_move else self.play.to_move

    @property
    def needs_hand_over(self) -> bool:
        return self.holder is not None and not self._holding

    def pick_up(self) -> None:
        """The player to move asks to see their secrets."""
        if len(self.people) > 1:
            self.holder, self._holding = self.play.to_move, False

    def hand_over(self) -> None:
        """The holder says that they have the device."""
        self._holding = self.holder is not None

    def look_away(self) -> None:
        """Whoever sees the screen next may be the other player."""
        self._holding = False

    def put_down(self) -> None:
        """Put all secrets away until a decision needs them."""
        self.holder, self._holding = None, False
        if self.rules.secrecy and self.rules.secrecy.is_private(self.play.state):
            self.pick_up()

    def _check_turn(self, seat: int | None, revision: int) -> None:
        if revision != self.revision:
            raise Refusal("action.late")
        # Once the game is over, its own rules say so.
        if self.play.to_move not in (seat, None):
            raise Refusal("match.not-your-turn")
