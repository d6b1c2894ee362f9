"""How far a reader has come through a game's chapters, and where to go on."""

from collections.abc import Mapping
from typing import NamedTuple

from mixbook.book.exercises import lesson, solved_in
from mixbook.book.outline import Step, blocks_of, steps_of
from mixbook.book.pages import PageInfo, pages_in
from mixbook.engine import Json


class Stop(NamedTuple):
    """A chapter, with the steps that are still to do."""

    page: PageInfo
    solved: int
    total: int
    to_do: tuple[Step, ...]


class Journey(NamedTuple):
    game: str
    stops: tuple[Stop, ...]

    @property
    def solved(self) -> int:
        return sum(stop.solved for stop in self.stops)

    @property
    def total(self) -> int:
        return sum(stop.total for stop in self.stops)

    @property
    def next_step(self) -> Step | None:
        """From the furthest chapter begun, as readers may skip ahead; the short path first."""
        begun = max((place for place, stop in enumerate(self.stops) if stop.solved), default=0)
        to_do = [step for stop in (*self.stops[begun:], *self.stops) for step in stop.to_do]
        return min(to_do, key=lambda step: step.deeper, default=None)


def journey(game: str, saves: Mapping[str, Json]) -> Journey:
    solved = solved_in(saves)
    return Journey(game, tuple(_stop(page, solved) for page in pages_in(game)))


def _stop(page: PageInfo, solved: set[str]) -> Stop:
    lessons = (lesson(block.name) for block in blocks_of(page.id) if block.kind == "lesson")
    steps = steps_of(page.id) or [Step(x.id, False) for one in lessons for x in one.exercises]
    to_do = tuple(step for step in steps if step.exercise not in solved)
    return Stop(page, len(steps) - len(to_do), len(steps), to_do)
