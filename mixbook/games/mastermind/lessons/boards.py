"""What several lessons share: the two seats, and problems for either role."""

from collections.abc import Callable, Mapping, Sequence

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Mistake, Problem
from mixbook.engine import Chance, RuleViolation
from mixbook.games.mastermind.codes import Code, Variant, code_text
from mixbook.games.mastermind.deduction import check_fits, codes_left, contradictions
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.scoring import Answer, Diagnosis, Row, diagnose, score
from mixbook.games.mastermind.settings import Settings

YOU, FRIEND = 0, 1
VARIANT = Variant()
AS_CODEMAKER = Mastermind(Settings(first_codemaker=YOU, by_hand=(True, False)))


def as_codebreaker(variant: Variant = VARIANT) -> Mastermind:
    return Mastermind(Settings(variant.colours, variant.pegs, first_codemaker=FRIEND))


def misses(secret: Code, count: int, chance: Chance) -> list[Code]:
    """So many different guesses that do not crack the code."""
    pile = [code for code in VARIANT.codes() if code != secret]
    return [pile.pop(chance.die(len(pile)) - 1) for _ in range(count)]


def moved(line: Line) -> bool:
    return bool(line.moves)


def clue_problem(code: Code, guess: Code) -> Problem:
    """Answer one row. Each kind of wrong answer that it allows is among its mistakes."""
    right = score(code, guess)
    steps = range(len(code) + 1)
    wrong = (diagnose(code, guess, Answer(red, white)) for red in steps for white in steps)
    one_of_each = {diagnosis.mistake: diagnosis for diagnosis in wrong if diagnosis}
    return Problem(
        AS_CODEMAKER,
        AS_CODEMAKER.position(code, [guess]),
        goal=moved,
        solution=[f"answer {right}"],
        mistakes=[_wrong_clue(diagnosis) for diagnosis in one_of_each.values()],
        one_try=True,
        values={"red": right.red, "white": right.white},
    )


def _wrong_clue(example: Diagnosis) -> Mistake:
    kind = example.mistake
    return Mistake(
        kind.value,
        kind.rule,
        [f"answer {example.given}"],
        refused="mastermind.wrong-answer",
        when=lambda line: line.refusal and line.refusal.values["diagnosis"].mistake is kind,
    )


def deduction_problem(
    variant: Variant,
    secret: Code,
    guesses: Sequence[Code],
    *,
    mistakes: Sequence[Mistake] = (),
    display: Mapping[str, object] | None = None,
) -> Problem:
    """Place a row that could be the code, with one try."""
    game = as_codebreaker(variant)
    position = game.position(secret, guesses)

    def fits(line: Line) -> bool:
        guess = line.state.rows[-1].guess
        if variant.has_forbidden_repeat(guess):
            raise RuleViolation("mastermind.code.no-repeats", "mastermind.cannot-be-code")
        check_fits(position.rows, guess)
        return True

    return Problem(
        game,
        position,
        goal=fits,
        solution=[f"guess {code_text(secret)}"],
        mistakes=[*_misfits(variant, position.rows), *mistakes],
        lost=moved,
        values={
            "code": secret,
            "first": secret[:1],
            "in_code": tuple(sorted(secret)),
            "size": variant.pegs,
            "count": len(codes_left(variant, position.rows)),
        },
        display=display or {},
    )


def _misfits(variant: Variant, rows: Sequence[Row]) -> list[Mistake]:
    """A guess that overlooks a red clue and one that overlooks a white one, if there are such."""
    examples: dict[str, Code] = {}
    for code in variant.codes():
        if clashes := contradictions(rows, code):
            examples.setdefault(clashes[0].rule(rows), code)
    return [
        Mistake(
            rule.rpartition(".")[2],
            rule,
            [f"guess {code_text(code)}"],
            refused="mastermind.contradicts",
            when=_cites(rule),
        )
        for rule, code in examples.items()
    ]


def _cites(rule: str) -> Callable[[Line], object]:
    return lambda line: line.refusal and line.refusal.rule == rule
