"""What is fixed before a game starts: the switchable rules, the house numbers and the cards."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Annotated

from mixbook.engine import BadInput, Json
from mixbook.engine.validation import between, validate
from mixbook.games.mix import house_numbers as ours
from mixbook.games.mix import limits
from mixbook.games.mix.cards import CardSet, standard_cards
from mixbook.games.mix.cards.reading import recorded_cards
from mixbook.games.mix.cards.tables import Count, Positive, excludes

# Goes up when the same moves and dice would no longer give the same game.
RULES_VERSION = 1
# The list of every choice of guards doubles with each skeleton.
MAX_BAND = 12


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


@dataclass(frozen=True, slots=True)
class House:
    """The house numbers of one game."""

    max_skeletons: Annotated[int, between(1, MAX_BAND)] = ours.MAX_SKELETONS
    min_skeletons: Positive = ours.MIN_SKELETONS
    summons_per_day: Positive = ours.SUMMONS_PER_DAY
    stones_per_day: Positive = ours.STONES_PER_DAY
    trainings_per_day: Positive = ours.TRAININGS_PER_DAY
    weapon_price: Positive = ours.WEAPON_PRICE
    armour_price: Positive = ours.ARMOUR_PRICE
    training_price: Positive = ours.TRAINING_PRICE
    room_exits: Positive = ours.ROOM_EXITS
    rooms_drawn: Positive = ours.ROOMS_DRAWN
    market_size: Positive = ours.MARKET_SIZE
    event_die: Positive = ours.EVENT_DIE
    skeleton_level: Positive = ours.SKELETON_LEVEL
    max_level: Positive = ours.MAX_LEVEL
    melee_die: Positive = ours.MELEE_DIE
    necromancer_bonus: Count = ours.NECROMANCER_BONUS
    hit_die: Positive = ours.HIT_DIE
    hit_on: Positive = ours.HIT_ON
    crowd_size: Positive = ours.CROWD_SIZE
    trick_bow_shots: Positive = ours.TRICK_BOW_SHOTS
    swarm_growth: Count = ours.SWARM_GROWTH
    prisoners_freed: Count = ours.PRISONERS_FREED
    temple_prisoners: Positive = ours.TEMPLE_PRISONERS
    temple_factor: Positive = ours.TEMPLE_FACTOR

    def __post_init__(self) -> None:
        excludes(self.min_skeletons > self.max_skeletons, "min_skeletons", "max_skeletons")
        excludes(self.skeleton_level > self.max_level, "skeleton_level", "max_level")
        # Or every trap on the way would roll in vain in one move.
        between(1, self.hit_die, "hit_on")(self.hit_on)


_HOUSE_NUMBERS = [number.name for number in fields(House)]


@dataclass(frozen=True, slots=True)
class Settings:
    spells: SpellReading = SpellReading.ANY_FIGHT
    tool_reroll: RerollReading = RerollReading.OWN_DIE
    crushed: CrushedReading = CrushedReading.FOR_GOOD
    house: House = field(default_factory=House)
    cards: Annotated[CardSet, recorded_cards] = field(default_factory=standard_cards, repr=False)
    guards: GuardLimit = GuardLimit.AS_ON_CARD

    def __hash__(self) -> int:
        """So that it can be part of a cache's key. The cards are tables, and have no hash."""
        return len(self.cards.places)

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
            "house": {name: getattr(self.house, name) for name in _HOUSE_NUMBERS},
            "cards": self.cards.source,
        }


def read_settings(source: Json) -> Settings:
    """Settings from a record or a form. What is left out takes today's default."""
    if isinstance(source, dict):
        source = dict(source)
        version = source.pop("rules", RULES_VERSION)
        if type(version) is int and version > RULES_VERSION:
            raise BadInput("mix.newer-rules", version=version, known=RULES_VERSION)
        between(1, RULES_VERSION, "settings.rules")(version)
    return validate(source, Settings, "settings")
