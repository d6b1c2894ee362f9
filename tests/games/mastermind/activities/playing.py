"""What the tests of Mastermind's activities share."""

import re

from mixbook.engine import ScriptedChance, SeededChance
from mixbook.games.mastermind.scoring import score


def dealing_1234():
    """Chance that draws the code 1234 first."""
    return ScriptedChance([1, 1, 1, 1], then=SeededChance(1))


def place(code):
    return [f"peg {colour}" for colour in code]


def pull(answer):
    return [f"red {answer[0]}", f"white {answer[1]}"]


def right_clue(state):
    return [*pull(score(state.secret, state.pending)), "answer"]


def codes_drawn(html):
    """Every group of pegs in the page, as a screen reader hears it."""
    return re.findall(r'class="mm-(?:pegs|small)" role="img" aria-label="([^"]*)"', html)
