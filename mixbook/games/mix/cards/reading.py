"""Builds a card set from our TOML files or from a record, and refuses one that cannot be played."""

import tomllib
from collections.abc import Callable, Collection, Mapping
from functools import cache
from importlib.resources import files
from typing import TypeVar

from mixbook.engine import BadInput, Json
from mixbook.games.mix import numbers
from mixbook.games.mix.cards.effects import (
    ABILITY_STRIKES,
    HOME_GAINS,
    SPELL_STRIKES,
    TRAP_STRIKES,
    Effect,
    Effects,
    Gain,
    Perk,
    Strike,
    Trick,
)
from mixbook.games.mix.cards.kinds import (
    AdventurerCard,
    CardSet,
    EventCard,
    NecromancerCard,
    Option,
    RollBonus,
    RoomCard,
    SpellCard,
    Weapon,
)
from mixbook.games.mix.fields import Fields
from mixbook.games.mix.state import ARMOUR, TOOLS

Card = TypeVar("Card")
MAX_GUARDS = 8
MAX_ROOM_CARDS = 300
_ROOMS_ONLY = ("build", "starter", "copies", "dead_end", "quarters", "temple", "neighbour")
_VOCABULARY: tuple[Gain | Strike | Perk, ...] = (*Gain, *Strike, *Perk)


@cache
def standard_cards() -> CardSet:
    """Our own set. The written rules come with no cards at all."""
    source: dict[str, Json] = {}
    for file in sorted((files(__package__) / "data").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            source |= tomllib.loads(file.read_text(encoding="utf-8"))
    return read_cards(source)


def read_cards(source: Json) -> CardSet:
    fields = Fields(source, "cards")
    rooms = _section(fields, "rooms", _room)
    entrances = _section(fields, "entrances", _entrance)
    necromancers = _section(fields, "necromancers", _necromancer)
    cards = CardSet(
        rooms=rooms,
        entrances=entrances,
        necromancers=necromancers,
        weapons=_section(fields, "weapons", _weapon),
        adventurers=_section(fields, "adventurers", _adventurer),
        spells=_section(fields, "spells", _spell),
        events=_section(fields, "events", _event),
        tricks=_tricks(fields),
        loot=_loot(fields),
        source=source,
        places=rooms | entrances,
        perk_givers=_perk_givers({**rooms, **entrances, **necromancers}),
    )
    fields.finish()
    _check_whole_set(cards, fields)
    return cards


def _section(fields: Fields, key: str, read: Callable[[str, Fields], Card]) -> dict[str, Card]:
    cards = {name: read(name, card) for name, card in fields.tables(key)}
    # Piles are drawn from by position, so their order must not depend on a file's key order.
    return {name: cards[name] for name in sorted(cards)}


def _effects(fields: Fields, allowed: Collection[Gain | Strike | Perk]) -> Effects:
    effects = tuple(
        Effect(kind, fields.number(kind, None, low=1))
        for kind in _VOCABULARY
        if kind in fields and kind in allowed
    )
    fields.finish()
    return effects


def _room(name: str, fields: Fields, least_build: int = 1) -> RoomCard:
    card = RoomCard(
        id=name,
        build=fields.number("build", low=least_build),
        starter=fields.number("starter"),
        copies=fields.number("copies"),
        exits=fields.number("exits", low=1) if "exits" in fields else None,
        dead_end=fields.flag("dead_end"),
        quarters=fields.flag("quarters"),
        temple=fields.flag("temple"),
        always_active=fields.flag("always_active"),
        neighbour=fields.flag("neighbour"),
        trap=_effects(fields.table("trap"), TRAP_STRIKES),
        guards=fields.number("guards", high=MAX_GUARDS),
        melee_bonus=fields.number("melee_bonus"),
        study_stones=fields.number("study_stones"),
        study_spells=fields.number("study_spells"),
        perks=_effects(fields.table("perks"), set(Perk)),
    )
    fields.needs(card.quarters or not card.temple, "temple", "quarters")
    fields.needs(card.trap or not card.always_active, "always_active", "trap")
    fields.needs(card.trap or not card.neighbour, "neighbour", "trap")
    fields.needs(card.study_spells or not card.study_stones, "study_stones", "study_spells")
    fields.needs(card.study_stones or not card.study_spells, "study_spells", "study_stones")
    fields.excludes(card.dead_end and card.exits, "exits", "dead_end")
    # With these three, the only endless loop is the one that the written limit breaks.
    fields.excludes(_does(card, Strike.REARM) and card.neighbour, "trap.rearm", "neighbour")
    fields.excludes(_does(card, Strike.REPEL) and card.neighbour, "trap.repel", "neighbour")
    fields.excludes(_does(card, Strike.REPEL) and card.always_active, "trap.repel", "always_active")
    return card


def _does(card: RoomCard, strike: Strike) -> bool:
    return any(effect.kind is strike for effect in card.trap)


def _entrance(name: str, fields: Fields) -> RoomCard:
    for key in _ROOMS_ONLY:
        fields.excludes(key in fields, key, "entrances")
    card = _room(name, fields, least_build=0)
    fields.excludes(_does(card, Strike.REPEL), "trap.repel", "entrances")
    return card


def _necromancer(name: str, fields: Fields) -> NecromancerCard:
    return NecromancerCard(name, _effects(fields.table("perks"), set(Perk)))


def _weapon(name: str, fields: Fields) -> Weapon:
    bonus = fields.number("bonus")
    die = fields.number("die", low=2) if "die" in fields else None
    return Weapon(name, die, bonus, fields.number("first_bonus", bonus), fields.number("shots"))


def _adventurer(name: str, fields: Fields) -> AdventurerCard:
    weapon = fields.name("weapon") if "weapon" in fields else None
    ability = _effects(fields.table("ability"), ABILITY_STRIKES)
    fields.require(ability, "ability")
    return AdventurerCard(name, weapon, fields.flag("armour"), ability)


def _spell(name: str, fields: Fields) -> SpellCard:
    card = SpellCard(
        id=name,
        copies=fields.number("copies", None, low=1),
        combat=_effects(fields.table("combat"), SPELL_STRIKES),
        prisoners=fields.number("prisoners"),
        ceremony=_effects(fields.table("ceremony"), HOME_GAINS),
    )
    fields.require(card.combat or card.ceremony, "combat")
    fields.excludes(card.combat and card.ceremony, "combat", "ceremony")
    fields.needs(card.ceremony or not card.prisoners, "prisoners", "ceremony")
    return card


def _event(name: str, fields: Fields) -> EventCard:
    act = fields.number("act", None, low=1, high=len(numbers.ATTACK_DAYS))
    options = tuple(_option(name, option) for name, option in fields.tables("options"))
    if all(option.price or option.prisoners for option in options):
        raise BadInput("mix.no-free-option", field=fields.path("options"))
    return EventCard(name, act, options)


def _option(name: str, fields: Fields) -> Option:
    option = Option(
        id=name,
        price=fields.number("price"),
        prisoners=fields.number("prisoners"),
        need=fields.number("need"),
        bonus=fields.word("bonus", RollBonus.NONE),
        gains=_effects(fields.table("gains"), set(Gain)),
        otherwise=_effects(fields.table("otherwise"), set(Gain)),
    )
    fields.needs(option.need or not option.otherwise, "otherwise", "need")
    return option


def _tricks(fields: Fields) -> tuple[Trick, ...]:
    faces = fields.items("tricks")
    for face in faces:
        fields.one_of(face, Trick, "tricks")
    return tuple(Trick(face) for face in faces)


def _loot(fields: Fields) -> tuple[Effects, ...]:
    return tuple(_effects(Fields(face, "cards.loot"), HOME_GAINS) for face in fields.items("loot"))


def _perk_givers(cards: Mapping[str, RoomCard | NecromancerCard]) -> dict[Perk, dict[str, int]]:
    return {
        perk: {card.id: n for card in cards.values() for kind, n in card.perks if kind is perk}
        for perk in Perk
    }


def _check_whole_set(cards: CardSet, fields: Fields) -> None:
    least = {
        "necromancers": numbers.PLAYERS * numbers.NECROMANCERS_DEALT,
        "entrances": numbers.PLAYERS * numbers.ENTRANCES_DEALT,
        "adventurers": numbers.SECOND_ADVENTURERS,
        "weapons": numbers.START_WEAPONS,
    }
    for section, needed in least.items():
        if len(getattr(cards, section)) < needed:
            raise BadInput("mix.too-few-cards", field=fields.path(section), needed=needed)
    if len(cards.room_pile()) + numbers.PLAYERS * len(cards.starter_rooms()) > MAX_ROOM_CARDS:
        raise BadInput("mix.too-many-cards", field=fields.path("rooms"), limit=MAX_ROOM_CARDS)
    for card in cards.adventurers.values():
        if card.weapon is not None:
            fields.table("adventurers").table(card.id).one_of(card.weapon, cards.weapons, "weapon")
    seen = {ARMOUR, *TOOLS}
    for name in (
        *cards.rooms,
        *cards.entrances,
        *cards.necromancers,
        *cards.weapons,
        *cards.adventurers,
        *cards.spells,
        *cards.events,
    ):
        if name in seen:
            raise BadInput("mix.duplicate-card", card=name)
        seen.add(name)
