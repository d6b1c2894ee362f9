"""The names and prose of the games' cards. What a card does is its game's affair."""

from mixbook.book import texts
from mixbook.i18n import Translator


def card_ids() -> list[str]:
    return list(texts.load("card"))


def game_of(card_id: str) -> str:
    return texts.load("card")[card_id].game


def card_anchor(card_id: str) -> str:
    return f"card-{card_id}"


def name(card_id: str, t: Translator) -> str:
    return part(card_id, "name", t) or readable(card_id)


def flavour(card_id: str, t: Translator) -> str:
    """An event's story, or another card's remark."""
    return part(card_id, "flavour", t)


def part(card_id: str, key: str, t: Translator) -> str:
    """Empty if the book lacks it, as it may for a card that only an old record has."""
    entry = texts.load("card").get(card_id)
    return t.say(entry.messages[key]) if entry and key in entry.messages else ""


def readable(identifier: str) -> str:
    return identifier.replace("-", " ").capitalize()
