"""Puts the values of an event or a refusal into words, going by what each is called."""

from collections.abc import Mapping
from typing import Any

from mixbook.games.mix.combat import PEASANT, Who
from mixbook.games.mix.state import HIDDEN
from mixbook.games.mix.ui import names
from mixbook.i18n import Translator


def worded(values: Mapping[str, Any], t: Translator) -> dict[str, object]:
    return {name: _word(name, value, values, t) for name, value in values.items()}


def fighter_name(who: Who, t: Translator) -> str:
    if isinstance(who, int):
        return names.skeleton_name(who, t)
    return t("mix.name.peasant", "Peasant") if who == PEASANT else names.card_name(who, t)


def _word(name: str, value: Any, values: Mapping[str, Any], t: Translator) -> object:
    match name, value:
        case _, None:
            return ""
        case "card" | "cause" | "item" | "weapon" | "tool" | "adventurer", _:
            return names.card_name(value, t)
        case "cards" | "party" | "necromancers" | "entrances", tuple():
            return t.join(names.card_name(card, t) for card in value)
        case "skeleton" | "who", _:
            return fighter_name(value, t)
        case "skeletons" | "helpers", tuple():
            return t.join(names.skeleton_name(number, t) for number in value)
        case "room", _:
            return names.room_name(value, values.get("card", HIDDEN), t)
        case "behind" | "to", _:
            return names.room_name(value, HIDDEN, t)
        case "trick", _:
            return names.trick_name(value, t)
    return value
