"""Grades a finished round a few rows at a time, so that it shows progress and can be stopped."""

import time
from typing import TYPE_CHECKING

from htpy import Node

from mixbook.games.mastermind.codes import Variant
from mixbook.games.mastermind.state import Round
from mixbook.games.mastermind.ui.review import chart, summary
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

if TYPE_CHECKING:
    from mixbook.games.mastermind.review import Grade, Review

SECONDS_PER_TICK = 0.15


class Reviewer:
    def __init__(self, variant: Variant, number: int, done: Round) -> None:
        self._variant, self.number, self._rows = variant, number, done.rows
        self._grades: list[Grade] = []
        self.review: Review | None = None

    def tick(self) -> None:
        from mixbook.games.mastermind.review import Review, grade  # loads NumPy

        deadline = time.monotonic() + SECONDS_PER_TICK
        for index in range(len(self._grades), len(self._rows)):
            self._grades.append(grade(self._variant, self._rows[:index], self._rows[index]))
            if time.monotonic() >= deadline:
                break
        if len(self._grades) == len(self._rows):
            first = self._grades[0]
            self.review = Review(tuple(self._grades), first.expected, first.exact)

    def announce(self, t: Translator) -> str:
        return summary(self.review, t) if self.review else ""

    def draw(self, t: Translator) -> Node:
        title = t("mastermind.review.title", "Skill or luck in round {number}", number=self.number)
        key = f"{self.number}/{self.review is None}"
        return h.div(".mm-reviewed", data_key=key, data_reveal=True)[
            h.h3[title], chart(self.review, t) if self.review else self._progress(t)
        ]

    def _progress(self, t: Translator) -> Node:
        done, total = len(self._grades), len(self._rows)
        label = t(
            "mastermind.review.progress", "Grading row {row} of {total}…", row=done + 1, total=total
        )
        return kit.actions(
            h.label[label, " ", h.progress(value=done, max=total)],
            kit.button(t("mastermind.review.stop", "Stop"), "stop"),
        )
