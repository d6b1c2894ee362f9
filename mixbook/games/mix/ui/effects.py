"""What a card does, in whole sentences that are made from its data."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Literal, TypeAlias

from mixbook.games.mix import numbers
from mixbook.games.mix.cards import (
    AdventurerCard,
    CardSet,
    Effects,
    Gain,
    Option,
    Perk,
    RollBonus,
    RoomCard,
    SpellCard,
    Trick,
    Weapon,
    standard_cards,
)
from mixbook.games.mix.settings import House
from mixbook.games.mix.state import ARMOUR, COLOUR_FOR, TOOL_FOR
from mixbook.games.mix.ui import names
from mixbook.games.mix.ui.card_texts import LOOT, SKELETON, TRICK_DIE
from mixbook.games.mix.ui.phrases import Phrases
from mixbook.games.mix.ui.vocabulary import GAINS, PERKS, STRIKES, TRICKS
from mixbook.games.mix.views import Choice
from mixbook.i18n import Message, Translator

Source: TypeAlias = Literal["trap", "spell", "ability"]

_TOOL_COLOURS = {tool: COLOUR_FOR[job] for job, tool in TOOL_FOR.items()}
_PHRASES = Phrases(
    "mix.effect.",
    Message("mix.effect.tool.blue", "When building, reroll one {face} on a blue die."),
    Message("mix.effect.tool.green", "In the forest, reroll one {face} on a green die."),
    Message("mix.effect.tool.white", "In the village, reroll one {face} on a white die."),
    Message("mix.effect.roll.none", "Roll a d{sides}. You need {need}+."),
    Message(
        "mix.effect.roll.armed",
        "Roll a d{sides}, +1 per armed skeleton in the forest. You need {need}+.",
    ),
    Message(
        "mix.effect.roll.skeletons",
        "Roll a d{sides}, +1 per skeleton in the forest. You need {need}+.",
    ),
)


def card_lines(
    card_id: str, t: Translator, *, cards: CardSet | None = None, house: House | None = None
) -> list[str]:
    """Everything that a card or a piece of gear does. An event keeps that to itself."""
    cards, house = cards or standard_cards(), house or House()
    if card_id in cards.places:
        return list(_room(cards.places[card_id], house, t))
    if card_id in cards.necromancers:
        return effect_lines(cards.necromancers[card_id].perks, t, house=house)
    if card_id in cards.adventurers:
        return list(_adventurer(cards.adventurers[card_id], house, t))
    if card_id in cards.spells:
        return list(_spell(cards.spells[card_id], house, t))
    if card_id in cards.weapons:
        return list(_weapon(cards.weapons[card_id], house, t))
    if card_id in _TOOL_COLOURS:
        return [_PHRASES.say(f"tool.{_TOOL_COLOURS[card_id]}", t, face=numbers.REROLL_FACE)]
    if card_id == ARMOUR:
        return [t("mix.effect.armour", "Stops one hit in each attack.")]
    if card_id == SKELETON:
        return [_skeleton(house, t)]
    return [f"{face}: {text}" for face, text in enumerate(die_faces(card_id, t, cards, house), 1)]


def die_faces(card_id: str, t: Translator, cards: CardSet, house: House) -> list[str]:
    """What each face gives, from 1 up, if this card explains a die."""
    if card_id == TRICK_DIE:
        # The other tricks' lines name them.
        named = {one: f"{names.trick_name(one, t)}: " for one in (Trick.LOCKPICK, Trick.BOW)}
        return [named.get(one, "") + trick_line(one, t, house=house) for one in cards.tricks]
    if card_id == LOOT:
        return [result_text(effects, t, house=house) for effects in cards.loot]
    return []


def keywords(card: RoomCard, t: Translator) -> list[str]:
    words = [
        card.always_active and t("mix.keyword.always-active", "Always Active"),
        card.trap and not card.always_active and t("mix.keyword.once", "Once per attack"),
        card.quarters and t("mix.keyword.quarters", "Living quarters"),
        card.temple and t("mix.keyword.temple", "Temple"),
        card.dead_end and t("mix.keyword.dead-end", "Dead end"),
    ]
    return [word for word in words if isinstance(word, str)]


def effect_lines(
    effects: Effects, t: Translator, *, house: House | None = None, source: Source = "spell"
) -> list[str]:
    values = asdict(house or House())
    lines = []
    for kind, amount in effects:
        phrases = GAINS if isinstance(kind, Gain) else PERKS if isinstance(kind, Perk) else STRIKES
        key = f"{source}.{kind}" if f"{source}.{kind}" in phrases else kind
        lines.append(phrases.say(key, t, n=amount, **values))
    return lines


def option_cost(option: Option | Choice, t: Translator) -> str:
    """What is known before choosing; empty for an option that is free."""
    costs = {"resource": option.price, "prisoner": option.prisoners}
    parts = [names.count(thing, n, t) for thing, n in costs.items() if n]
    return t("mix.effect.cost", "Costs {cost}.", cost=t.join(parts)) if parts else ""


def roll_line(need: int, bonus: RollBonus, t: Translator, *, house: House | None = None) -> str:
    return _PHRASES.say(f"roll.{bonus}", t, need=need, sides=(house or House()).event_die)


def result_text(effects: Effects, t: Translator, *, house: House | None = None) -> str:
    return " ".join(effect_lines(effects, t, house=house)) or t("mix.effect.none", "No effect.")


def trick_line(trick: str, t: Translator, *, house: House | None = None) -> str:
    return TRICKS.say(trick, t, n=(house or House()).trick_bow_shots)


def _room(card: RoomCard, house: House, t: Translator) -> Iterator[str]:
    if card.neighbour:
        yield t("mix.effect.neighbour", "Goes off when intruders enter a room next door.")
    yield from effect_lines(card.trap, t, house=house, source="trap")
    if card.quarters:
        yield t("mix.effect.quarters", "You can hide here during an attack.")
    if card.temple:
        yield t.plural(
            "mix.effect.temple",
            "If you do, you may sacrifice {n} prisoner to multiply a combat spell by {factor}.",
            "If you do, you may sacrifice {n} prisoners to multiply a combat spell by {factor}.",
            house.temple_prisoners,
            factor=house.temple_factor,
        )
    if card.guards:
        yield t.plural(
            "mix.effect.guards",
            "{n} skeleton can stand guard here.",
            "Up to {n} skeletons can stand guard here.",
            card.guards,
        )
    if card.melee_bonus:
        yield t("mix.effect.melee-bonus", "Skeletons have +{n} in melee here.", n=card.melee_bonus)
    if card.study_stones:
        yield t.plural(
            "mix.effect.study",
            "With {stones} on this card, clear it and draw a spell.",
            "With {stones} on this card, clear it and draw {n} spells.",
            card.study_spells,
            stones=names.count("stone", card.study_stones, t),
        )
    yield from effect_lines(card.perks, t, house=house)
    if card.exits and not card.dead_end:
        yield t.plural(
            "mix.effect.exits",
            "Only {n} room fits directly behind it.",
            "Up to {n} rooms fit directly behind it.",
            card.exits,
        )


def _skeleton(house: House, t: Translator) -> str:
    return t(
        "mix.effect.skeleton",
        "Rolls a d{die} plus its level in melee. Turn the card sideways when it is knocked out, "
        "and face down when it is crushed.",
        die=house.melee_die,
    )


def _adventurer(card: AdventurerCard, house: House, t: Translator) -> Iterator[str]:
    if items := [item for item in (card.weapon, card.armour and ARMOUR) if item]:
        gear = t.join(names.gear_name(item, t) for item in items)
        yield t("mix.effect.gear", "Gear: {gear}.", gear=gear)
    ability = " ".join(effect_lines(card.ability, t, house=house, source="ability"))
    yield t("mix.effect.ability", "Once per attack: {ability}", ability=ability)


def _spell(card: SpellCard, house: House, t: Translator) -> Iterator[str]:
    if card.prisoners:
        yield t.plural(
            "mix.effect.sacrifice",
            "Sacrifice {n} prisoner.",
            "Sacrifice {n} prisoners.",
            card.prisoners,
        )
    yield from effect_lines(card.combat + card.ceremony, t, house=house)


def _weapon(card: Weapon, house: House, t: Translator) -> Iterator[str]:
    if card.die:
        yield t(
            "mix.effect.weapon-die",
            "Roll a d{die} in melee instead of a d{usual}.",
            die=card.die,
            usual=house.melee_die,
        )
    if card.first_bonus and not card.bonus:
        yield t("mix.effect.first-only", "+{n} in the first melee round.", n=card.first_bonus)
    elif card.first_bonus != card.bonus:
        yield t(
            "mix.effect.first-bonus",
            "+{first} in the first melee round, then +{n}.",
            first=card.first_bonus,
            n=card.bonus,
        )
    elif card.bonus:
        yield t("mix.effect.weapon-bonus", "+{n} in melee.", n=card.bonus)
    if card.shots:
        yield t.plural(
            "mix.effect.shots",
            "Shoots once before melee: {hit_on}+ is a hit.",
            "Has {n} shots before melee: each {hit_on}+ is a hit.",
            card.shots,
            hit_on=house.hit_on,
        )
