"""What one player, or an onlooker, may know."""

from functools import lru_cache
from typing import NamedTuple

from mixbook.engine.quick import make
from mixbook.games.mix.cards import CardSet
from mixbook.games.mix.state import HIDDEN, Attack, Phase, Player, Room, State


class Choice(NamedTuple):
    """An event's option as it is read out: what it costs, but not what comes of it."""

    id: str
    price: int
    prisoners: int


class View(NamedTuple):
    """A state in which every secret card reads HIDDEN and every pile is a count."""

    viewer: int | None
    to_move: int | None
    day: int
    phase: Phase
    active: int
    first: int
    players: tuple[Player, ...]
    market: tuple[str, ...]
    rooms_left: int
    spells_left: int
    events_left: int
    event: str | None
    choices: tuple[Choice, ...]
    attack: Attack | None
    solo: bool


def view_of(state: State, viewer: int | None, cards: CardSet) -> View:
    day, phase, active, first, (one, two), market, rooms, spells, events, event, attack, _, solo = (
        state
    )
    if attack and viewer != active and not attack.found:
        attack = attack._replace(hiding=None)
    choices: tuple[Choice, ...] = ()
    if event:
        options = cards.events[event].options
        choices = tuple([Choice(option.id, option.price, option.prisoners) for option in options])
    players = one if viewer == 0 else _masked(one), two if viewer == 1 else _masked(two)
    # fmt: off
    return make(View, (
        viewer, state.to_move, day, phase, active, first, players, market,
        len(rooms), len(spells), len(events), event, choices, attack, solo,
    ))
    # fmt: on


@lru_cache(maxsize=8)
def _face_down(rooms: tuple[Room, ...]) -> tuple[Room, ...]:
    return tuple(
        [
            room if room.face_up else Room(HIDDEN, room.behind, room.built, False, room.progress)
            for room in rooms
        ]
    )


@lru_cache(maxsize=8)
def _masked(player: Player) -> Player:
    return player._replace(
        rooms=_face_down(player.rooms),
        hand=(HIDDEN,) * len(player.hand),
        spells=(HIDDEN,) * len(player.spells),
        dealt=(HIDDEN,) * len(player.dealt),
    )
