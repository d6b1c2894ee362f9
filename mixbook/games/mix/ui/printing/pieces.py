"""Counters and standees, in the numbers that a game with these cards can need."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from htpy import Node

from mixbook.games.mix import numbers
from mixbook.games.mix.cards import Perk, Trick
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import NECROMANCER
from mixbook.games.mix.ui import names
from mixbook.games.mix.ui.art import icon
from mixbook.games.mix.ui.gallery.sections import gear_of
from mixbook.games.mix.ui.printing.sheet import batches, sheet
from mixbook.i18n import Translator
from mixbook.render import tags as h

_COUNTERS_PER_SHEET = 140
_STANDEES_PER_SHEET = 21
_HIDING_MARKERS = 12
_PLANNED = 6
_BIG = 5
# The rules set no limit on resources. Each player can count this many.
_PURSE = 40


class Counter(NamedTuple):
    icon: str
    label: str
    copies: int
    worth: int = 1


def sheets(settings: Settings, t: Translator) -> list[Node]:
    flat = [_counter(one) for one in counters(settings, t) for _ in range(one.copies)]
    standing = list(_standees(settings, t))
    return [
        *(sheet("standees", t, some) for some in batches(standing, _STANDEES_PER_SHEET)),
        *(sheet("counters", t, some) for some in batches(flat, _COUNTERS_PER_SHEET)),
    ]


def counters(settings: Settings, t: Translator) -> list[Counter]:
    cards, house, players = settings.cards, settings.house, numbers.PLAYERS
    crew = players * house.max_skeletons
    rooms = [cards.rooms[room] for room in (*cards.starter_rooms() * players, *cards.room_pile())]
    perks = [room.perks for room in (*rooms, *cards.entrances.values())]
    perks += [necromancer.perks for necromancer in cards.necromancers.values()]
    cells = sum(n for given in perks for perk, n in given if perk is Perk.CELLS)
    stones = players * max(room.study_stones for room in rooms)
    traps = sum(bool(room.trap) for room in rooms) // players
    longest = players * max(room.build for room in rooms)
    change = players * (_BIG - 1)
    resource, prisoner = t("mix.print.resource", "Resource"), t("mix.print.prisoner", "Prisoner")
    building = t("mix.print.building", "Building stone")
    return [
        # Resources and building stones also mark the day's jobs.
        Counter("resource", resource, crew + change),
        Counter("resource", resource, players * _PURSE // _BIG, _BIG),
        Counter("building", building, crew + change),
        Counter("building", building, ceil(longest / _BIG), _BIG),
        Counter("prisoner", prisoner, change),
        Counter("prisoner", prisoner, ceil(cells / _BIG), _BIG),
        Counter("village", t("mix.print.capture", "Capture stone"), crew),
        Counter("stone", t("mix.print.study", "Study stone"), stones),
        Counter("level", names.trick_name(Trick.LEVEL, t), crew * (house.max_level - 1)),
        *(
            Counter("room", t("mix.print.planned", "Planned {n}", n=place + 1), players)
            for place in range(_PLANNED)
        ),
        Counter("lockpick", names.trick_name(Trick.LOCKPICK, t), numbers.SECOND_TRICK_DICE),
        Counter("hit", t("mix.print.used", "Used"), traps),
        Counter("peasant", t("mix.print.peasant", "Peasant"), numbers.WAVE_SIZE),
        *(Counter(item, names.gear_name(item, t), crew) for item in gear_of(cards)),
        Counter("necromancer", t("mix.print.first", "1st"), 1),
        Counter("forest", t("mix.print.today", "Today"), 1),
    ]


def _counter(counter: Counter) -> Node:
    worth = counter.worth > 1 and h.b[counter.worth]
    return h.div[h.span[icon(counter.icon), worth], counter.label]


def _standees(settings: Settings, t: Translator) -> Iterator[Node]:
    for side in range(numbers.PLAYERS):
        yield _standee("necromancer", names.skeleton_name(NECROMANCER, t), side)
        for number in range(1, settings.house.max_skeletons + 1):
            yield _standee("skeleton", names.skeleton_name(number, t), side)
    yield _standee("adventurer", t("mix.print.intruders", "Intruders"))
    # Rooms lie face down, so markers on the living quarters alone would give those away.
    back: list[Node] = [icon("room"), t("mix.print.hiding", "Hiding?")]
    here: list[Node] = [icon("necromancer"), h.b[t("mix.print.here", "Here I am")]]
    empty: list[Node] = [icon("nothing"), t("mix.print.empty", "Empty")]
    # Only one crypt is attacked at a time, so the players share these.
    markers = [
        h.div(".mx-hiding")[h.div[front], h.div[back]]
        for front in (here, *[empty] * (_HIDING_MARKERS - 1))
    ]
    # Two take the place of one standee.
    yield from (h.div[two] for two in batches(markers, 2))


def _standee(symbol: str, name: str, side: int | None = None) -> Node:
    """Two faces that meet at the top, with a foot at either end."""
    foot = h.span[side is not None and "●▲"[side] * 3]
    face = h.div[icon(symbol), h.b[name], side is not None and "●▲"[side]]
    return h.div(".mx-standee")[foot, face, face, foot]
