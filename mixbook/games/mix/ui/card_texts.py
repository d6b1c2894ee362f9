"""What the cards of MIX say besides their names."""

from typing import Literal, TypeAlias

from mixbook.book import cards, texts
from mixbook.i18n import Translator

# What the original rules supply of a card. All the rest of it is ours.
Borrowed: TypeAlias = Literal["name", "name-and-copies", "name-and-rules"]

# Cards that explain a die or a piece, and are in no card set.
TRICK_DIE = "trick-die"
LOOT = "loot"
SKELETON = "skeleton"
GO_ON = "go-on"  # the only option of an event without a choice


def option_label(event_id: str, option_id: str, t: Translator) -> str:
    if option_id == GO_ON:
        return t("mix.card.go-on", "Read on")
    return cards.part(event_id, f"{option_id}.label", t) or cards.readable(option_id)


def outcome(event_id: str, option_id: str, succeeded: bool, t: Translator) -> str:
    """How the story ends. An option without a roll always succeeds."""
    return cards.part(event_id, f"{option_id}.{'then' if succeeded else 'otherwise'}", t)


def borrowed(card_id: str) -> Borrowed | None:
    entry = texts.load("card").get(card_id)
    return entry.data.get("borrowed") if entry else None
