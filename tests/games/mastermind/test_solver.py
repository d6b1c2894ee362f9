import itertools
import random
from collections import Counter

import pytest

from mixbook.engine import BadInput
from mixbook.games.mastermind.codes import Variant
from mixbook.games.mastermind.scoring import Row, score
from mixbook.games.mastermind.solver.optimal import Solver
from mixbook.games.mastermind.solver.space import Space
from mixbook.games.mastermind.solver.strategies import solve
from mixbook.games.mastermind.solver.symmetry import Symmetry
from tests.games.mastermind import brute_force
from tests.games.mastermind.known_totals import CLASSIC, KNOWN_TOTALS
from tests.sampling import at_most

SMALL = [
    Variant(colours, pegs, *repeats)
    for colours, pegs in [(1, 1), (5, 1), (2, 2), (4, 2), (6, 2), (3, 3), (4, 3)]
    for repeats in [(True, True), (False, True), (False, False)]
] + [
    Variant(1, 3, True),
    Variant(2, 5, True),
    Variant(4, 4, False, False),
    Variant(5, 3, False, False),
    Variant(4, 1, True, False),
]


@pytest.mark.parametrize(("variant", "strategy", "total", "worst"), KNOWN_TOTALS)
def test_known_totals(variant, strategy, total, worst):
    found = solve(variant, strategy)
    assert (found.codes, found.total) == (variant.code_count, total)
    assert worst in (None, found.worst)


@pytest.mark.parametrize(
    "variant", [one for one in SMALL if one.code_count < at_most(50, 1000)], ids=str
)
def test_optimal_agrees_with_brute_force(variant):
    expected = brute_force.least_total(variant, brute_force.codes(variant))
    assert solve(variant, "optimal").total == expected


@pytest.mark.parametrize("strategy", brute_force.RATINGS)
def test_one_step_strategies_agree_with_brute_force(strategy):
    for variant in [*SMALL, Variant(5, 3), Variant(3, 4, True), Variant(2, 7, True)]:
        needed = Counter(brute_force.rows_needed(variant, strategy, brute_force.codes(variant)))
        expected = tuple(needed[row] for row in range(1, max(needed) + 1))
        assert solve(variant, strategy).cracked_in == expected, variant


def test_one_solver_stays_right_from_board_to_board():
    """What it remembers from a search that was cut off must hold in the next one."""
    variant, chance = Variant(5, 4, False, False), random.Random(3)
    solver = Solver(variant)
    start = Symmetry.of_empty_board(solver.space)
    solver.cost(solver.space.codes, start)
    for _ in range(at_most(3, 12)):
        secret = chance.choice(variant.codes())
        rows = [Row(guess, score(secret, guess)) for guess in chance.sample(variant.codes(), 2)]
        codes = solver.space.fitting(rows)
        expected = brute_force.least_total(variant, tuple(solver.space.code_list(codes)))
        assert solver.cost(codes, start.after_rows(rows)) == expected


@pytest.mark.parametrize(
    "earlier", [[], [(1, 1, 1, 1)], [(1, 2, 3, 4)], [(1, 1, 2, 2), (3, 3, 4, 4)], [(2, 1, 1, 3)]]
)
def test_symmetry_keeps_exactly_the_first_guess_of_each_kind(earlier):
    variant = Variant(5, 4, True)
    space = Space(variant)

    def image(row, order, names):
        return tuple(names[row[hole] - 1] for hole in order)

    every = itertools.product(
        itertools.permutations(range(4)), itertools.permutations(variant.palette)
    )
    group = [pair for pair in every if all(image(row, *pair) == row for row in earlier)]
    expected, seen = [], set()
    for guess in variant.guesses():
        if guess not in seen:
            expected.append(guess)
            seen |= {image(guess, *pair) for pair in group}

    symmetry = Symmetry.of_empty_board(space)
    for guess in earlier:
        symmetry = symmetry.after(space.index(guess))
    assert space.code_list(symmetry.guesses) == expected


@pytest.mark.parametrize("strategy", ["optimal", "entropy"])
def test_progress_only_rises(strategy):
    shares = []
    solve(Variant(), strategy, shares.append)
    assert all(later > earlier - 1e-9 for earlier, later in itertools.pairwise(shares))
    assert shares[0] == 0
    assert 0.5 < shares[-1] <= 1


def test_a_search_that_was_stopped_can_go_on():
    calls = itertools.count()

    def stop_once(_share):
        if next(calls) == 100:
            raise KeyboardInterrupt

    solver = Solver(CLASSIC, stop_once)
    start = Symmetry.of_empty_board(solver.space)
    with pytest.raises(KeyboardInterrupt):
        solver.cost(solver.space.codes, start)
    assert solver.cost(solver.space.codes, start) == 5625


def test_codes_with_repeats_cannot_be_cracked_by_guesses_without():
    assert (1, 1, 2) not in brute_force.rows(4, 3, repeats=False)
    with pytest.raises(BadInput, match="uncrackable"):
        Variant(4, 3, code_repeats=True, guess_repeats=False)
