"""Traps, one step at a time."""

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import combat, numbers, traps
from mixbook.games.mix import events as ev
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.lessons.crypt import on_the_way, planned
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import Attack

_CROWD = numbers.SECOND_ADVENTURERS


def trap_dice(deal: Deal) -> Problem:
    count = m.trap_dice("tripwire", _CROWD)
    # One die is only just a hit and one only just a miss.
    faces = [m.HOUSE.hit_on - 1, *deal.chance.dice(count - 2, m.HOUSE.hit_die), m.HOUSE.hit_on]
    start = position(
        day=numbers.SECOND_ATTACK_DAY, party=m.party(_CROWD), rooms=["tripwire", "bedroom"], at=0
    )
    return m.question(
        start,
        ["go 1"],
        lambda line: len(line.happened(ev.AdventurerKilled)),
        m.Lure("count", "mix.house.traps"),
        choices=range(min(count, _CROWD) + 1),
        dice=faces,
        values={"faces": m.listed(faces)},
        panels="crypt",
        show={"cards": ["tripwire"]},
    )


def way_back(deal: Deal) -> Problem:
    card = m.in_turn(deal, ("tripwire", "pendulum", "pit", "ember-walk"))
    start = position(wave=1, rooms=[card, "dungeon", "bedroom behind=0"], hiding=3, at=2)
    return m.question(
        start,
        ["go 3"],
        lambda line: "yes" if line.happened(ev.Trap) else "no",
        m.Lure("spent", "mix.trap.once", "yes"),
        m.Lure("active", "mix.trap.always-active", "no"),
        choices=("yes", "no"),
        panels="crypt",
        show={"cards": [card]},
    )


def every_wave(deal: Deal) -> Problem:
    def guarded(line: Line) -> bool:
        return any(card.always_active for card in on_the_way(line, "bedroom"))

    def bedroom_placed(line: Line) -> bool:
        return any(card.quarters for card in planned(line))

    def trusts_a_pit(line: Line) -> bool:
        return not guarded(line) and any(card.trap for card in on_the_way(line, "bedroom"))

    return m.task(
        position(day=numbers.ACT_THREE_START, hand=["bedroom", "pendulum", "pit"]),
        guarded,
        ["place pendulum 0", "place bedroom 1"],
        Mistake(
            "once", "mix.reading.one-attack", ["place pit 0", "place bedroom 1"], when=trusts_a_pit
        ),
        Mistake(
            "in-front",
            "mix.overview.days18-23",
            ["place pendulum 0", "place bedroom 0"],
            when=lambda line: bedroom_placed(line) and not guarded(line),
        ),
        verbs="place take-back",
    )


def next_door(deal: Deal) -> Problem:
    post = 2

    def aimed(line: Line) -> bool:
        player = m.owner(line)
        finished = player._replace(rooms=tuple(room._replace(built=True) for room in player.rooms))
        return bool(traps.set_off_by(finished, Attack(), post, m.CARDS))

    return m.task(
        position(day=9, rooms=["tripwire", "guard-post", "bedroom"], hand=["arrow-slits"]),
        aimed,
        [f"place arrow-slits {post}"],
        Mistake(
            "too-far",
            "mix.trap.neighbour",
            ["place arrow-slits 1"],
            when=lambda line: planned(line) and not aimed(line),
        ),
        verbs="place take-back",
    )


def which_first(deal: Deal) -> Problem:
    size, hits = numbers.FIRST_ADVENTURERS, 2
    rooms = ["acid-drip", "arrow-slits", "bedroom"]
    dice = m.trap_dice("acid-drip", size) + m.trap_dice("arrow-slits", size)
    return m.task(
        position(party=m.party(size, "armour used"), rooms=rooms, at=0),
        lambda line: len(line.happened(ev.AdventurerKilled)) >= hits,
        ["first 1"],
        Mistake("armour", "mix.trap.neighbour-order", ["first 2"]),
        dice=m.hit_faces(dice, hits),
        values={"hits": hits},
        panels="crypt",
    )


def loop(deal: Deal) -> Problem:
    wall = 2
    rooms = ["winch-room", "spring-wall", "bedroom"]
    dice = m.trap_dice("spring-wall", combat.wave(1).peasants)
    return m.question(
        position(wave=1, rooms=rooms, at=1),
        [f"go {wall}"],
        lambda line: len(line.happened(ev.Trap, lambda e: e.room == wall)),
        m.Lure("once", "mix.house.traps", 1),
        m.Lure("endless", "mix.trap.loop-limit"),
        choices=(1, 2, 3, "endless"),
        dice=m.hit_faces(dice, 2),
        panels="crypt",
    )
