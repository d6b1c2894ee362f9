"""The morning's decisions."""

from collections.abc import Callable

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Check, Deal, Mistake, Problem
from mixbook.games.mix import crypt, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import TOOL_FOR, Job, Player

_DAY = ["roll", "collect"]
_ONE_EACH = 2  # the lowest face that yields anything


def _too_late(unless: Callable[[Player], bool]) -> Check:
    """The adventurers have come, or it is their day and what the task needs first is missing."""
    return lambda line: (
        line.happened(ev.Attack)
        or (line.state.day == numbers.FIRST_ATTACK_DAY and not unless(m.owner(line)))
    )


def three_jobs(deal: Deal) -> Problem:
    def jobs(line: Line) -> int:
        return len({die.job for die in m.rolled(line)})

    band = ["village", "village", "village"]
    return m.task(
        m.calm(position(day=5, skeletons=band, rooms=["dungeon", "tripwire planned"])),
        lambda line: jobs(line) == len(Job),
        ["job 1 build", "job 2 forest", "roll"],
        Mistake("same", "mix.plan.assign", ["roll"], when=lambda line: 0 < jobs(line) < len(Job)),
        dice=[4, 5, 3],
        verbs="job roll",
    )


def first_prisoner(deal: Deal) -> Problem:
    return m.task(
        m.calm(position(day=3, rooms=[m.nearly_built("dungeon", 2)], hand=[])),
        lambda line: m.owner(line).prisoners,
        ["job 1 build", *_DAY, "job 1 village", *_DAY],
        Mistake(
            "no-cells", "mix.prisoners.need-dungeon", ["job 1 village"], refused="mix.no-dungeon"
        ),
        lost=_too_late(unless=lambda me: crypt.cells(me, m.CARDS) > 0),
        dice=[4, 5, 6, 5, 4, 6],
        panels="supplies crypt",
        verbs="job roll",
    )


def buy_a_tool(deal: Deal) -> Problem:
    job = m.in_turn(deal, list(Job))
    tool = TOOL_FOR[job]
    wrong = next(other for other in TOOL_FOR.values() if other != tool)
    start = position(
        day=4,
        skeletons=[job] * numbers.START_SKELETONS,
        rooms=["dungeon", "bedroom planned"],
        resources=numbers.TOOL_PRICE,
    )

    def bought(line: Line) -> list[str]:
        return [event.item for event in line.happened(ev.Bought)]

    return m.task(
        start,
        m.rolled,
        [f"buy-tool {tool}", "roll"],
        Mistake("late", "mix.day.structure", ["roll"], when=lambda line: not bought(line)),
        Mistake(
            "wrong",
            "mix.parts.tools",
            [f"buy-tool {wrong}"],
            when=lambda line: bought(line) != [tool],
        ),
        panels="supplies skeletons",
        verbs="buy-tool roll",
    )


def buy_a_trap(deal: Deal) -> Problem:
    start = position(
        day=6,
        resources=numbers.ROOM_PRICE,
        hand=[],
        market=["library"],
        stacked=["barracks", "pit"],
    )

    def holds(line: Line, *, trap: bool) -> bool:
        return any(bool(m.CARDS.rooms[card].trap) == trap for card in m.owner(line).hand)

    return m.task(
        start,
        lambda line: holds(line, trap=True),
        ["draw-rooms", "keep pit"],
        Mistake("market", "mix.house.market", ["buy-room library"], when=m.saw(ev.RoomBought)),
        Mistake(
            "kept",
            "mix.reading.one-room-card",
            ["draw-rooms", "keep barracks"],
            when=lambda line: holds(line, trap=False),
        ),
        panels="supplies",
        verbs="draw-rooms buy-room",
    )


def quarters_in_time(deal: Deal) -> Problem:
    skeletons, days = numbers.START_SKELETONS, 2
    start = position(
        day=numbers.FIRST_ATTACK_DAY - days + 1,
        skeletons=["build"] * skeletons,
        rooms=["tripwire", "gas-cellar planned"],
        hand=["bedroom"],
    )
    days_needed = -(-m.CARDS.rooms["bedroom"].build // skeletons)

    def cellar_begun(line: Line) -> bool:
        """It can no longer be taken back, and is too big to finish in time."""
        return any(room.card == "gas-cellar" and room.progress for room in m.owner(line).rooms)

    def has_quarters(line: Line) -> bool:
        return bool(crypt.quarters(m.owner(line), m.CARDS))

    return m.task(
        m.calm(start),
        has_quarters,
        ["take-back 2", "place bedroom 1", *_DAY * days_needed],
        Mistake("queue", "mix.house.building", ["place bedroom 1", *_DAY], when=cellar_begun),
        Mistake(
            "in-hand",
            "mix.parts.room-cards",
            ["take-back 2", *_DAY * days],
            when=lambda line: line.happened(ev.Attack) and not has_quarters(line),
        ),
        dice=[_ONE_EACH] * skeletons * days,
        panels="day",
        verbs="place take-back roll",
    )


def fourth_skeleton(deal: Deal) -> Problem:
    prisoners = numbers.SUMMON_PRISONERS - 2
    return m.task(
        m.calm(position(day=6, rooms=["dungeon"], prisoners=prisoners)),
        m.saw(ev.Summoned),
        ["job 1 village", *_DAY, "summon 1 2"],
        Mistake("too-few", "mix.plan.summon", ["summon 1 2"], refused="mix.too-few-prisoners"),
        Mistake(
            "alone",
            "mix.plan.summon-helpers",
            ["job 1 village", *_DAY, "summon 1"],
            refused="mix.helper-count",
        ),
        lost=_too_late(unless=lambda me: me.prisoners >= numbers.SUMMON_PRISONERS),
        dice=[4, 5, 4],
        panels="supplies skeletons",
        verbs="job roll summon",
    )


def full_cells(deal: Deal) -> Problem:
    cells = crypt.cells(position(rooms=["dungeon"]).players[0], m.CARDS)
    start = position(day=8, skeletons=["village", "", ""], rooms=["dungeon"], prisoners=cells)
    nobody_went = m.rolled_without(Job.VILLAGE)

    def catcher_helped(line: Line) -> bool:
        helpers = [n for event in line.happened(ev.Summoned) for n in event.helpers]
        return any(o.job is Job.VILLAGE and o.number in helpers for o in m.owner(line).skeletons)

    return m.task(
        m.calm(start),
        lambda line: sum(e.count for e in line.happened(ev.PrisonersGained)),
        ["summon 2 3", *_DAY],
        Mistake(
            "full",
            "mix.house.limits",
            _DAY,
            when=lambda line: sum(e.turned_away for e in line.happened(ev.PrisonersGained)),
        ),
        Mistake(
            "helper",
            "mix.reading.summon-helpers",
            ["summon 1 2", "roll"],
            when=lambda line: nobody_went(line) and catcher_helped(line),
        ),
        Mistake("no-catcher", "mix.plan.send-village", ["job 1 forest", "roll"], when=nobody_went),
        dice=[4, 2, 3],
        panels="supplies skeletons",
        verbs="job roll summon",
    )
