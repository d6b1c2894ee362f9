"""A fight or an attack as a real table describes it, and as it is written in an address."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from mixbook.engine import BadInput
from mixbook.games.mix import numbers, positions
from mixbook.games.mix.cards import CardSet
from mixbook.games.mix.game import Mix
from mixbook.games.mix.state import ARMOUR, Adventurer, Condition, Skeleton, State

MOST_ROOMS = 24
MOST_SPELLS = 12
MOST_PRISONERS = 30
MOST_PENALTY = 5
LAST_WAVE = 12
_LONGEST_FIELD = 1000
#: Every trick die may give one adventurer a level.
HIGHEST_LEVEL = numbers.SECOND_LEVEL + numbers.SECOND_TRICK_DICE


class Kind(StrEnum):
    GUARDS = "guards"
    SHOWDOWN = "showdown"
    WALK = "walk"


class Placed(NamedTuple):
    card: str
    behind: int


class Encounter(NamedTuple):
    """A fight is in `room`. A walk goes through `entrance` and `rooms`.

    With a `wave`, so many `peasants` attack instead of the `party`.
    """

    kind: Kind
    skeletons: tuple[Skeleton, ...]
    party: tuple[Adventurer, ...]
    room: str
    entrance: str
    rooms: tuple[Placed, ...] = ()
    wave: int = 0
    peasants: int = numbers.WAVE_SIZE
    spells: tuple[str, ...] = ()
    necromancer: str = ""
    prisoners: int = 0
    lockpicks: int = 0
    weakened: int = 0

    @property
    def fighters(self) -> tuple[Skeleton, ...]:
        """A showdown has room for one bodyguard."""
        return self.skeletons[:1] if self.kind is Kind.SHOWDOWN else self.skeletons


#: The fields that are numbers, with their ranges.
COUNTS = {
    "wave": range(LAST_WAVE + 1),
    "peasants": range(1, numbers.WAVE_SIZE + 1),
    "prisoners": range(MOST_PRISONERS + 1),
    "lockpicks": range(numbers.SECOND_TRICK_DICE + 1),
    "weakened": range(MOST_PENALTY + 1),
}


def battlegrounds(kind: Kind, cards: CardSet) -> list[str]:
    if kind is Kind.SHOWDOWN:
        return [*(room.id for room in cards.rooms.values() if room.quarters), *cards.entrances]
    guarded = [
        room.id for room in (*cards.rooms.values(), *cards.entrances.values()) if room.guards
    ]
    return guarded or list(cards.entrances)


def example(game: Mix) -> Encounter:
    """Something to start from, out of whichever cards are in play."""
    cards = game.cards
    room, hideout = (battlegrounds(kind, cards)[0] for kind in (Kind.GUARDS, Kind.SHOWDOWN))
    trap = [one.id for one in cards.rooms.values() if one.trap and not one.dead_end][:1]
    rooms = [*trap, *(card for card in (room, hideout) if card in cards.rooms)]
    plain = min(cards.entrances.values(), key=lambda one: (bool(one.trap or one.perks), one.guards))
    fields = {
        "skeletons": ",".join(list(cards.weapons)[:2]),
        "party": ",".join(list(cards.adventurers)[:2]),
        "rooms": ",".join(rooms),
    }
    return read(fields, Encounter(Kind.GUARDS, (), (), room, plain.id), game)


def lay_out(encounter: Encounter, game: Mix) -> State:
    """Refuses what cannot be on a table."""
    _check(encounter, game)
    fighters = encounter.fighters
    place: dict[str, object] = {"entrance": encounter.entrance}
    if encounter.kind is Kind.WALK:
        place |= {"rooms": map(_room_words, encounter.rooms), "lockpicks": encounter.lockpicks}
    else:
        in_entrance = encounter.room in game.cards.entrances
        # Guards fight only where the necromancer is not.
        hideout = battlegrounds(Kind.SHOWDOWN, game.cards)[: encounter.kind is Kind.GUARDS]
        place |= {
            "entrance": encounter.room if in_entrance else encounter.entrance,
            "rooms": hideout if in_entrance else [encounter.room, *hideout],
            "at": int(not in_entrance),
            "guards": [own.number for own in fighters],
            "weakened": encounter.weakened,
        }
    return positions.position(
        game,
        skeletons=[_skeleton_words(own) for own in fighters],
        party=[] if encounter.wave else [_member_words(one, game.cards) for one in encounter.party],
        wave=encounter.wave,
        peasants=encounter.peasants if encounter.wave else None,
        spells=encounter.spells,
        necromancer=encounter.necromancer or None,
        prisoners=encounter.prisoners,
        **place,  # type: ignore[arg-type]
    )


def sequel(encounter: Encounter, state: State, game: Mix) -> Encounter | None:
    """The next fight of the same attack, with whoever this one has left. None if there is none."""
    attack, owner = state.attack, state.players[0]
    if encounter.kind is Kind.WALK or attack is None or attack.killed or not attack.intruders:
        return None
    fought = (own for own in owner.skeletons if own.condition is not Condition.CRUSHED)
    left = encounter._replace(
        skeletons=(*fought, *encounter.skeletons[len(encounter.fighters) :]),
        party=tuple(member for member in attack.party if member.alive) or encounter.party,
        wave=min(attack.wave, LAST_WAVE),
        peasants=attack.peasants or encounter.peasants,
        spells=tuple(owner.spells),
        prisoners=min(owner.prisoners, MOST_PRISONERS),
        weakened=0,
    )
    if not left.skeletons and left.kind is Kind.GUARDS:
        left = left._replace(kind=Kind.SHOWDOWN, room=battlegrounds(Kind.SHOWDOWN, game.cards)[0])
    return read(written(left, game), left, game)


def written(encounter: Encounter, game: Mix) -> dict[str, str]:
    """Each field as text, in the words of `positions`."""
    lists = {
        "skeletons": map(_skeleton_words, encounter.skeletons),
        "party": (_member_words(member, game.cards) for member in encounter.party),
        "rooms": map(_room_words, encounter.rooms),
        "spells": encounter.spells,
    }
    plain = {name: str(value or "") for name, value in encounter._asdict().items()}
    return plain | {name: ",".join(items) for name, items in lists.items()}


def read(fields: Mapping[str, str], base: Encounter, game: Mix) -> Encounter:
    """`base` with these fields as `written` gives them, which may be anybody's text."""
    changed = base._asdict()
    for name, text in fields.items():
        _require(len(text) <= _LONGEST_FIELD, name)
        items = [item.strip() for item in text.split(",") if item.strip()]
        if name in COUNTS:
            _require(not text or (text.isascii() and text.isdecimal()), name)
            changed[name] = int(text or 0)
        elif name == "kind":
            _require(text in set(Kind), name)
            changed[name] = Kind(text)
        elif name == "skeletons":
            changed[name] = positions.player(
                game, skeletons=items, entrance=base.entrance
            ).skeletons
        elif name == "party":
            attack = (
                positions.position(game, party=items, entrance=base.entrance).attack
                if items
                else None
            )
            changed[name] = attack.party if attack else ()
        elif name == "rooms":
            rooms = positions.player(game, rooms=items, entrance=base.entrance).rooms[1:]
            changed[name] = tuple(Placed(room.card, room.behind or 0) for room in rooms)
        else:
            changed[name] = tuple(items) if name == "spells" else text
    encounter = Encounter(**changed)
    lay_out(encounter, game)
    return encounter


def _check(encounter: Encounter, game: Mix) -> None:
    cards, house = game.cards, game.house
    for name, allowed in COUNTS.items():
        _require(getattr(encounter, name) in allowed, name)
    fewest = encounter.kind is Kind.GUARDS
    _require(fewest <= len(encounter.skeletons) <= house.max_skeletons, "skeletons")
    _require(_within((own.level for own in encounter.skeletons), house.max_level), "skeletons")
    _require(
        all(own.condition is not Condition.CRUSHED for own in encounter.skeletons), "skeletons"
    )
    _require(encounter.party and all(member.alive for member in encounter.party), "party")
    _require(_within((member.level for member in encounter.party), HIGHEST_LEVEL), "party")
    _require(len(encounter.rooms) <= MOST_ROOMS, "rooms")
    _require(len(encounter.spells) <= MOST_SPELLS, "spells")
    _require(encounter.entrance in cards.entrances, "entrance")
    grounds: Sequence[str] = battlegrounds(encounter.kind, cards)
    _require(encounter.room in (cards.places if encounter.kind is Kind.WALK else grounds), "room")


def _within(levels: Iterable[int], highest: int) -> bool:
    return all(1 <= level <= highest for level in levels)


def _require(holds: object, field: str) -> None:
    if not holds:
        raise BadInput("mix.bad-position", field=field)


def _skeleton_words(own: Skeleton) -> str:
    hurt = own.condition is not Condition.RESTED and own.condition
    armour = own.armour and not own.dented and ARMOUR
    return " ".join(word for word in (own.weapon, armour, hurt, f"level={own.level}") if word)


def _member_words(member: Adventurer, cards: CardSet) -> str:
    card = cards.adventurers[member.card]
    armour = member.armour != card.armour and (ARMOUR if member.armour else "dented")
    bow = has_spare_bow(member, cards) and "bow"
    words = (member.card, armour, bow, member.ability_used and "used", f"level={member.level}")
    return " ".join(word for word in words if word)


def shoots_anyway(card: str, cards: CardSet) -> bool:
    weapon = cards.adventurers[card].weapon
    return bool(weapon and cards.weapons[weapon].shots)


def has_spare_bow(member: Adventurer, cards: CardSet) -> bool:
    return bool(member.shots) and not shoots_anyway(member.card, cards)


def _room_words(room: Placed) -> str:
    return f"{room.card} behind={room.behind}"
