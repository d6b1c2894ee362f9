"""The lesson on the box and on setting a code."""

from operator import ne

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mastermind.codes import Code, code_text
from mixbook.games.mastermind.lessons.boards import AS_CODEMAKER, FRIEND, VARIANT, YOU, moved
from mixbook.games.mastermind.lessons.drills import Drill, Part, Stance, Tour
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.state import State

_SEATS = {"you": YOU, "friend": FRIEND}
_TOUR = (Part.SCREEN, Part.PEGS, Part.CODE_HOLES, Part.RED, Part.GUESS_HOLES, Part.LID, Part.WHITE)


def find_parts(deal: Deal) -> Problem:
    tour = Tour(_TOUR)
    mix_up = Mistake(
        "holes",
        "mastermind.parts.holes",
        [*_TOUR[: _TOUR.index(Part.CODE_HOLES)], Part.GUESS_HOLES],
        refused="mastermind.other-part",
        when=lambda line: line.state.wanted[0] in (Part.CODE_HOLES, Part.GUESS_HOLES),
    )
    return Problem(
        Drill(tour),
        tour,
        goal=lambda line: not line.state.wanted,
        solution=_TOUR,
        mistakes=[mix_up],
    )


def agree_rounds(deal: Deal) -> Problem:
    most = (5, 3, 7)[deal.number % 3]

    def longest_match(line: Line) -> bool:
        return Settings(rounds=int(line.picked or 0)).rounds == most - 1

    odd = Mistake("odd", "mastermind.setup.even-rounds", [f"pick {most}"], "mastermind.odd-rounds")
    return Problem(
        AS_CODEMAKER,
        State(),
        goal=longest_match,
        solution=[f"pick {most - 1}"],
        mistakes=[odd],
        choices=[str(rounds) for rounds in range(1, most + 1)],
        values={"most": most, "even": most - 1},
        display={"plan": lambda picked: (int(picked or most), YOU)},
    )


def first_codemaker(deal: Deal) -> Problem:
    rounds = AS_CODEMAKER.settings.rounds
    return Problem(
        AS_CODEMAKER,
        State(),
        goal=lambda line: State(codemaker=_SEATS[line.picked or ""]).codebreaker == FRIEND,
        solution=["pick you"],
        mistakes=[Mistake("friend", "mastermind.setup.first-codemaker", ["pick friend"])],
        choices=list(_SEATS),
        display={"plan": lambda picked: picked and (rounds, _SEATS[picked])},
    )


def set_code(deal: Deal) -> Problem:
    code = VARIANT.draw_code(deal.chance)
    return Problem(
        AS_CODEMAKER,
        State(),
        goal=moved,
        solution=[f"code {code_text(VARIANT.codes()[-1])}"],
        mistakes=[_short(code), _repeat((*code[:-1], code[0]))],
    )


def mend_code(deal: Deal) -> Problem:
    code = VARIANT.draw_code(deal.chance)
    kept, doubled = deal.chance.draw([(0, 2), (0, 3), (1, 3), (1, 2)])
    faulty = tuple([code[kept] if hole == doubled else peg for hole, peg in enumerate(code)])
    return Problem(
        AS_CODEMAKER,
        State(),
        goal=lambda line: sum(map(ne, line.state.secret, faulty)) == 1,
        solution=[f"code {code_text(code)}"],
        mistakes=[_repeat(faulty), _short(code)],
        lost=moved,
        values={"doubled": (code[kept],)},
        display={"hand": faulty},
    )


def hide_code(deal: Deal) -> Problem:
    stance = Stance()
    flat = Mistake(
        "flat",
        "mastermind.code.hidden",
        ["turn", "ready"],
        when=lambda line: line.state.ready and not line.state.screen_up,
    )
    wrong_end = Mistake(
        "wrong-end",
        "mastermind.code.hidden",
        ["screen", "ready"],
        when=lambda line: line.state.ready and not line.state.code_at_your_end,
    )
    return Problem(
        Drill(stance),
        stance,
        goal=lambda line: line.state.ready and line.state.hidden,
        solution=["screen", "turn", "ready"],
        mistakes=[flat, wrong_end],
    )


def _short(code: Code) -> Mistake:
    moves = [f"code {code_text(code[:-1])}"]
    return Mistake("short", "mastermind.code.four-pegs", moves, "mastermind.code-length")


def _repeat(code: Code) -> Mistake:
    moves = [f"code {code_text(code)}"]
    return Mistake("repeat", "mastermind.code.no-repeats", moves, "mastermind.code-repeat")
