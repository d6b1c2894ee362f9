"""The parts of the box that a player handles: holes, the peg tray and the indicators."""

from collections.abc import Sequence

from htpy import Node

from mixbook.games.mastermind.codes import Colour
from mixbook.games.mastermind.scoring import Answer
from mixbook.games.mastermind.ui.colours import colour_name
from mixbook.games.mastermind.ui.pegs import peg
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.kept import kept


def hole_words(hole: int, colour: Colour | None, t: Translator) -> str:
    if colour is None:
        return t("mastermind.hole.empty", "Hole {number}: empty", number=hole + 1)
    name = colour_name(colour, t)
    return t("mastermind.hole.filled", "Hole {number}: {colour}", number=hole + 1, colour=name)


def holes(colours: Sequence[Colour | None], cursor: int, t: Translator) -> h.Element:
    """Each hole sends `hole N`. The next peg goes to the one at the `cursor`."""
    label = t("mastermind.holes", "Your pegs. Choose a hole to empty it.")
    return h.span(".mm-pegs", role="group", aria_label=label)[
        [_hole(hole, colour, hole == cursor, t) for hole, colour in enumerate(colours)]
    ]


@kept(500)
def _hole(hole: int, colour: Colour | None, next_up: bool, t: Translator) -> Node:
    label = hole_words(hole, colour, t)
    return kit.button(peg(colour), f"hole {hole}", style="bare", label=label, pressed=next_up)


def partly_filled(colours: Sequence[Colour | None], t: Translator) -> h.Element:
    """The same holes to look at, as while a solution is shown."""
    label = ", ".join(hole_words(hole, colour, t) for hole, colour in enumerate(colours))
    return h.span(".mm-pegs", role="img", aria_label=label)[map(peg, colours)]


@kept(32)
def tray(palette: range, t: Translator) -> Node:
    """Each peg sends `peg N`."""
    label = t("mastermind.tray", "Pegs to choose from")
    return h.div(".mm-tray", role="group", aria_label=label, data_colours=len(palette))[
        [
            kit.button(
                peg(colour),
                f"peg {colour}",
                style="bare",
                label=colour_name(colour, t),
                repeat=True,
                focus=colour == palette[0],
            )
            for colour in palette
        ]
    ]


def indicators(pulled: Answer, most: int, t: Translator) -> Node:
    """Two scales whose steps send `red N` and `white N`."""
    scales = (
        ("red", pulled.red, t("mastermind.pull.red", "Pull out the red indicator to")),
        ("white", pulled.white, t("mastermind.pull.white", "Pull out the white indicator to")),
    )
    return [
        h.fieldset(class_=["choice mm-scale", colour])[
            h.legend[legend],
            h.div[
                [
                    kit.button(
                        str(step),
                        f"{colour} {step}",
                        style="out" if step <= steps else "",
                        pressed=step == steps,
                        focus=(colour, step) == ("red", 0),
                    )
                    for step in range(most + 1)
                ]
            ],
        ]
        for colour, steps, legend in scales
    ]


def guess_button(t: Translator, style: str = "primary") -> h.Element:
    return kit.button(t("mastermind.do.guess", "Guess this row"), "guess", style=style)


def code_button(t: Translator, style: str = "primary") -> h.Element:
    return kit.button(t("mastermind.do.code", "Hide this code"), "code", style=style)


def answer_button(t: Translator) -> h.Element:
    return kit.button(t("mastermind.do.answer", "Give this clue"), "answer", style="primary")


def reveal_button(t: Translator, style: str = "primary") -> h.Element:
    return kit.button(t("mastermind.do.reveal", "Turn the box round"), "reveal", style=style)


def swap_button(t: Translator, style: str = "primary") -> h.Element:
    return kit.button(t("mastermind.do.swap", "Swap roles"), "swap", style=style)
