"""Each function deals the exercise of its name in texts/exercise.toml."""

from mixbook.book.exercises import Deal, Mistake, Problem
from mixbook_pig.rules import BUST, GOAL, Pig, State


def first_points(deal: Deal) -> Problem:
    return Problem(
        Pig(),
        State(),
        goal=lambda line: line.state.scores[0] > 0,
        lost=lambda line: line.state.player == 1,
        dice=[5, 4, BUST],
        solution=["roll", "roll", "hold"],
        mistakes=[Mistake("greedy", "pig.bust", ["roll"] * 3)],
    )


def finish(deal: Deal) -> Problem:
    return Problem(
        Pig(),
        State(scores=(GOAL - 8, GOAL - 2), pot=5),
        goal=lambda line: line.state.scores[0] >= GOAL,
        lost=lambda line: line.state.player == 1,
        dice=[4, BUST],
        solution=["roll", "hold"],
        mistakes=[Mistake("early", "pig.win", ["hold"])],
    )
