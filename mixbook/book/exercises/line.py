"""What a learner has done so far, as goals and mistakes see it."""

from typing import Any

from mixbook.engine import Event, Play, RuleViolation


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

    def happened(self, kind: str, /, **values: object) -> list[Event]:
        """The events of this kind that have these values."""
        return [
            event
            for event in self.events
            if event.kind == kind and all(event.values.get(k) == v for k, v in values.items())
        ]
