"""Searches the lines of a problem, with the moves that its screen offers."""

import random
from collections import deque
from itertools import product
from typing import NamedTuple

from mixbook.book.exercises import Attempt
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mix.game import Mix
from mixbook.games.mix.ui.table.display import Display

LONGEST = 80


class Walk(NamedTuple):
    """`onward` maps each line whose every next move was tried to the lines that those lead to."""

    lines: dict[tuple[str, ...], Attempt]
    onward: dict[tuple[str, ...], list[tuple[str, ...]]]


def replay(problem, moves):
    attempt = Attempt(problem)
    for move in moves:
        attempt.move(move)
    return attempt


def offered(attempt):
    """In MIX only the legal moves: a forbidden one changes nothing, and the engine explains it."""
    problem, state = attempt.problem, attempt.state
    if problem.choices:
        return [f"pick {choice}" for choice in problem.choices]
    if isinstance(problem.game, Mastermind):
        return _at_the_box(state.phase, problem.game.variant, problem.display)
    moves = problem.game.legal_moves(state)
    if isinstance(problem.game, Mix):
        display = Display.of(problem.display)
        moves = [move for move in moves if display.offers(move.verb)]
    return list(map(str, moves))


def _at_the_box(phase, variant, display):
    sizes = (variant.pegs - 1, variant.pegs)
    rows = ["".join(map(str, row)) for n in sizes for row in product(variant.palette, repeat=n)]
    steps = range(variant.pegs + 1)
    match phase:
        case "set":
            verbs = ("code", "guess") if "either_role" in display else ("code",)
            return [f"{verb} {row}" for verb in verbs for row in rows]
        case "guess":
            return [f"guess {row}" for row in rows] + ["swap"] * ("clear" in display)
        case "answer":
            return [f"answer {red},{white}" for red in steps for white in steps]
        case "reveal":
            return ["reveal", "swap"]
    return ["swap"]


def walk(problem, most_moves, widest, dives):
    """Breadth first from each step of the solution and the mistakes, then `dives` random lines.

    Lines that lead to the same position by the same kinds of event are searched once. Of more than
    `widest` moves a sample is tried, and the line does not count as searched.
    """
    rng, found, first_to, queue = random.Random(0), Walk({}, {}), {}, deque()

    def reach(line):
        attempt = replay(problem, line)
        if attempt.over or attempt.slip:
            found.lines[line] = attempt
            return line
        dice = sum(len(turn.outcomes) for turn in attempt.play.turns)
        key = (attempt.state, dice, frozenset(event.kind for event in attempt.events))
        if key not in first_to:
            first_to[key], found.lines[line] = line, attempt
            queue.append(line)
        return first_to[key]

    for known in (problem.solution, *(mistake.moves for mistake in problem.mistakes)):
        for length in range(len(known) + 1):
            reach(tuple(known[:length]))
    while queue and most_moves > 0:
        line = queue.popleft()
        moves = offered(found.lines[line])
        tried = moves if len(moves) <= widest else rng.sample(moves, widest)
        most_moves -= len(tried)
        reached = [reach((*line, move)) for move in tried]
        if tried == moves:
            found.onward[line] = reached
    for _ in range(dives * bool(queue)):
        attempt = Attempt(problem)
        while not (attempt.over or attempt.slip) and len(attempt.moves) < LONGEST:
            # Each verb is as likely as any other, or a dive would only ever shuffle jobs.
            moves = offered(attempt)
            verb = rng.choice(sorted({move.split()[0] for move in moves}))
            attempt.move(rng.choice([move for move in moves if move.split()[0] == verb]))
        reach(tuple(attempt.moves))
    return found


def moves_to(found, wanted):
    """For each line, the fewest moves to one that is `wanted` or was not searched, if any."""
    backward = {line: [] for line in found.lines}
    for line, reached in found.onward.items():
        for other in reached:
            backward[other].append(line)
    fewest = {
        line: 0
        for line, attempt in found.lines.items()
        if wanted(attempt) or not (attempt.over or attempt.slip or line in found.onward)
    }
    queue = deque(fewest)
    while queue:
        line = queue.popleft()
        for earlier in backward[line]:
            if earlier not in fewest:
                fewest[earlier] = fewest[line] + 1
                queue.append(earlier)
    return fewest
