"""Builds a card set from TOML files or from a record, and refuses one that cannot be played."""

import json
import tomllib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain
from typing import Annotated, Any

from mixbook.engine import BadInput, Json
from mixbook.engine.validation import one_of, validate
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import kinds
from mixbook.games.mix.cards.effects import Effects, Perk, Strike, Trick
from mixbook.games.mix.cards.kinds import CardSet, NecromancerCard, RoomCard, Weapon
from mixbook.games.mix.cards.tables import by_id, excludes, faces_of
from mixbook.games.mix.state import ARMOUR, TOOLS

MAX_ROOM_CARDS = 300
_ROOMS_ONLY = ("build", "starter", "copies", "dead_end", "quarters", "temple", "neighbour")
_FEWEST = {
    "necromancers": numbers.PLAYERS * numbers.NECROMANCERS_DEALT,
    "entrances": numbers.PLAYERS * numbers.ENTRANCES_DEALT,
    "adventurers": numbers.SECOND_ADVENTURERS,
    "weapons": numbers.START_WEAPONS,
}


def _room(stored: Json) -> RoomCard:
    card = validate(stored, RoomCard)
    if not card.build:
        raise BadInput("setting.missing", field="build")
    return card


def _entrance(stored: Json) -> RoomCard:
    for key in _ROOMS_ONLY:
        excludes(key in stored, key, "entrances")
    card = validate(stored, RoomCard)
    excludes(Strike.REPEL in dict(card.trap), "trap.repel", "entrances")
    return card


def _weapon(stored: Json) -> Weapon:
    return validate({"first_bonus": stored.get("bonus", 0), **stored}, Weapon)


@dataclass
class _Sections:
    tricks: Annotated[tuple[Trick, ...], faces_of(Trick)]
    loot: Annotated[tuple[Effects, ...], faces_of(kinds.HomeGains)]
    entrances: Annotated[Any, by_id(Annotated[RoomCard, _entrance])]
    necromancers: Annotated[Any, by_id(NecromancerCard)]
    weapons: Annotated[Any, by_id(Annotated[Weapon, _weapon])]
    adventurers: Annotated[Any, by_id(kinds.AdventurerCard)]
    rooms: Annotated[Any, by_id(Annotated[RoomCard, _room])] = field(default_factory=dict)
    spells: Annotated[Any, by_id(kinds.SpellCard)] = field(default_factory=dict)
    events: Annotated[Any, by_id(kinds.EventCard)] = field(default_factory=dict)


@cache
def standard_cards() -> CardSet:
    """Our own set. The written rules come with no cards at all."""
    source: dict[str, Json] = {}
    for file in sorted((files(__package__) / "data").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            source |= tomllib.loads(file.read_text(encoding="utf-8"))
    return read_cards(source)


def recorded_cards(source: Json) -> CardSet:
    """Games with the same cards share one set, and with it all that is drawn or worked out."""
    try:
        text = json.dumps(source)
    except (TypeError, ValueError):
        return read_cards(source)
    return _shared(text)


@lru_cache(maxsize=8)
def _shared(text: str) -> CardSet:
    standard = standard_cards()
    return standard if text == json.dumps(standard.source) else read_cards(json.loads(text))


def read_cards(source: Json) -> CardSet:
    read = vars(validate(source, _Sections))
    tricks, loot = read.pop("tricks"), read.pop("loot")
    # Piles are drawn from by position, so their order must not depend on a file's key order.
    piles = {section: dict(sorted(cards.items())) for section, cards in read.items()}
    places = piles["rooms"] | piles["entrances"]
    givers = _perk_givers(places | piles["necromancers"])
    cards = CardSet(
        **piles, tricks=tricks, loot=loot, source=source, places=places, perk_givers=givers
    )
    for section, needed in _FEWEST.items():
        if len(piles[section]) < needed:
            raise BadInput("mix.too-few-cards", field=section, needed=needed)
    if len(cards.room_pile()) + numbers.PLAYERS * len(cards.starter_rooms()) > MAX_ROOM_CARDS:
        raise BadInput("mix.too-many-cards", field="rooms", limit=MAX_ROOM_CARDS)
    for card in cards.adventurers.values():
        if card.weapon is not None:
            one_of(card.weapon, cards.weapons, f"adventurers.{card.id}.weapon")
    for name, count in Counter(chain([ARMOUR], TOOLS, *piles.values())).items():
        if count > 1:
            raise BadInput("mix.duplicate-card", card=name)
    return cards


def _perk_givers(cards: Mapping[str, RoomCard | NecromancerCard]) -> dict[Perk, dict[str, int]]:
    return {
        perk: {card.id: n for card in cards.values() for kind, n in card.perks if kind is perk}
        for perk in Perk
    }
