"""The lesson on guesses and clues."""

from collections.abc import Callable
from itertools import combinations

from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mastermind import numbers, scoring
from mixbook.games.mastermind.codes import Code, code_text
from mixbook.games.mastermind.deduction import codes_left
from mixbook.games.mastermind.lessons.boards import (
    VARIANT,
    as_codebreaker,
    clue_problem,
    deduction_problem,
    moved,
)
from mixbook.games.mastermind.puzzles import answer_exercise
from mixbook.games.mastermind.scoring import Answer, Row, score, typical_mistakes

EXAMPLE_CODE = (1, 2, 3, 4)
EXAMPLE_GUESS = (1, 3, 5, 2)

_MISUNDERSTANDINGS = (
    scoring.Mistake.SWAPPED,
    scoring.Mistake.EXACT_AS_WHITE,
    scoring.Mistake.REPEAT_TWICE,
)


def place_row(deal: Deal) -> Problem:
    game = as_codebreaker()
    row = code_text(EXAMPLE_GUESS)
    short = Mistake(
        "short", "mastermind.guess.row", [f"guess {row[:-1]}"], "mastermind.guess-length"
    )
    return Problem(
        game,
        game.position((6, 2, 1, 3)),
        goal=moved,
        solution=[f"guess {row}"],
        mistakes=[short],
    )


def pull_red(deal: Deal) -> Problem:
    return _clue(deal, lambda answer: 1 < answer.red < numbers.PEGS and not answer.white)


def pull_white(deal: Deal) -> Problem:
    return _clue(deal, lambda answer: not answer.red)


def pull_both(deal: Deal) -> Problem:
    """First the leaflet's case. A fresh deal has another answer, or it could be copied."""
    example = Answer(numbers.EXAMPLE_RED, numbers.EXAMPLE_WHITE)
    if not deal.number:
        return _clue(deal, lambda answer: answer == example)
    return _clue(deal, lambda answer: all(answer) and answer != example)


def repeated_colour(deal: Deal) -> Problem:
    return _clue(deal, any, repeats=True)


def any_clue(deal: Deal) -> Problem:
    trap = scoring.Mistake(deal.mistake or deal.chance.draw(_MISUNDERSTANDINGS))
    return clue_problem(*answer_exercise(VARIANT, trap, deal.chance))


def use_old_rows(deal: Deal) -> Problem:
    """The second row has two pegs swapped. Only the first row tells which."""
    while True:
        secret, older = VARIANT.draw_code(deal.chance), VARIANT.draw_code(deal.chance)
        one, other = deal.chance.draw(list(combinations(range(numbers.PEGS), 2)))
        near = list(secret)
        near[one], near[other] = near[other], near[one]
        guesses = (older, tuple(near))
        rows = [Row(guess, score(secret, guess)) for guess in guesses]
        if rows[0].answer.red == 2 and codes_left(VARIANT, rows) == [secret]:
            break
    clear = Mistake("clear", "mastermind.guess.rows-stay", ["swap"], "mastermind.rows-stay")
    return deduction_problem(VARIANT, secret, guesses, mistakes=[clear], display={"clear": True})


def _clue(deal: Deal, wanted: Callable[[Answer], object], *, repeats: bool = False) -> Problem:
    """A row with a `wanted` answer that invites the misunderstanding just shown, if any."""
    traps = {trap for trap in _MISUNDERSTANDINGS if trap == deal.mistake}
    if repeats:
        traps.add(scoring.Mistake.REPEAT_TWICE)
    pile: tuple[Code, ...] = VARIANT.guesses() if repeats else VARIANT.codes()
    while True:
        code, guess = VARIANT.draw_code(deal.chance), deal.chance.draw(pile)
        wrong = typical_mistakes(code, guess)
        distinct = len(set(wrong.values())) == len(wrong)
        if wanted(score(code, guess)) and distinct and traps <= wrong.keys():
            return clue_problem(code, guess)
