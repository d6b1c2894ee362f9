"""What is fixed before a game starts: the switchable rules, the house numbers and the cards."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from mixbook.engine import BadInput, Json
from mixbook.games.mix import house_numbers as ours
from mixbook.games.mix import limits
from mixbook.games.mix.cards import CardSet, read_cards, standard_cards
from mixbook.games.mix.fields import MAX_NUMBER, Fields

# Goes up when the same moves and dice would no longer give the same game.
RULES_VERSION = 1


class SpellReading(StrEnum):
    ANY_FIGHT = "any-fight"
    SHOWDOWN_ONLY = "showdown-only"


class RerollReading(StrEnum):
    OWN_DIE = "own-die"
    ONE_PER_TYPE = "one-per-type"
    ANY_DIE = "any-die"


class CrushedReading(StrEnum):
    FOR_GOOD = "for-good"
    FOR_ONE_ATTACK = "for-one-attack"


class GuardLimit(StrEnum):
    AS_ON_CARD = "as-on-card"
    ANY_NUMBER = "any-number"


class House(NamedTuple):
    """The house numbers of one game."""

    max_skeletons: int = ours.MAX_SKELETONS
    min_skeletons: int = ours.MIN_SKELETONS
    summons_per_day: int = ours.SUMMONS_PER_DAY
    stones_per_day: int = ours.STONES_PER_DAY
    trainings_per_day: int = ours.TRAININGS_PER_DAY
    weapon_price: int = ours.WEAPON_PRICE
    armour_price: int = ours.ARMOUR_PRICE
    training_price: int = ours.TRAINING_PRICE
    room_exits: int = ours.ROOM_EXITS
    rooms_drawn: int = ours.ROOMS_DRAWN
    market_size: int = ours.MARKET_SIZE
    event_die: int = ours.EVENT_DIE
    skeleton_level: int = ours.SKELETON_LEVEL
    max_level: int = ours.MAX_LEVEL
    melee_die: int = ours.MELEE_DIE
    necromancer_bonus: int = ours.NECROMANCER_BONUS
    hit_die: int = ours.HIT_DIE
    hit_on: int = ours.HIT_ON
    crowd_size: int = ours.CROWD_SIZE
    trick_bow_shots: int = ours.TRICK_BOW_SHOTS
    swarm_growth: int = ours.SWARM_GROWTH
    prisoners_freed: int = ours.PRISONERS_FREED
    temple_prisoners: int = ours.TEMPLE_PRISONERS
    temple_factor: int = ours.TEMPLE_FACTOR


_MAY_BE_ZERO = {"necromancer_bonus", "swarm_growth", "prisoners_freed"}
# The list of every choice of guards doubles with each skeleton.
MAX_BAND = 12


@dataclass(frozen=True, slots=True)
class Settings:
    spells: SpellReading = SpellReading.ANY_FIGHT
    tool_reroll: RerollReading = RerollReading.OWN_DIE
    crushed: CrushedReading = CrushedReading.FOR_GOOD
    house: House = field(default_factory=House)
    cards: CardSet = field(default_factory=standard_cards, repr=False)
    guards: GuardLimit = GuardLimit.AS_ON_CARD

    def most_guards(self, card: str) -> int:
        """How many skeletons may guard the room with this card."""
        printed = self.cards.places[card].guards
        free = printed and self.guards is GuardLimit.ANY_NUMBER
        return self.house.max_skeletons if free else printed

    @property
    def last_wave(self) -> int | None:
        """With our own cards and numbers the peasants always get through, so they never stop."""
        ordinary = self.house == House() and self.cards == standard_cards()
        return None if ordinary else limits.LAST_WAVE

    def to_json(self) -> dict[str, Json]:
        """Carries every number and card, so that a record outlives any rebalancing."""
        return {
            "rules": RULES_VERSION,
            "spells": str(self.spells),
            "tool_reroll": str(self.tool_reroll),
            "crushed": str(self.crushed),
            # Left out by default, so that records from before this setting are written as read.
            **({} if self.guards is GuardLimit.AS_ON_CARD else {"guards": str(self.guards)}),
            "house": self.house._asdict(),
            "cards": self.cards.source,
        }


def read_settings(source: Json) -> Settings:
    """Settings from a record or a form. What is left out takes today's default."""
    fields = Fields(source, "settings")
    version = fields.raw("rules", RULES_VERSION)
    fields.require(type(version) is int and version >= 1, "rules")
    if version > RULES_VERSION:
        raise BadInput("mix.newer-rules", version=version, known=RULES_VERSION)
    settings = Settings(
        spells=fields.word("spells", SpellReading.ANY_FIGHT),
        tool_reroll=fields.word("tool_reroll", RerollReading.OWN_DIE),
        crushed=fields.word("crushed", CrushedReading.FOR_GOOD),
        guards=fields.word("guards", GuardLimit.AS_ON_CARD),
        house=_read_house(fields.table("house")),
        cards=read_cards(fields.raw("cards")) if "cards" in fields else standard_cards(),
    )
    fields.finish()
    return settings


def _read_house(fields: Fields) -> House:
    house = House._make(
        fields.number(
            name,
            default,
            low=0 if name in _MAY_BE_ZERO else 1,
            high=MAX_BAND if name == "max_skeletons" else MAX_NUMBER,
        )
        for name, default in House()._asdict().items()
    )
    fields.finish()
    fields.excludes(house.min_skeletons > house.max_skeletons, "min_skeletons", "max_skeletons")
    fields.excludes(house.skeleton_level > house.max_level, "skeleton_level", "max_level")
    if house.hit_on > house.hit_die:  # or every trap on the way would roll in vain in one move
        raise BadInput("mix.setting-range", field=fields.path("hit_on"), low=1, high=house.hit_die)
    return house
