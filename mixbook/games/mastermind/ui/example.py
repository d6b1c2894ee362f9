"""The leaflet's example clue, on a board of our own."""

import htpy as h
from htpy import Node

from mixbook.games.mastermind.lessons.clues import EXAMPLE_CODE, EXAMPLE_GUESS
from mixbook.games.mastermind.ui.pairing import pairing
from mixbook.i18n import Translator
from mixbook.render import kit


def figure(t: Translator) -> Node:
    return h.figure(".mm-figure")[
        pairing(EXAMPLE_CODE, EXAMPLE_GUESS, t),
        h.figcaption[kit.rule_link("mastermind.house.pictures", t)],
    ]
