"""The lesson on the end of a round and of a match."""

from dataclasses import replace

from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.engine import Chance, Play
from mixbook.games.mastermind import events as ev
from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.codes import Code, code_text
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.lessons.boards import (
    AS_CODEMAKER,
    FRIEND,
    VARIANT,
    YOU,
    as_codebreaker,
    clue_problem,
    misses,
    moved,
)
from mixbook.games.mastermind.moves import Guess, SetCode, SwapRoles
from mixbook.games.mastermind.settings import Settings

_ROUNDS = 4


def cracked(deal: Deal) -> Problem:
    code = VARIANT.draw_code(deal.chance)
    position = AS_CODEMAKER.position(code, _crack(code, 3, deal.chance))
    return replace(clue_problem(code, code), position=position)


def reveal(deal: Deal) -> Problem:
    code = VARIANT.draw_code(deal.chance)
    return Problem(
        AS_CODEMAKER,
        AS_CODEMAKER.position(code, _crack(code, 3, deal.chance)),
        prelude=[f"answer {numbers.PEGS},0"],
        goal=moved,
        solution=["reveal"],
        mistakes=[Mistake("too-soon", "mastermind.end.reveal", ["swap"], "mastermind.due-reveal")],
    )


def write_points(deal: Deal) -> Problem:
    code = VARIANT.draw_code(deal.chance)
    guesses = _crack(code, 2 + deal.chance.die(4), deal.chance)
    return _points(code, guesses, "last-row", "mastermind.house.scoring", numbers.POINTS_PER_ROW)


def out_of_rows(deal: Deal) -> Problem:
    code = VARIANT.draw_code(deal.chance)
    guesses = misses(code, numbers.ROWS, deal.chance)
    return _points(code, guesses, "bonus", "mastermind.house.full-rows", numbers.UNCRACKED_BONUS)


def swap_roles(deal: Deal) -> Problem:
    game, code = as_codebreaker(), VARIANT.draw_code(deal.chance)
    pegs = code_text(VARIANT.draw_code(deal.chance))
    guess_again = Mistake(
        "same-role",
        "mastermind.end.swap-roles",
        ["swap", f"guess {pegs}"],
        refused="mastermind.due-set",
    )
    return Problem(
        game,
        game.position(code, _crack(code, 3, deal.chance)),
        goal=lambda line: line.happened(ev.CodeSet, lambda e: e.codemaker == YOU),
        solution=["swap", f"code {pegs}"],
        mistakes=[guess_again],
        display={"either_role": True},
    )


def winner(deal: Deal) -> Problem:
    game = Mastermind(Settings(rounds=_ROUNDS))
    play = Play(game)
    for index in range(_ROUNDS):
        if index:
            play.move(SwapRoles())
        code = VARIANT.draw_code(deal.chance)
        play.move(SetCode(code))
        for guess in _crack(code, 2 + deal.chance.die(6), deal.chance):
            play.move(Guess(guess))
    assert play.result
    names = {YOU: "you", FRIEND: "friend", None: "draw"}
    right = names[play.result.winner]
    rule = "mastermind.house.winner"
    return Problem(
        game,
        play.state,
        goal=lambda line: line.picked == right,
        solution=[f"pick {right}"],
        mistakes=[Mistake("sum", rule, [f"pick {n}"]) for n in names.values() if n != right],
        choices=list(names.values()),
        values=dict(zip(("yours", "theirs"), play.result.scores, strict=True)),
        display={"sheet": True},
    )


def _crack(code: Code, rows: int, chance: Chance) -> list[Code]:
    return [*misses(code, rows - 1, chance), code]


def _points(code: Code, guesses: list[Code], slip: str, rule: str, forgotten: int) -> Problem:
    """Ask for the codemaker's points. The typical `slip` leaves out `forgotten` of them."""
    game = Mastermind()
    position = game.position(code, guesses)
    points = position.scores[YOU]
    return Problem(
        game,
        position,
        goal=lambda line: line.picked == str(points),
        solution=[f"pick {points}"],
        mistakes=[Mistake(slip, rule, [f"pick {points - forgotten}"])],
        choices=[str(n) for n in range(numbers.ROWS + numbers.UNCRACKED_BONUS + 1)],
        values={"points": points, "used": len(guesses)},
    )
