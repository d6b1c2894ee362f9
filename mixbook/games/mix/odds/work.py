"""What a day's work yields, and when a room will be finished."""

from fractions import Fraction
from functools import lru_cache

from icepool import Die, d

from mixbook.engine import BadInput
from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.game import Mix
from mixbook.games.mix.settings import RerollReading
from mixbook.games.mix.state import TOOL_FOR, Job, State, WorkDie

MAX_WORKERS = 30


@lru_cache(maxsize=256)
def work_yield(
    workers: int = 1,
    tools: int = 0,
    reading: RerollReading = RerollReading.OWN_DIE,
    bonus: int = 0,
) -> Die:
    """One day at one job, if `tools` of the workers carry its tool and every reroll is taken."""
    _require("workers", workers, MAX_WORKERS)
    _require("tools", tools, workers)
    if not workers:
        return Die([0])
    if reading == RerollReading.OWN_DIE:
        return tools @ _team(1, 1) + (workers - tools) @ _team(1, 0) + bonus
    return _team(workers, tools if reading == RerollReading.ANY_DIE else min(tools, 1)) + bonus


def finish_chance(
    building: int,
    days: int,
    workers: int,
    tools: int = 0,
    reading: RerollReading = RerollReading.OWN_DIE,
    bonus: int = 0,
) -> Fraction:
    """The chance that so many builders do this much building in so many days."""
    _require("days", days, numbers.DAYS)
    return _reaches(building, [work_yield(workers, tools, reading, bonus)] * days)


def room_finished_by(game: Mix, state: State, room: int, day: int) -> Fraction:
    """The chance that the active player's builders finish a room by the evening of `day`.

    They keep building from this morning on, each as soon as it is free. Events, ceremonies and
    the perks of rooms that are finished on the way are not counted.
    """
    me = state.players[state.active]
    _require("room", room, len(me.rooms) - 1)
    _require("day", day, numbers.DAYS)
    bonus = crypt.perk(me, Perk.BUILD_BONUS, game.cards)
    days = []
    for waited in range(day - state.day + 1):
        team = [own for own in me.skeletons if own.job is Job.BUILD and own.busy <= waited]
        tools = sum(own.tool == TOOL_FOR[Job.BUILD] for own in team)
        days.append(work_yield(len(team), tools, game.settings.tool_reroll, bonus))
    return _reaches(crypt.building_left(me, game.cards, room), days)


@lru_cache(maxsize=1024)
def _team(workers: int, rerolls: int) -> Die:
    """The yield of workers who share some rerolls. A new 1 may take another of them."""
    if not workers:
        return Die([0])

    def first_die(face: int) -> Die:
        if face == numbers.REROLL_FACE and rerolls:
            return _team(workers, rerolls - 1)
        return _team(workers - 1, rerolls) + WorkDie(0, Job.BUILD, face).amount

    return d(numbers.WORK_DIE_SIDES).map(first_die).simplify()


def _reaches(goal: int, days: list[Die]) -> Fraction:
    total = Die([0])
    for day in days:
        total = (total + day).clip(None, goal)
    return Fraction(total.probability(">=", goal))


def _require(field: str, value: int, high: int) -> None:
    if not 0 <= value <= high:
        raise BadInput("setting.range", field=field, low=0, high=high)
