"""Which cards belong together, and how many of each a real table needs."""

from collections.abc import Iterable
from typing import NamedTuple

from mixbook.games.mix import numbers
from mixbook.games.mix.cards import CardSet
from mixbook.games.mix.settings import House
from mixbook.games.mix.state import ARMOUR, TOOLS
from mixbook.games.mix.ui.card_texts import LOOT, SKELETON, TRICK_DIE
from mixbook.games.mix.ui.cards import kind_of
from mixbook.i18n import Translator


class Stock(NamedTuple):
    """A card, with its copies in one player's starter set and its other copies."""

    card: str
    copies: int = 1
    starter: int = 0

    @property
    def printed(self) -> int:
        return self.starter * numbers.PLAYERS + self.copies


class Section(NamedTuple):
    id: str
    icon: str
    title: str
    rule: str  # the one that says how these cards are used
    stock: list[Stock]


def gear_of(cards: CardSet) -> list[str]:
    return [*cards.weapons, ARMOUR, *TOOLS]


def starter_rooms(cards: CardSet) -> list[Stock]:
    return [room for room in _rooms(cards) if room.starter]


def sections(cards: CardSet, house: House, t: Translator) -> list[Section]:
    bought = [room for room in _rooms(cards) if not room.starter]
    traps = [room for room in bought if kind_of(room.card, cards) == "trap"]
    others = [room for room in bought if room not in traps]
    spells = sorted(cards.spells.values(), key=lambda spell: bool(spell.ceremony))
    references = [
        Stock(TRICK_DIE),
        Stock(LOOT),
        Stock(SKELETON, numbers.PLAYERS * house.max_skeletons),
    ]
    events = [
        Section(
            f"act-{act}",
            "forest",
            t("mix.gallery.events", "Events, act {act}", act=act),
            "mix.house.events",
            _once(cards.event_pile(act)),
        )
        for act in range(1, len(numbers.ATTACK_DAYS) + 1)
    ]
    return [
        Section(
            "necromancers",
            "necromancer",
            t("mix.gallery.necromancers", "Necromancers"),
            "mix.house.perks",
            _once(cards.necromancers),
        ),
        Section(
            "entrances",
            "room",
            t("mix.gallery.entrances", "Entrances"),
            "mix.house.perks",
            _once(cards.entrances),
        ),
        Section(
            "starter",
            "level",
            t("mix.gallery.starter", "Starter rooms"),
            "mix.house.starter-rooms",
            starter_rooms(cards),
        ),
        Section("traps", "trap", t("mix.gallery.traps", "Traps"), "mix.house.traps", traps),
        Section(
            "rooms", "quarters", t("mix.gallery.rooms", "Other rooms"), "mix.house.building", others
        ),
        Section(
            "spells",
            "spell",
            t("mix.gallery.spells", "Spells"),
            "mix.house.spells",
            [Stock(spell.id, spell.copies) for spell in spells],
        ),
        Section(
            "adventurers",
            "adventurer",
            t("mix.gallery.adventurers", "Adventurers"),
            "mix.house.adventurers",
            _once(cards.adventurers),
        ),
        Section(
            "gear", "sword", t("mix.gallery.gear", "Gear"), "mix.house.gear", _once(gear_of(cards))
        ),
        Section(
            "references",
            "skeleton",
            t("mix.gallery.references", "Tricks, loot, skeletons"),
            "mix.house.trick-dice",
            references,
        ),
        *events,
    ]


def _rooms(cards: CardSet) -> list[Stock]:
    rooms = sorted(
        cards.rooms.values(), key=lambda room: (room.quarters, room.always_active, room.build)
    )
    return [Stock(room.id, room.copies, room.starter) for room in rooms]


def _once(ids: Iterable[str]) -> list[Stock]:
    return [Stock(card) for card in ids]
