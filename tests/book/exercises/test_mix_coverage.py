"""Every MIX rule is practised, and an exercise names only rules that it can be shown to need.

An exercise needs a rule if the engine cites it in an event or a refusal while the solution or a
typical mistake is replayed, or if a typical mistake comes of overlooking it. The engine never
cites some rules; for those, `AT_WORK` says how to see the rule in the replayed solution.
"""

from functools import cache

import pytest

from mixbook.book.exercises import all_exercises
from mixbook.book.rules import all_rules
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.state import Phase
from tests.book.exercises.walk import replay

WRITTEN_RULES = 113
MOST_EXEMPT = 12
VARIANTS = 6

EXEMPT = {
    "mix.intro.theme": "The story. It allows and forbids nothing.",
    "mix.setup.tidy": "Advice to keep the table in order.",
    "mix.setup.supply": "Says only to put the dice and stones within reach.",
    "mix.setup.other-cards": "Says only where spare cards wait.",
    "mix.overview.days12-17": "Sets the mood of the second act, and adds no rule.",
}

EXERCISES = {name: found for name, found in all_exercises().items() if found.game == "mix"}
RULES = [rule for rule in all_rules().values() if rule.game == "mix"]


def before_and_after(attempt):
    return attempt.start.players[attempt.start.active], attempt.state.players[attempt.start.active]


def values(attempt, kind, name):
    return [event.values[name] for event in attempt.events if event.kind == kind]


def rejects_are_gone(attempt):
    before, _ = before_and_after(attempt)
    return before.dealt and sum(card in repr(attempt.state) for card in before.dealt) == 2


def prisoners_became_a_skeleton(attempt):
    before, after = before_and_after(attempt)
    caught = sum(values(attempt, "prisoners-gained", "count"))
    spent = before.prisoners + caught - after.prisoners
    return spent == numbers.SUMMON_PRISONERS and len(after.skeletons) > len(before.skeletons)


def village_opened_with_the_dungeon(attempt):
    first_morning = attempt.play.game.legal_moves(attempt.start)
    return "job 1 village" not in map(str, first_morning) and attempt.happened(
        ev.Job, lambda e: e.job == "village"
    )


def sacrifice_multiplied_the_spell(attempt):
    before, after = before_and_after(attempt)
    return after.prisoners < before.prisoners and max(values(attempt, "spell", "factor")) > 1


def each_skeleton_worked(attempt):
    before, _ = before_and_after(attempt)
    dice = sum(map(len, values(attempt, "work-rolled", "dice")))
    return dice == len(before.skeletons) and len(attempt.happened(ev.Yield)) > 1


def first_among_equals_fell(attempt):
    party = attempt.start.attack.party if attempt.start.attack else ()
    fallen = [event.adventurer for event in attempt.happened(ev.AdventurerKilled)]
    if len({member.level for member in party}) != 1 or not 0 < len(fallen) < len(party):
        return False
    return set(fallen) == {member.card for member in party[: len(fallen)]}


AT_WORK = {
    "mix.house.line": first_among_equals_fell,
    "mix.intro.players": lambda a: {turn.player for turn in a.play.turns} == {0, 1},
    "mix.overview.length": lambda a: (a.state.day, a.state.phase) == (numbers.DAYS, Phase.OVER),
    "mix.overview.days1-11": lambda a: (
        a.happened(ev.RoomBuilt)
        and a.happened(ev.AttackOver, lambda e: e.day == numbers.FIRST_ATTACK_DAY)
    ),
    "mix.overview.people": prisoners_became_a_skeleton,
    "mix.parts.skeletons": each_skeleton_worked,
    "mix.setup.return-unused": rejects_are_gone,
    "mix.reading.dungeon-first": village_opened_with_the_dungeon,
    "mix.house.temple-sacrifice": sacrifice_multiplied_the_spell,
    "mix.attack.opponent-controls": lambda a: (
        a.start.attack and {turn.player for turn in a.play.turns} == {1 - a.start.active}
    ),
}


def cited(attempt):
    return {event.rule for event in attempt.events} | {attempt.refusal and attempt.refusal.rule}


@cache
def needed_by(name):
    exercise, needed = EXERCISES[name], set()
    for number in range(VARIANTS if exercise.varied else 1):
        problem = exercise.deal(number)
        solved = replay(problem, problem.solution)
        assert solved.solved
        needed |= cited(solved)
        needed |= {rule for rule in exercise.rules if rule in AT_WORK and AT_WORK[rule](solved)}
        for mistake in problem.mistakes:
            failed = replay(problem, mistake.moves)
            assert failed.slip.mistake is mistake
            needed |= cited(failed) | {mistake.rule}
    return needed


def practised():
    return {rule for name, found in EXERCISES.items() for rule in needed_by(name) & {*found.rules}}


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_needs_every_rule_that_it_names(name):
    assert set(EXERCISES[name].rules) - needed_by(name) == set()


def test_every_written_rule_is_practised_or_exempt():
    written = {rule.id for rule in RULES if rule.kind == "original"}
    assert len(written) == WRITTEN_RULES
    assert written - practised() == set(EXEMPT)
    assert len(EXEMPT) <= MOST_EXEMPT


def test_every_house_rule_is_practised():
    assert {rule.id for rule in RULES if rule.kind == "house"} - practised() == set()


@pytest.mark.parametrize("rule", AT_WORK)
def test_a_rule_is_not_seen_at_work_where_it_plays_no_part(rule):
    problem = EXERCISES["mix.dead-end"].deal()
    assert not AT_WORK[rule](replay(problem, problem.solution))


@pytest.mark.parametrize("name", [name for name, found in EXERCISES.items() if found.varied])
def test_any_variant_that_the_ready_test_may_deal_is_sound(name):
    for number in range(100, 4000, 97):
        problem = EXERCISES[name].deal(number)
        assert replay(problem, problem.solution).solved
        assert problem.mistakes
        assert len(set(problem.choices)) == len(problem.choices)
        for mistake in problem.mistakes:
            assert replay(problem, mistake.moves).slip.mistake is mistake
