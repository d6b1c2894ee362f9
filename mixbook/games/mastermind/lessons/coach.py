"""The lesson on working out the code."""

from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mastermind.codes import Variant
from mixbook.games.mastermind.deduction import contradictions
from mixbook.games.mastermind.lessons.boards import (
    VARIANT,
    as_codebreaker,
    deduction_problem,
    misses,
)
from mixbook.games.mastermind.puzzles import deduction_puzzle

_ROWS = 3


def any_fit(deal: Deal) -> Problem:
    secret = VARIANT.draw_code(deal.chance)
    return deduction_problem(VARIANT, secret, misses(secret, 1, deal.chance))


def ruled_out(deal: Deal) -> Problem:
    game = as_codebreaker()
    while True:
        secret = VARIANT.draw_code(deal.chance)
        *guesses, idea = misses(secret, _ROWS + 1, deal.chance)
        position = game.position(secret, guesses)
        if len(clashes := contradictions(position.rows, idea)) == 1:
            break
    right = str(clashes[0].row)
    choices = [str(row) for row in range(1, _ROWS + 1)]
    rule = "mastermind.feedback.each-guess"
    return Problem(
        game,
        position,
        goal=lambda line: line.picked == right,
        solution=[f"pick {right}"],
        mistakes=[Mistake("fits", rule, [f"pick {row}"]) for row in choices if row != right],
        choices=choices,
        values={"row": right},
        display={"idea": idea},
    )


def small_puzzle(deal: Deal) -> Problem:
    return _puzzle(Variant(colours=4, pegs=3), 2, deal)


def middle_puzzle(deal: Deal) -> Problem:
    return _puzzle(Variant(colours=5), 3, deal)


def full_puzzle(deal: Deal) -> Problem:
    return _puzzle(VARIANT, 3, deal)


def _puzzle(variant: Variant, most_rows: int, deal: Deal) -> Problem:
    puzzle = deduction_puzzle(variant, deal.chance, most_rows)
    return deduction_problem(variant, puzzle.secret, [row.guess for row in puzzle.rows])
