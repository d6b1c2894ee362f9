"""The work dice."""

from collections import Counter

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import crypt, numbers, work
from mixbook.games.mix import events as ev
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import COLOUR_FOR, TOOL_FOR, Job

_ROOMS = ("dungeon", "bedroom planned", "pit planned")
_ONE = numbers.REROLL_FACE


def _left_a_reroll(line: Line) -> bool:
    """Whether the dice were collected while a tool could still have helped."""
    if line.moves[-1:] != ["collect"]:
        return False
    turns = line.play.turns
    before = turns[-2].step.state if len(turns) > 1 else line.start
    return bool(work.rerollable(before.players[0], m.GAME.settings.tool_reroll))


def colours(deal: Deal) -> Problem:
    cases = ("build build village", "build forest village", "forest village village")
    wanted = m.in_turn(deal, cases).split()
    counts = Counter(COLOUR_FOR[Job(job)] for job in wanted)

    def as_wanted(line: Line) -> bool:
        return Counter(die.colour for die in m.rolled(line)) == counts

    jobs = [f"job {number} {job}" for number, job in enumerate(wanted, 1) if job != Job.FOREST]
    return m.task(
        position(day=5, rooms=_ROOMS),
        as_wanted,
        [*jobs, "roll"],
        Mistake(
            "colour",
            "mix.work.dice-colours",
            ["roll"],
            when=lambda line: m.rolled(line) and not as_wanted(line),
        ),
        verbs="job roll",
        values={colour: counts[colour] for colour in COLOUR_FOR.values()},
    )


def halve(deal: Deal) -> Problem:
    # Two odd faces and an even one tell every wrong way of halving from the right one.
    faces = [deal.chance.draw((3, 5)), deal.chance.draw((2, 4, 6)), deal.chance.draw((1, 3, 5))]
    return m.question(
        m.calm(position(day=2, dice=faces)),
        ["collect"],
        lambda line: sum(e.amount for e in line.happened(ev.Yield)),
        m.Lure("whole", "mix.work.halve", sum(faces)),
        m.Lure("up", "mix.work.yield-table", sum(-(-face // 2) for face in faces)),
        m.Lure("sum", "mix.reading.halve-each-die", sum(faces) // 2),
        show={"yields": False},
    )


def reroll(deal: Deal) -> Problem:
    job = m.in_turn(deal, list(Job))
    tool = TOOL_FOR[job]
    useless = deal.chance.draw([other for other in TOOL_FOR.values() if other != tool])
    bearer = deal.chance.die(2)
    tools = [tool, useless] if bearer == 1 else [useless, tool]
    band = [f"{job} {held}" for held in (*tools, "")]
    rule = f"mix.work.{tool}"
    return m.task(
        m.calm(position(day=5, skeletons=band, rooms=_ROOMS, dice=[_ONE] * len(band))),
        m.saw(ev.Yield),
        [f"reroll {bearer}", "collect"],
        Mistake("no-tool", rule, [f"reroll {3 - bearer}"], refused="mix.no-tool"),
        Mistake("unused", rule, ["collect"], when=_left_a_reroll),
        dice=[numbers.WORK_DIE_SIDES],
        verbs="reroll",
    )


def only_once(deal: Deal) -> Problem:
    rule = "mix.work.shovel"
    return m.task(
        m.calm(position(day=5, skeletons=["shovel"] * 3, dice=[_ONE, 2, _ONE])),
        m.saw(ev.Yield),
        ["reroll 1", "reroll 3", "collect"],
        Mistake("again", rule, ["reroll 1", "reroll 1"], refused="mix.reroll-used"),
        Mistake("two", rule, ["reroll 2"], refused="mix.not-a-one"),
        Mistake("unused", "mix.reading.tool-reroll", ["reroll 1", "collect"], when=_left_a_reroll),
        dice=[_ONE, 5],
        verbs="reroll",
    )


def bonus(deal: Deal) -> Problem:
    faces = [1 + deal.chance.die(numbers.WORK_DIE_SIDES - 1) for _ in range(3)]
    start = position(
        day=5, skeletons=["build"] * 3, rooms=_ROOMS, necromancer="mad-architect", dice=faces
    )
    plain = sum(die.amount for die in start.players[0].dice)
    (perk,) = m.CARDS.necromancers["mad-architect"].perks
    return m.question(
        start,
        ["collect"],
        lambda line: sum(e.amount for e in line.happened(ev.Yield)),
        m.Lure("forgot", "mix.house.perks", plain),
        m.Lure("each", "mix.house.perks", plain + perk.amount * len(faces)),
        show={"yields": False, "cards": ["mad-architect"]},
    )


def builders_first(deal: Deal) -> Problem:
    cells = crypt.cells(position(rooms=["dungeon"]).players[0], m.CARDS)
    start = position(
        day=9,
        skeletons=["village", "build"],
        rooms=["dungeon", m.nearly_built("oubliette", 1)],
        hand=[],
        prisoners=cells,
        dice=[4, 3],
    )
    return m.question(
        start,
        ["collect"],
        lambda line: "stay" if sum(e.count for e in line.happened(ev.PrisonersGained)) else "free",
        m.Lure("free", "mix.house.work-order"),
        choices=("stay", "free"),
        panels="supplies crypt",
    )


def whole_day(deal: Deal) -> Problem:
    def mismatched(line: Line) -> bool:
        tools = {own.number: own.tool for own in m.owner(line).skeletons}
        return any(tools[die.skeleton] != TOOL_FOR[die.job] for die in m.rolled(line))

    jobs = ["job 1 village", "job 3 build"]
    return m.task(
        m.calm(position(day=5, skeletons=["club", "shovel", "pickaxe"], rooms=_ROOMS)),
        m.saw(ev.Yield),
        [*jobs, "roll", "reroll 3", "collect"],
        Mistake("mismatch", "mix.parts.tools", ["roll"], when=mismatched),
        Mistake("unused", "mix.work.pickaxe", [*jobs, "roll", "collect"], when=_left_a_reroll),
        dice=[3, 6, _ONE, 5],
        panels="supplies",
        verbs="job roll reroll",
    )
