"""The coach at the codebreaker's side. It is given the rows, never the code."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from htpy import Node

from mixbook.activities.base import Action
from mixbook.games.mastermind.codes import Code, Variant
from mixbook.games.mastermind.deduction import contradictions
from mixbook.games.mastermind.scoring import Row
from mixbook.games.mastermind.ui.coach import check_words, fits_words, hint_list, hint_words
from mixbook.games.mastermind.ui.pegs import code_list, codes_fit
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

if TYPE_CHECKING:
    from mixbook.games.mastermind.hints import Hint

VERBS = ("codes", "page", "check", "hint")


@dataclass
class Asked:
    """`page` is where the list of codes begins, while it is open."""

    page: int | None = None
    hints: int = 0
    checked: bool = False


class Coach:
    """For one position. NumPy is loaded only when the first question is asked."""

    def __init__(self, variant: Variant, rows: Sequence[Row]) -> None:
        self._variant, self._rows = variant, rows
        self.asked = Asked()

    @cached_property
    def _codes(self) -> list[Code]:
        from mixbook.games.mastermind.coach import codes_left

        return codes_left(self._variant, self._rows)

    @cached_property
    def _hints(self) -> "list[Hint]":
        from mixbook.games.mastermind.hints import hints

        return hints(self._variant, self._rows)

    def contradicted(self, guess: Code) -> list[int]:
        clashes = contradictions(self._rows, guess) if self.asked.checked else []
        return [clash.row for clash in clashes]

    def act(self, action: Action, guess: Code) -> None:
        match action.verb:
            case "codes":
                self.asked.page = 0 if self.asked.page is None else None
            case "page":
                self.asked.page = (self.asked.page or 0) + int(action.argument)
            case "check":
                self._variant.check_guess(guess)
                self.asked.checked = True
            case "hint":
                self.asked.hints += 1

    def announce(self, verb: str, guess: Code, t: Translator) -> str:
        if verb == "hint":
            return hint_words(self._hints[self.asked.hints - 1], t)
        if verb == "check":
            return " ".join(self._objections(guess, t)) or fits_words(t)
        return "" if self.asked.page is None else codes_fit(len(self._codes), t)

    def draw(self, guess: Code, t: Translator) -> Node:
        shown = self._hints[: self.asked.hints] if self.asked.hints else []
        hint = t("lesson.next-hint", "Next hint") if shown else t("lesson.hint", "Hint")
        listing, checked = self.asked.page is not None, self.asked.checked
        codes = t("mastermind.coach.codes", "Codes left")
        return h.div(".mm-coach")[
            h.h4[t("mastermind.coach", "Ask the coach")],
            kit.actions(
                kit.button(codes, "codes", pressed=listing),
                kit.button(t("mastermind.coach.check", "Check my row"), "check"),
                kit.button(hint, "hint", disabled=bool(shown) and shown == self._hints),
            ),
            _revealed(checked and guess, checked and self._verdict(guess, t)),
            hint_list(shown, t),
            _revealed(len(shown), bool(shown) and h.span),
            _revealed(listing, listing and h.p[codes_fit(len(self._codes), t)]),
            self.asked.page is not None and code_list(self._codes, self.asked.page, t),
        ]

    def _objections(self, guess: Code, t: Translator) -> list[str]:
        return check_words(self._variant, self._rows, guess, t)

    def _verdict(self, guess: Code, t: Translator) -> Node:
        if objections := self._objections(guess, t):
            return kit.notice("warn", [h.p[text] for text in objections])
        return kit.notice("good", h.p[fits_words(t)])


def _revealed(key: object, answer: Node) -> Node:
    """On a phone the coach's answers begin below the screen's edge."""
    return h.div(data_key=str(key), data_reveal=bool(answer))[answer]
