"""The names and prose of the games' cards. What a card does is its game's affair."""

from collections.abc import Mapping
from typing import Literal

from mixbook.book import texts
from mixbook.book.packs import changes
from mixbook.i18n import Translator
from mixbook.i18n.languages import ENGLISH, match_language
from mixbook.plugins import plugins


def card_ids() -> list[str]:
    """Those in play: a pack may add some and take others out."""
    added = (card for game in plugins() for card in changes(game).words)
    known = dict.fromkeys([*texts.load("card"), *added])
    return [card for card in known if card not in changes(game_of(card)).dropped]


def game_of(card_id: str) -> str:
    packed = (game for game in plugins() if card_id in changes(game).words)
    return next(packed, None) or texts.load("card")[card_id].game


def card_anchor(card_id: str) -> str:
    return f"card-{card_id}"


def name(card_id: str, t: Translator) -> str:
    return part(card_id, "name", t) or readable(card_id)


def form(card_id: str, role: Literal["subject", "object"], t: Translator) -> str:
    """The name as a sentence needs it, with article and case. A pack's own name stays as it is."""
    renamed = any("name" in changes(game).words.get(card_id, {}) for game in plugins())
    return (not renamed and part(card_id, role, t)) or name(card_id, t)


def flavour(card_id: str, t: Translator) -> str:
    """An event's story, or another card's remark."""
    return part(card_id, "flavour", t)


def part(card_id: str, key: str, t: Translator) -> str:
    """Empty if the book lacks it, as it may for a card that only an old record has."""
    entry = texts.load("card").get(card_id)
    own = t.say(entry.messages[key]) if entry and key in entry.messages else ""
    for game in plugins():
        if given := changes(game).words.get(card_id, {}).get(key):
            # A card that is only renamed keeps our words in the other languages.
            kept = "" if card_id in changes(game).cards else own
            any_language = _in(ENGLISH, given) or next(iter(given.values()))
            return _in(t.language, given) or kept or any_language
    return own


def _in(language: str, given: Mapping[str, str]) -> str:
    fitting = (text for code, text in given.items() if not code or match_language(code) == language)
    return given.get(language) or next(fitting, "")


def readable(identifier: str) -> str:
    return identifier.replace("-", " ").capitalize()
