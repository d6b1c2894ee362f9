"""What a learner has done so far, as goals and mistakes see it."""

from collections.abc import Callable
from typing import Any, TypeVar

from mixbook.engine import Event, Play, RuleViolation

Kind = TypeVar("Kind", bound=Event)


class Line:
    """`moves` are the learner's own, and `events` all that has happened since `start`."""

    def __init__(self, play: Play[Any, Any, Any]) -> None:
        self.play = play
        self.start = play.state
        self.moves: list[str] = []
        self.picked: str | None = None
        #: Why the latest move was refused, if it was.
        self.refusal: RuleViolation | None = None
        self._earlier_events = len(play.events)

    @property
    def state(self) -> Any:
        return self.play.state

    @property
    def events(self) -> list[Event]:
        return self.play.events[self._earlier_events :]

    def happened(self, kind: type[Kind], where: Callable[[Kind], object] = bool) -> list[Kind]:
        """The events of this kind, or only those that `where` accepts."""
        return [event for event in self.events if isinstance(event, kind) and where(event)]
