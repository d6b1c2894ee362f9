"""Plays an exercise's solution click by click, slowly enough to follow."""

from mixbook.activities.lesson.stage import Stage

_TICKS_AFTER_CLICK = 1
_TICKS_AFTER_MOVE = 4


class Demonstration:
    def __init__(self, stage: Stage, steps: int = 0) -> None:
        stage.restart()
        self._stage = stage
        self._moves = list(stage.problem.solution)
        self._clicks: list[str] = []
        self._pause = _TICKS_AFTER_CLICK
        self.steps = 0
        while self.running and self.steps < steps:
            self._step()

    @property
    def running(self) -> bool:
        return bool(self._moves or self._clicks) and not self._stage.attempt.over

    def tick(self) -> bool:
        """Wait or click; says whether it clicked."""
        if self._pause:
            self._pause -= 1
            return False
        self._step()
        return True

    def finish(self) -> None:
        while self.running:
            self._step()

    def _step(self) -> None:
        self._clicks = self._clicks or self._stage.clicks_for(self._moves.pop(0))
        self._stage.click(self._clicks.pop(0))
        self.steps += 1
        self._pause = _TICKS_AFTER_CLICK if self._clicks else _TICKS_AFTER_MOVE
