"""Both games keep the contract, and the kit catches a game that does not."""

import random
from dataclasses import replace

import pytest

from mixbook.engine import Step
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.ruleset import RULES
from mixbook.testing import GameContract


class TestMastermind(GameContract):
    game = "mastermind"


class TestMix(GameContract):
    game = "mix"


class ShowsTheCode(Mastermind):
    def view(self, state, player):
        return state


class RollsItsOwnDice(Mastermind):
    def apply(self, state, move, chance):
        step = super().apply(state, move, chance)
        return Step(step.state, (*step.events, random.random()))


@pytest.mark.parametrize(
    ("game", "check"),
    [
        (ShowsTheCode, GameContract.test_a_view_shows_no_more_than_the_viewers_events_tell),
        (RollsItsOwnDice, GameContract.test_a_record_replays_without_the_seed),
        (RollsItsOwnDice, GameContract.test_undo_never_gives_a_new_roll),
    ],
)
def test_the_kit_catches_a_faulty_game(game, check):
    class Faulty(GameContract):
        rules = replace(RULES, from_settings=lambda settings: game())

    Faulty.game = "mastermind"
    with pytest.raises(AssertionError):
        check(Faulty())
