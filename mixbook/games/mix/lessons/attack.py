"""An attack, from the owner's side and from the adventurers'."""

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import Trick
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import ENTRANCE

_DAY = ["roll", "collect"]
_QUARTERS = "mix.attack.must-be-in-quarters"
_EVENINGS = {
    numbers.SECOND_ATTACK_DAY: "mix.overview.second-attack",
    numbers.DAYS: "mix.overview.final-attack",
    numbers.ACT_TWO_START: "mix.attack.schedule",
    numbers.FIRST_ATTACK_DAY: "mix.attack.day11",
}


def tonight(deal: Deal) -> Problem:
    day = m.in_turn(deal, list(_EVENINGS))

    def visitors(line: Line) -> str:
        attack = line.state.attack
        if attack is None or attack.wave:
            return "peasants" if attack else "nobody"
        return "few" if len(attack.party) == numbers.FIRST_ADVENTURERS else "many"

    return m.question(
        position(day=day, skeletons=["busy"] * 3, rooms=["bedroom", "bedroom"]),
        ["roll"],
        visitors,
        m.Lure("date", _EVENINGS[day]),
        choices=("nobody", "few", "many", "peasants"),
        values={"day": day},
    )


def hide(deal: Deal) -> Problem:
    rooms = ["bedroom", "tripwire behind=0", "bedroom", "pit", "throne-room planned"]
    return m.task(
        position(party=m.party(3), rooms=rooms),
        m.saw(ev.Hidden),
        ["hide 3"],
        Mistake("unfit", _QUARTERS, ["hide 5"], refused="mix.not-quarters"),
        Mistake("exposed", "mix.attack.path", ["hide 1"]),
        panels="crypt",
    )


def no_quarters(deal: Deal) -> Problem:
    size = numbers.FIRST_ADVENTURERS
    start = position(
        day=numbers.FIRST_ATTACK_DAY,
        rooms=["pit", "guard-post", "bedroom planned"],
        hand=[],
        stacked=m.PLAIN[:size],
    )
    return m.question(
        m.calm(start),
        _DAY,
        lambda line: "entrance" if line.state.attack.hiding == ENTRANCE else "bedroom",
        m.Lure("unfinished", _QUARTERS, "bedroom"),
        m.Lure("deep", "mix.attack.no-quarters"),
        choices=("entrance", "post", "bedroom"),
        dice=[2, 4, 3, *[m.trick_face(Trick.NOTHING)] * numbers.FIRST_TRICK_DICE],
        panels="crypt",
    )


def tricks(deal: Deal) -> Problem:
    faces = [m.trick_face(trick) for trick in (Trick.ARMOUR, Trick.LEVEL, Trick.LEVEL)]
    level = numbers.FIRST_LEVEL + 2

    def promoted(line: Line) -> set[str | None]:
        return {
            e.adventurer for e in line.happened(ev.TrickGiven, lambda e: e.trick == Trick.LEVEL)
        }

    return m.task(
        position(party=["knight", "wizard", "bard"], tricks=faces, rooms=["pit", "bedroom"]),
        lambda line: any(member.level == level for member in line.state.attack.party),
        ["trick wizard", "trick knight", "trick knight"],
        Mistake("twice", "mix.house.trick-dice", ["trick knight"], refused="mix.trick-useless"),
        Mistake(
            "spread",
            "mix.attack.trick-levels",
            ["trick wizard", "trick knight", "trick bard"],
            when=lambda line: len(promoted(line)) > 1,
        ),
        learner=m.OPPONENT,
        values={"level": level},
    )


def steer(deal: Deal) -> Problem:
    rooms = ["pit face-up", "coffee-station behind=0", "bedroom behind=0", "bedroom behind=2"]
    return m.task(
        position(party=m.party(3), rooms=rooms, hiding=4, at=0),
        m.saw(ev.FoundNecromancer),
        ["go 3", "go 2", "go 4"],
        Mistake("jump", "mix.attack.path", ["go 4"], refused="mix.out-of-reach"),
        Mistake("pit", "mix.house.movement", ["go 1"], when=m.saw(ev.Trap)),
        learner=m.OPPONENT,
        panels="crypt",
    )


def mischief(deal: Deal) -> Problem:
    rooms = ["dungeon", "study stones=2", "bedroom"]
    return m.task(
        position(party=m.party(3), rooms=rooms, prisoners=4, at=0),
        lambda line: line.happened(ev.PrisonersFreed) and line.happened(ev.StonesScattered),
        ["go 1", "go 2"],
        Mistake("hasty", "mix.attack.mischief", ["go 3"], when=m.saw(ev.FoundNecromancer)),
        learner=m.OPPONENT,
        panels="supplies crypt",
    )
