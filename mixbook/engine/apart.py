"""A match whose players have a device each."""

from collections.abc import Callable, Sequence

from mixbook.engine.game import Event, Move, State
from mixbook.engine.match import Match
from mixbook.engine.play import View


class SeatedMatch(Match[State, Move, View]):
    """`whole` as one device has it, always from `seat`. None is an onlooker."""

    apart = True

    def __init__(self, whole: Match[State, Move, View], seat: int | None) -> None:
        self._whole, self._seat = whole, seat
        self.rules, self.play, self.seed = whole.rules, whole.play, whole.seed
        self.seats, self.people = whole.seats, whole.people
        self.holder, self._holding = None, False

    @property
    def revision(self) -> int:  # type: ignore[override]
        return self._whole.revision

    @property
    def viewer(self) -> int | None:
        return self._seat

    @property
    def actor(self) -> int | None:
        return self._seat

    def submit(self, seat: int | None, move: Move | str, revision: int) -> tuple[Event, ...]:
        return self._whole.submit(self._seat, move, revision)

    def undo(self, seat: int | None, revision: int) -> None:
        self._whole.undo(self._seat, revision)

    def run(
        self,
        next_move: Callable[[], Move | None],
        until: Callable[[Move, Sequence[Event]], bool] = lambda _move, _events: False,
    ) -> None:
        """From one's own turn on, and through the other's only where they have no choice."""

        def permitted() -> Move | None:
            move, mover = next_move(), self.play.to_move
            forced = move is not None and list(self.view_for(mover).legal) == [move]
            return move if mover == self._seat or forced else None

        if self.play.to_move == self._seat:
            self._whole.run(permitted, until)

    def pick_up(self) -> None:
        """Nothing changes hands."""
