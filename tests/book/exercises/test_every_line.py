"""Walks the lines of every exercise, and holds each verdict to `statements.py`."""

from functools import cache

import pytest

from mixbook.activities.lesson import create
from mixbook.book.exercises import all_exercises, exercise
from mixbook.games.mix.numbers import FIRST_ATTACK_DAY
from tests.activities.driver import Reader
from tests.book.exercises import statements_mastermind, statements_mix
from tests.book.exercises.walk import moves_to, offered, replay, walk

STATEMENTS = {
    **{f"mastermind.{name}": said for name, said in statements_mastermind.STATEMENTS.items()},
    **{f"mix.{name}": said for name, said in statements_mix.STATEMENTS.items()},
}
VARIANTS = 6
BOUNDS = {"most_moves": 1000, "widest": 100, "dives": 30}
#: A lost line may go on to show its consequence, as in "roll, collect", but no longer.
MOST_MOVES_IN_VAIN = 2

TABLE_TASKS = [name for name in all_exercises() if name.startswith("mix.")]
TABLE_TASKS = [name for name in TABLE_TASKS if not exercise(name).deal().choices]

every_exercise = pytest.mark.parametrize("name", all_exercises())


@cache
def walks(name):
    found = exercise(name)
    return [walk(found.deal(n), **BOUNDS) for n in range(VARIANTS if found.varied else 1)]


def lines(name):
    return [(line, attempt) for found in walks(name) for line, attempt in found.lines.items()]


@every_exercise
def test_a_line_counts_if_and_only_if_it_does_the_task(name):
    done = STATEMENTS[name]["task"]
    assert [line for line, attempt in lines(name) if attempt.solved != bool(done(attempt))] == []


@every_exercise
def test_a_verdict_says_only_what_happened(name):
    said, texts = STATEMENTS[name], exercise(name).messages
    for line, attempt in lines(name):
        if attempt.slip is None:
            continue
        mistake, refusal = attempt.slip
        key = mistake.key if mistake else "missed"
        if refusal and f"mistake.{key}" not in texts:
            continue
        assert mistake or key in texts, f"nothing explains {line}"
        if key in said or not attempt.problem.choices:
            assert said[key](attempt), f"{key} is untrue of {line}"


@every_exercise
def test_a_verdict_comes_once_the_goal_is_out_of_reach(name):
    for found in walks(name):
        hopeful = moves_to(found, lambda attempt: attempt.solved)
        in_vain = {line for line in found.onward if line not in hopeful}
        assert all(found.onward.values()), "there is no move left"
        for _ in range(MOST_MOVES_IN_VAIN):
            in_vain = {line for line in in_vain if in_vain.intersection(found.onward[line])}
        assert not in_vain


@pytest.mark.parametrize("name", TABLE_TASKS)
def test_the_walk_takes_the_moves_that_the_screen_offers(name):
    problem = exercise(name).deal()
    reader = Reader(create(exercise(name).lesson), exercise=name)
    for move in problem.solution:
        stage = reader.activity.stage
        attempt = stage.attempt
        on_screen = {action.removeprefix("move ") for action in reader.offered}
        legal = set(map(str, problem.game.legal_moves(attempt.state)))
        assert on_screen & legal <= set(offered(attempt))
        assert {stage.clicks_for(other)[0] for other in offered(attempt)} <= reader.offered
        reader.click(*stage.clicks_for(move))


DAY = ["roll", "collect"]


def day_of(job):
    return [*(f"job {number} {job}" for number in (1, 2, 3)), *DAY]


@pytest.mark.parametrize(
    ("name", "just_in_time"),
    [
        ("mix.first-prisoner", [*day_of("build"), *day_of("village")]),
        ("mix.fourth-skeleton", [*day_of("village"), "summon 1 2"]),
    ],
)
def test_a_learner_who_idles_is_told_on_the_first_morning_that_is_too_late(name, just_in_time):
    problem = exercise(name).deal()
    idle_days = FIRST_ATTACK_DAY - problem.position.day
    assert replay(problem, DAY * idle_days).failed
    assert replay(problem, DAY * (idle_days - 1) + just_in_time).solved
