"""Puts the values of an event or a refusal into words, going by what each is called."""

from collections.abc import Mapping
from typing import Any

from mixbook.book import cards
from mixbook.games.mix.combat import PEASANT, Who
from mixbook.games.mix.state import HIDDEN
from mixbook.games.mix.ui import names
from mixbook.i18n import Translator


def worded(values: Mapping[str, Any], t: Translator, seat: int | None = None) -> dict[str, object]:
    """With a `seat`, its skeletons go by the names that they have on the table."""
    words = {name: _word(name, value, values, t, seat) for name, value in values.items()}
    if values.get("room") is not None:
        words["into"] = names.room_phrase("into", values["room"], values.get("card", HIDDEN), t)
    if item := values.get("item") or values.get("weapon"):
        words["thing"] = cards.form(item, "object", t)
    return words


def fighter_name(who: Who, t: Translator, seat: int | None = None) -> str:
    if isinstance(who, int):
        return (seat is not None and names.nickname(who, seat, t)) or names.skeleton_name(who, t)
    return t("mix.name.peasant", "Peasant") if who == PEASANT else names.card_name(who, t)


def _word(
    name: str, value: Any, values: Mapping[str, Any], t: Translator, seat: int | None
) -> object:
    match name, value:
        case _, None:
            return ""
        case "card" | "cause" | "item" | "weapon" | "tool", _:
            return names.card_name(value, t)
        case "adventurer" | "who", str():
            return cards.form(value, "subject", t)
        case "cards" | "party" | "necromancers" | "entrances", tuple():
            return t.join(names.card_name(card, t) for card in value)
        case "skeleton" | "who", _:
            return fighter_name(value, t, seat)
        case "skeletons" | "helpers", tuple():
            return t.join(fighter_name(number, t, seat) for number in value)
        case "room", _:
            return names.room_phrase("subject", value, values.get("card", HIDDEN), t)
        case "behind", _:
            return names.room_phrase("behind", value, HIDDEN, t)
        case "trick", _:
            return names.trick_name(value, t)
    return value
