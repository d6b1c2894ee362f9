"""The box with all the parts that the leaflet names."""

from collections.abc import Callable

from htpy import Node

from mixbook.games.mastermind.lessons.drills import Part
from mixbook.games.mastermind.ui.box import (
    answered_rows,
    empty_row,
    frame,
    open_screen,
    raised_screen,
    with_aside,
)
from mixbook.games.mastermind.ui.pegs import empty_holes, peg
from mixbook.games.mastermind.ui.rounds import sample_round
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_ROWS_PLAYED = 2


def part_name(part: Part, t: Translator) -> str:
    return {
        Part.CODE_HOLES: t("mastermind.part.code-holes", "Holes for the secret code"),
        Part.SCREEN: t("mastermind.part.screen", "Screen"),
        Part.GUESS_HOLES: t("mastermind.part.guess-holes", "Holes for the guesses"),
        Part.RED: t("mastermind.part.red", "Red indicators"),
        Part.WHITE: t("mastermind.part.white", "White indicators"),
        Part.PEGS: t("mastermind.part.pegs", "Code pegs in their compartment"),
        Part.LID: t("mastermind.part.lid", "Lid of the compartment"),
    }[part]


def part_question(part: Part, t: Translator) -> str:
    return {
        Part.CODE_HOLES: t("mastermind.find.code-holes", "Where does the secret code go?"),
        Part.SCREEN: t("mastermind.find.screen", "What keeps the code out of sight?"),
        Part.GUESS_HOLES: t("mastermind.find.guess-holes", "Where do the guesses go?"),
        Part.RED: t("mastermind.find.red", "What do you pull out for a red clue?"),
        Part.WHITE: t("mastermind.find.white", "What do you pull out for a white clue?"),
        Part.PEGS: t("mastermind.find.pegs", "What are codes and guesses made of?"),
        Part.LID: t("mastermind.find.lid", "What keeps the spare pegs from falling out?"),
    }[part]


def marked_box(marker: Callable[[Part], Node], t: Translator) -> Node:
    """The box with `marker(part)` laid over each part."""
    view = sample_round()
    settings = view.settings
    holes = settings.pegs
    rows = answered_rows(view.rows[:_ROWS_PLAYED], t)
    rows += [empty_row(number + 1, holes) for number in range(_ROWS_PLAYED, settings.rows)]
    far_end = [open_screen(empty_holes(holes), t, " "), raised_screen(holes, t)]
    tray = [h.div(".mm-tray")[map(peg, settings.variant.palette)], h.div(".mm-lid")]
    return h.div(".mm-parts")[
        h.div(aria_hidden="true")[frame(holes, far_end, rows, t, tray)],
        h.div(".mm-markers")[[h.div(data_piece=part.value)[marker(part)] for part in Part]],
    ]


def pin(content: Node) -> h.Element:
    return h.span(".mm-pin", aria_hidden="true")[content]


def figure(t: Translator) -> Node:
    pins = {part: pin(number) for number, part in enumerate(Part, 1)}
    legend = h.ol(".mm-notes")[[h.li[pins[part], part_name(part, t)] for part in Part]]
    return h.figure(".mm-figure")[
        with_aside(marked_box(pins.get, t), legend),
        h.figcaption[kit.rule_link("mastermind.house.pictures", t)],
    ]
