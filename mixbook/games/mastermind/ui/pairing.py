"""A clue explained peg by peg: lines join each peg of a row to its partner in the code."""

from htpy import Node

from mixbook.games.mastermind.codes import Code, Colour
from mixbook.games.mastermind.scoring import Mark, PegMark, mark_pegs, score
from mixbook.games.mastermind.ui.box import frame, open_screen, row, with_aside
from mixbook.games.mastermind.ui.colours import colour_name
from mixbook.games.mastermind.ui.pegs import chip, peg, pegs
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_PITCH = 44
_HEIGHT = 36


def pairing(
    code: Code, guess: Code, t: Translator, *, number: int | None = None, caption: str = ""
) -> Node:
    """It shows the code, so it is for the codemaker or for a code that is only supposed."""
    marks = mark_pegs(code, guess)
    far_end = [open_screen(pegs(code, t), t, caption), _lines(marks)]
    answered = row(number, pegs(guess, t), score(code, guess), t)
    notes = [_note(colour, mark.mark, t) for colour, mark in zip(guess, marks, strict=True)]
    return with_aside(frame(len(code), far_end, [answered], t), h.ol(".mm-notes")[notes])


def supposed(code: Code, guess: Code, number: int, t: Translator) -> Node:
    """The clue that the row with this number would have got, were `code` the secret."""
    caption = t("mastermind.pairing.supposed", "If this were the code")
    return pairing(code, guess, t, number=number, caption=caption)


def _lines(marks: tuple[PegMark, ...]) -> Node:
    return h.svg(".mm-lines", viewBox=f"0 0 {len(marks) * _PITCH} {_HEIGHT}", aria_hidden="true")[
        [_line(hole, mark) for hole, mark in enumerate(marks)]
    ]


def _line(hole: int, mark: PegMark) -> Node:
    start = hole * _PITCH + _PITCH // 2
    if mark.partner is None or mark.mark is Mark.SPARE:
        return h.path(d=f"M{start - 4} {_HEIGHT - 3}l8-8m0 8l-8-8")
    end = mark.partner * _PITCH + _PITCH // 2
    return h.path(class_=mark.mark.value, d=f"M{start} {_HEIGHT}C{start} 14 {end} 22 {end} 0")


def _note(colour: Colour, mark: Mark, t: Translator) -> Node:
    words = {
        Mark.RED: t("mastermind.pairing.red", "Right colour, right place: one red."),
        Mark.WHITE: t("mastermind.pairing.white", "Right colour, wrong place: one white."),
        Mark.SPARE: t("mastermind.pairing.spare", "Its partner is already taken: nothing."),
        Mark.ABSENT: t("mastermind.pairing.absent", "Not in the code: nothing."),
    }
    earned = "+1" if mark in (Mark.RED, Mark.WHITE) else "–"
    return h.li[
        h.span(".mm-small", aria_hidden="true")[peg(colour)],
        kit.unseen(f"{colour_name(colour, t)}: "),
        chip(mark.value, earned),
        words[mark],
    ]
