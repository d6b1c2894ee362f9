"""Pegs, holes and clues, drawn and in words. Their styles are in `mastermind.css`."""

from collections.abc import Sequence

from htpy import Node

from mixbook.games.mastermind.codes import Code, Colour
from mixbook.games.mastermind.scoring import Answer, Row
from mixbook.games.mastermind.ui.colours import COLOURS, code_names
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_CODES_ON_A_PAGE = 24


def peg(colour: Colour | None) -> h.Element:
    """A peg, or an empty hole. The symbol as text stands in where there is no stylesheet."""
    if colour is None:
        return h.span(".mm-hole")
    key, symbol, _ = COLOURS[colour - 1]
    return h.span(class_=["mm-peg", key])[symbol]


def pegs(code: Code, t: Translator, *, small: bool = False) -> h.Element:
    """A row of pegs; a `small` one fits into a line of text."""
    style = "mm-small" if small else "mm-pegs"
    return h.span(class_=style, role="img", aria_label=code_names(code, t))[map(peg, code)]


def empty_holes(count: int) -> h.Element:
    return h.span(".mm-pegs")[[peg(None)] * count]


def code_list(codes: Sequence[Code], start: int, t: Translator) -> Node:
    """One page of codes. The buttons for the others send `page N`, to be added to `start`."""
    page = codes[start : start + _CODES_ON_A_PAGE]
    end = start + len(page)
    place = t(
        "mastermind.codes.page",
        "{first} to {last} of {total}",
        first=t.number(start + 1),
        last=t.number(end),
        total=t.number(len(codes)),
    )
    back, on = t("mastermind.codes.back", "Previous"), t("mastermind.codes.on", "Next")
    return [
        h.ul(".mm-codes")[[h.li[pegs(code, t, small=True)] for code in page]],
        len(page) < len(codes)
        and h.div(".actions.mm-pager")[
            kit.button(back, f"page {-_CODES_ON_A_PAGE}", style="quiet", disabled=not start),
            h.span(".caption")[place],
            kit.button(on, f"page {_CODES_ON_A_PAGE}", style="quiet", disabled=end == len(codes)),
        ],
    ]


def numbered(palette: range, t: Translator) -> Node:
    """Which number stands for which colour in a typed row."""
    return h.ul(".mm-codes")[
        [h.li[colour, " ", pegs((colour,), t, small=True)] for colour in palette]
    ]


def answer_words(answer: Answer, t: Translator) -> str:
    return t("mastermind.answer", "{red} red, {white} white", red=answer.red, white=answer.white)


def row_words(number: int, row: Row, t: Translator) -> str:
    return t(
        "mastermind.row.spoken",
        "Row {number}: {pegs}. {answer}.",
        number=number,
        pegs=code_names(row.guess, t),
        answer=answer_words(row.answer, t),
    )


def answer_meaning(answer: Answer, t: Translator) -> Node:
    """What each indicator says, for a reader who does not know yet."""
    red = t.plural(
        "mastermind.meaning.red",
        "Red: {n} peg has the right colour in the right place.",
        "Red: {n} pegs have the right colour in the right place.",
        answer.red,
    )
    white = t.plural(
        "mastermind.meaning.white",
        "White: {n} peg has a right colour in the wrong place.",
        "White: {n} pegs have a right colour in the wrong place.",
        answer.white,
    )
    return h.ul(".mm-notes")[
        h.li[chip("red", answer.red), red], h.li[chip("white", answer.white), white]
    ]


def chip(kind: str, content: Node) -> h.Element:
    """The end of an indicator, beside a text that says the same."""
    return h.span(class_=["mm-chip", kind], aria_hidden="true")[content]


def codes_fit(count: int, t: Translator) -> str:
    return t.plural(
        "mastermind.codes.fit",
        "{count} code fits all the clues.",
        "{count} codes fit all the clues.",
        count,
        count=t.number(count),
    )
