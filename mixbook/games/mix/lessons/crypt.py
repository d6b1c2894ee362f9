"""Where rooms may go."""

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import crypt
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Perk, RoomCard
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position

_PLANNING = "place take-back"


def planned(line: Line) -> list[RoomCard]:
    """The cards that the learner has added to the crypt."""
    known = len(line.start.players[0].rooms)
    return [m.CARDS.rooms[room.card] for room in m.owner(line).rooms[known:]]


def on_the_way(line: Line, card: str) -> list[RoomCard]:
    """What intruders pass before they reach this card; nothing while it is in the hand."""
    rooms = m.owner(line).rooms
    front = next((room.behind for room in rooms if room.card == card), None)
    return [m.CARDS.places[rooms[number].card] for number in crypt.way_in(rooms, front)]


def starter_rooms(deal: Deal) -> Problem:
    def use_of(card: RoomCard) -> str | None:
        if card.id in m.CARDS.perk_givers[Perk.CELLS]:
            return "cells"
        return "trap" if card.trap else "quarters" if card.quarters else None

    def uses(line: Line) -> list[str | None]:
        return [use_of(card) for card in planned(line)]

    return m.task(
        position(),
        lambda line: {"trap", "cells", "quarters"} == set(uses(line)),
        ["place tripwire 0", "place bedroom 1", "place dungeon 0"],
        Mistake(
            "other",
            "mix.house.starter-rooms",
            ["place guard-post 0"],
            when=lambda line: None in uses(line),
        ),
        Mistake(
            "twice",
            "mix.house.starter-rooms",
            ["place bedroom 0", "place bedroom 1"],
            when=lambda line: len(uses(line)) > len(set(uses(line))),
        ),
        Mistake("bought", "mix.rooms.starter-list", ["draw-rooms"], when=m.saw(ev.RoomsDrawn)),
        verbs=f"{_PLANNING} draw-rooms",
    )


def dead_end(deal: Deal) -> Problem:
    def sheltered(line: Line) -> bool:
        return any(card.trap for card in on_the_way(line, "bedroom"))

    return m.task(
        position(day=5, rooms=["tripwire", "dungeon"], hand=["bedroom"]),
        sheltered,
        ["place bedroom 1"],
        Mistake("dead-end", "mix.rooms.dead-end", ["place bedroom 2"], refused="mix.dead-end"),
        Mistake(
            "exposed",
            "mix.house.layout",
            ["place bedroom 0"],
            when=lambda line: planned(line) and not sheltered(line),
        ),
        verbs=_PLANNING,
    )


def way_on(deal: Deal) -> Problem:
    hand = ["workbench", "guard-post"]
    taken = ["dungeon", "carpenters-shed"][: crypt.exits("iron-gate", m.GAME.settings) - 1]
    passage = len(taken) + 1
    return m.task(
        position(day=4, entrance="iron-gate", rooms=taken, hand=hand),
        lambda line: not m.owner(line).hand,
        ["place guard-post 0", f"place workbench {passage}"],
        Mistake("sealed", "mix.house.way-on", ["place workbench 0"], refused="mix.last-way-on"),
        Mistake(
            "full",
            "mix.house.layout",
            ["place guard-post 0", "place workbench 0"],
            refused="mix.no-free-exit",
        ),
        verbs=_PLANNING,
    )


def temple(deal: Deal) -> Problem:
    return m.task(
        position(day=12, rooms=["pit"], hand=["barracks", "bone-temple", "library"]),
        lambda line: any(card.quarters for card in planned(line)),
        ["place bone-temple 1"],
        Mistake(
            "no-bed",
            "mix.temple.is-quarters",
            ["place barracks 1"],
            when=lambda line: any(not card.quarters for card in planned(line)),
        ),
        verbs=_PLANNING,
    )


def second_temple(deal: Deal) -> Problem:
    def sheltered(line: Line) -> bool:
        return any(card.trap for card in on_the_way(line, "throne-room"))

    return m.task(
        position(day=14, rooms=["bone-temple", "pit"], hand=["blood-chapel", "throne-room"]),
        sheltered,
        ["place throne-room 2"],
        Mistake(
            "two", "mix.temple.only-one", ["place blood-chapel 2"], refused="mix.second-temple"
        ),
        Mistake(
            "shallow",
            "mix.house.layout",
            ["place throne-room 0"],
            when=lambda line: planned(line) and not sheltered(line),
        ),
        verbs=_PLANNING,
    )
