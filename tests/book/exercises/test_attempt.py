from dataclasses import replace

import pytest

from mixbook.book.exercises import Attempt, exercise


def test_an_opponent_that_never_hands_back_the_turn_is_stopped():
    problem = exercise("mastermind.hide-code").deal()
    with pytest.raises(RuntimeError, match="never hands back"):
        Attempt(replace(problem, learner=1, opponent=lambda play: "screen"))
