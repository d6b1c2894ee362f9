"""The leaflet's example clue, on a board of our own."""

from htpy import Node

from mixbook.games.mastermind.lessons.clues import EXAMPLE_CODE, EXAMPLE_GUESS
from mixbook.games.mastermind.ui.pairing import pairing
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


def figure(t: Translator) -> Node:
    return h.figure(".mm-figure")[
        pairing(EXAMPLE_CODE, EXAMPLE_GUESS, t),
        h.figcaption[kit.rule_link("mastermind.house.pictures", t)],
    ]
