"""The Mastermind exercises in other words. `statements.py` says how to read them."""

from collections import Counter

from tests.book.exercises.statements import answer, did, made, shown


def clue(code, guess):
    red = sum(ours == theirs for ours, theirs in zip(code, guess, strict=True))
    return red, (Counter(code) & Counter(guess)).total() - red


def row(line, verb):
    return tuple(int(peg) for (pegs,) in made(line, verb) for peg in pegs)


def legal_code(line):
    return len(row(line, "code")) == len(set(row(line, "code"))) == 4


def changed(line):
    return sum(a != b for a, b in zip(row(line, "code"), line.problem.display["hand"], strict=True))


def flipped(line, what):
    return line.moves.count(what) % 2 == 1


def right_clue(line):
    red, white = clue(line.start.secret, line.start.pending)
    return line.moves == [f"answer {red},{white}"]


def could_be_the_code(line):
    guess, secret = row(line, "guess"), line.start.secret
    return len(guess) == len(set(guess)) == len(secret) and all(
        clue(guess, old.guess) == clue(secret, old.guess) for old in line.start.rows
    )


def rows_against_the_idea(line):
    idea, rows = line.problem.display["idea"], enumerate(line.start.rows, 1)
    return [str(number) for number, old in rows if clue(idea, old.guess) != tuple(old.answer)]


def match_winner(line):
    # The learner makes the first code, and each row that a code held scores one.
    rows = [len(done.rows) for done in line.start.finished]
    yours, theirs = sum(rows[::2]), sum(rows[1::2])
    assert (yours, theirs) == (shown(line, "yours"), shown(line, "theirs"))
    return "you" if yours > theirs else "friend" if theirs > yours else "draw"


CLUE = {"task": right_clue}
CRACK = {"task": lambda line: row(line, "guess") == line.start.secret}

STATEMENTS = {
    "find-parts": {
        "task": did("screen", "pegs", "code-holes", "red", "guess-holes", "lid", "white"),
        "holes": lambda line: len(line.moves) in (2, 4),
    },
    "agree-rounds": answer(
        lambda line: shown(line, "most") // 2 * 2,
        {"missed": lambda line: int(line.picked) in range(2, shown(line, "most") - 1, 2)},
    ),
    "first-codemaker": answer(lambda line: "you"),
    "set-code": {"task": legal_code},
    "mend-code": {
        "task": lambda line: legal_code(line) and changed(line) == 1,
        "missed": lambda line: legal_code(line) and changed(line) > 1,
    },
    "hide-code": {
        "task": lambda line: all(flipped(line, what) for what in ("screen", "turn", "ready")),
        "flat": lambda line: not flipped(line, "screen"),
        "wrong-end": lambda line: flipped(line, "screen") and not flipped(line, "turn"),
    },
    "place-row": {"task": lambda line: len(row(line, "guess")) == 4},
    "pull-red": CLUE,
    "pull-white": CLUE,
    "pull-both": CLUE,
    "repeated-colour": CLUE,
    "any-clue": CLUE,
    "use-old-rows": CRACK,
    "cracked": {"task": did("answer 4,0")},
    "reveal": {"task": did("reveal")},
    "write-points": answer(
        lambda line: len(line.start.rows),
        {"last-row": lambda line: int(line.picked) == len(line.start.rows) - 1},
    ),
    "out-of-rows": answer(lambda line: 11, {"bonus": lambda line: line.picked == "10"}),
    "swap-roles": {
        "task": lambda line: made(line, "swap") and legal_code(line),
        "same-role": lambda line: line.moves == ["swap"],
    },
    "winner": answer(match_winner),
    "any-fit": {"task": could_be_the_code},
    "ruled-out": answer(
        lambda line: "".join(rows_against_the_idea(line)),
        {"fits": lambda line: rows_against_the_idea(line) == [shown(line, "row")] != [line.picked]},
    ),
    "small-puzzle": CRACK,
    "middle-puzzle": CRACK,
    "full-puzzle": CRACK,
}
