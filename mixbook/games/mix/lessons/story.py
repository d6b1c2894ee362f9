"""The first minutes: a newcomer plays three mornings before reading any rule."""

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import Trick
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import Job

_DAY = ["roll", "collect"]


def first_day(deal: Deal) -> Problem:
    def both_paid(line: Line) -> bool:
        return {Job.BUILD, Job.FOREST} <= {e.job for e in line.happened(ev.Yield)}

    def builders(line: Line) -> int:
        return sum(die.job is Job.BUILD for die in m.rolled(line))

    all_build = [f"job {number} build" for number in (1, 2, 3)]
    return m.task(
        m.calm(position(rooms=["bedroom planned"])),
        both_paid,
        ["job 1 build", *_DAY],
        Mistake("no-builder", "mix.overview.building", ["roll"], when=m.rolled_without(Job.BUILD)),
        Mistake(
            "no-gatherer",
            "mix.overview.jobs",
            [*all_build, "roll"],
            when=m.rolled_without(Job.FOREST),
        ),
        Mistake(
            "two-builders",
            "mix.overview.jobs",
            [*all_build[:2], "roll"],
            when=lambda line: builders(line) > 1,
        ),
        dice=[6, 5, 4],
        panels="supplies crypt",
        verbs="job roll",
    )


def first_trap(deal: Deal) -> Problem:
    rooms = ["dungeon planned", "bedroom planned"]
    start = position(day=2, skeletons=["build"] * 3, rooms=rooms, resources=1, market=["pit"])
    return m.task(
        m.calm(start),
        m.saw(ev.RoomBought, lambda e: e.card == "pit"),
        ["job 1 forest", *_DAY, "buy-room pit"],
        Mistake("too-soon", "mix.plan.buy-room", ["buy-room pit"], refused="mix.too-few-resources"),
        Mistake(
            "late",
            "mix.day.structure",
            ["job 1 forest", *_DAY, "roll"],
            when=lambda line: len(line.happened(ev.WorkRolled)) > 1,
        ),
        Mistake(
            "no-gatherer", "mix.overview.resources", ["roll"], when=m.rolled_without(Job.FOREST)
        ),
        dice=[6, 4, 5],
        panels="supplies",
        verbs="job roll buy-room",
    )


def first_visitors(deal: Deal) -> Problem:
    visitors = numbers.FIRST_ADVENTURERS
    start = position(
        day=numbers.FIRST_ATTACK_DAY,
        rooms=["pit", m.nearly_built("bedroom", 2)],
        hand=[],
        stacked=m.PLAIN[:visitors],
    )
    no_tricks = [m.trick_face(Trick.NOTHING)] * numbers.FIRST_TRICK_DICE
    return m.task(
        m.calm(start),
        m.saw(ev.AttackOver, lambda e: e.survived),
        ["job 1 build", *_DAY],
        Mistake("no-bed", "mix.overview.first-attack", ["roll"], when=m.rolled_without(Job.BUILD)),
        dice=[4, 5, 6, *no_tricks, *m.hit_faces(m.trap_dice("pit", visitors), visitors)],
        panels="crypt",
        show=m.untold(ev.WorkRolled, ev.Yield, ev.HaulStored, ev.TricksRolled, ev.Hidden),
        verbs="job roll",
    )
