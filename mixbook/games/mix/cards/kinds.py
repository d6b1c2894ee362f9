"""The kinds of card, with what each field may hold. Names and prose live in the book."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from mixbook.engine import BadInput, Json
from mixbook.engine.validation import between
from mixbook.games.mix import numbers
from mixbook.games.mix.cards.effects import (
    ABILITY_STRIKES,
    HOME_GAINS,
    SPELL_STRIKES,
    TRAP_STRIKES,
    Effects,
    Gain,
    Perk,
    Strike,
    Trick,
)
from mixbook.games.mix.cards.tables import (
    MAX_NUMBER,
    Count,
    Positive,
    by_id,
    effects_of,
    excludes,
    needs,
)

MAX_GUARDS = 8

Perks = Annotated[Effects, effects_of(set(Perk))]
Gains = Annotated[Effects, effects_of(set(Gain))]
HomeGains = Annotated[Effects, effects_of(HOME_GAINS)]


@dataclass(frozen=True, slots=True)
class RoomCard:
    """A room or an entrance."""

    id: str
    build: Positive = 0  # building needed to finish it; an entrance needs none
    starter: Count = 0  # copies in each player's starter set
    copies: Count = 0  # copies in the room pile
    # Rooms that fit directly behind it, if not the house number.
    exits: Annotated[int | None, between(1, MAX_NUMBER)] = None
    dead_end: bool = False
    quarters: bool = False
    temple: bool = False
    always_active: bool = False
    neighbour: bool = False  # the trap goes off when a room next to this one is entered
    trap: Annotated[Effects, effects_of(TRAP_STRIKES)] = ()
    guards: Annotated[int, between(0, MAX_GUARDS)] = 0
    melee_bonus: Count = 0  # for skeletons that fight in this room
    study_stones: Count = 0
    study_spells: Count = 0
    perks: Perks = ()

    def __post_init__(self) -> None:
        needs(self.quarters or not self.temple, "temple", "quarters")
        needs(self.trap or not self.always_active, "always_active", "trap")
        needs(self.trap or not self.neighbour, "neighbour", "trap")
        needs(self.study_spells or not self.study_stones, "study_stones", "study_spells")
        needs(self.study_stones or not self.study_spells, "study_spells", "study_stones")
        excludes(self.dead_end and self.exits, "exits", "dead_end")
        # With these three, the only endless loop is the one that the written limit breaks.
        strikes = dict(self.trap)
        excludes(Strike.REARM in strikes and self.neighbour, "trap.rearm", "neighbour")
        excludes(Strike.REPEL in strikes and self.neighbour, "trap.repel", "neighbour")
        excludes(Strike.REPEL in strikes and self.always_active, "trap.repel", "always_active")

    @property
    def works_by_day(self) -> bool:
        """Such a room is turned face up when it is finished: its owner must show it to use it."""
        return bool(self.perks or self.study_stones)


@dataclass(frozen=True, slots=True)
class NecromancerCard:
    id: str
    perks: Perks = ()


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    die: Annotated[int | None, between(2, MAX_NUMBER)] = None  # in melee, if not the house number
    bonus: Count = 0
    first_bonus: Count = 0  # instead of `bonus` in the first melee round
    shots: Count = 0


@dataclass(frozen=True, slots=True)
class AdventurerCard:
    id: str
    ability: Annotated[Effects, effects_of(ABILITY_STRIKES)]  # once per attack
    weapon: str | None = None
    armour: bool = False

    def __post_init__(self) -> None:
        if not self.ability:
            raise BadInput("setting.missing", field="ability")


@dataclass(frozen=True, slots=True)
class SpellCard:
    """A combat spell has `combat` effects; a ceremony costs `prisoners` and has `ceremony` ones."""

    id: str
    copies: Positive
    combat: Annotated[Effects, effects_of(SPELL_STRIKES)] = ()
    prisoners: Count = 0
    ceremony: HomeGains = ()

    def __post_init__(self) -> None:
        if not (self.combat or self.ceremony):
            raise BadInput("setting.missing", field="combat")
        excludes(self.combat and self.ceremony, "combat", "ceremony")
        needs(self.ceremony or not self.prisoners, "prisoners", "ceremony")


class RollBonus(StrEnum):
    """What is added to an event's die."""

    NONE = "none"
    ARMED = "armed"  # +1 for each skeleton in the forest that has a weapon
    SKELETONS = "skeletons"  # +1 for each skeleton in the forest


@dataclass(frozen=True, slots=True)
class Option:
    """One way to meet an event. Only `id`, `price` and `prisoners` are known before choosing."""

    id: str
    price: Count = 0  # resources, paid from the necromancer's card
    prisoners: Count = 0
    need: Count = 0  # the event die plus `bonus` must reach this; 0 for no roll
    bonus: RollBonus = RollBonus.NONE
    gains: Gains = ()
    otherwise: Gains = ()  # after a failed roll

    def __post_init__(self) -> None:
        needs(self.need or not self.otherwise, "otherwise", "need")


def _options(stored: Json) -> tuple[Option, ...]:
    return tuple(by_id(Option)(stored).values())


@dataclass(frozen=True, slots=True)
class EventCard:
    id: str
    act: Annotated[int, between(1, len(numbers.ATTACK_DAYS))]
    options: Annotated[tuple[Option, ...], _options]

    def __post_init__(self) -> None:
        if all(option.price or option.prisoners for option in self.options):
            raise BadInput("mix.no-free-option", field="options")


@dataclass(frozen=True, slots=True)
class CardSet:
    """Every card of one game, by id. No two cards share an id."""

    rooms: Mapping[str, RoomCard]
    entrances: Mapping[str, RoomCard]
    necromancers: Mapping[str, NecromancerCard]
    weapons: Mapping[str, Weapon]
    adventurers: Mapping[str, AdventurerCard]
    spells: Mapping[str, SpellCard]
    events: Mapping[str, EventCard]
    tricks: tuple[Trick, ...]  # by the face of the die
    loot: tuple[Effects, ...]  # likewise
    source: Json = field(repr=False, compare=False)  # what a record carries; never change it
    places: Mapping[str, RoomCard] = field(repr=False, compare=False)  # rooms and entrances
    perk_givers: Mapping[Perk, Mapping[str, int]] = field(repr=False, compare=False)

    def starter_rooms(self) -> tuple[str, ...]:
        return tuple(card.id for card in self.rooms.values() for _ in range(card.starter))

    def room_pile(self) -> tuple[str, ...]:
        return tuple(card.id for card in self.rooms.values() for _ in range(card.copies))

    def spell_pile(self) -> tuple[str, ...]:
        return tuple(card.id for card in self.spells.values() for _ in range(card.copies))

    def event_pile(self, act: int) -> tuple[str, ...]:
        return tuple(card.id for card in self.events.values() if card.act == act)
