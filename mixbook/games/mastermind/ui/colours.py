"""The pegs' colours: their names and symbols."""

from typing import NamedTuple

from mixbook.games.mastermind.codes import Code, Colour
from mixbook.i18n import Message, Translator


class PegColour(NamedTuple):
    key: str
    symbol: str
    name: Message


# No peg is red or white, so those words always mean the indicators.
COLOURS = (
    PegColour("blue", "●", Message("mastermind.colour.blue", "blue")),
    PegColour("yellow", "★", Message("mastermind.colour.yellow", "yellow")),
    PegColour("green", "▲", Message("mastermind.colour.green", "green")),
    PegColour("orange", "■", Message("mastermind.colour.orange", "orange")),
    PegColour("purple", "◆", Message("mastermind.colour.purple", "purple")),
    PegColour("pink", "✚", Message("mastermind.colour.pink", "pink")),
    PegColour("brown", "▼", Message("mastermind.colour.brown", "brown")),
    PegColour("turquoise", "○", Message("mastermind.colour.turquoise", "turquoise")),
    PegColour("grey", "✕", Message("mastermind.colour.grey", "grey")),
    PegColour("black", "◐", Message("mastermind.colour.black", "black")),
)
RED, WHITE = Message("mastermind.box.red", "red"), Message("mastermind.box.white", "white")


def colour_name(colour: Colour, t: Translator) -> str:
    return t.say(COLOURS[colour - 1].name)


def code_names(code: Code, t: Translator) -> str:
    return ", ".join(colour_name(colour, t) for colour in code)
