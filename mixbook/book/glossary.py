"""The terms of the games."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from mixbook.book import texts
from mixbook.book.numbers import numbers_of
from mixbook.i18n import ENGLISH, Message, Translator

# Letters that these alphabets put after z. Everywhere else, accents only break ties.
_AFTER_Z = {"nb": "æøå", "nn": "æøå", "da": "æøå", "sv": "åäö", "fi": "åäö"}


@dataclass(frozen=True, slots=True)
class Term:
    """`rule` is the id of the rule that tells most about it."""

    id: str
    rule: str
    messages: Mapping[str, Message]

    @property
    def game(self) -> str:
        return self.rule.partition(".")[0]

    @property
    def anchor(self) -> str:
        return f"term-{self.id}"

    def name(self, t: Translator) -> str:
        return t.say(self.messages["name"])

    def definition(self, t: Translator) -> str:
        return t.say(self.messages["definition"], **numbers_of(self.game))

    def forms(self, t: Translator) -> list[str]:
        """The spellings that explain themselves in a rule; none for a word that is plain enough."""
        message = self.messages.get("forms")
        return listed(t.say(message)) if message and speaks(t, message) else []


@cache
def all_terms() -> Mapping[str, Term]:
    entries = texts.load("term").values()
    return {entry.id: Term(entry.id, entry.data["rule"], entry.messages) for entry in entries}


def sorted_terms(game: str, t: Translator) -> list[Term]:
    terms = (term for term in all_terms().values() if term.game == game)
    return sorted(terms, key=lambda term: sort_key(term.name(t), t.language))


def sort_key(word: str, language: str) -> tuple[str, str]:
    """Dictionary order: German has ä with a, while Norwegian ends in æ, ø, å."""
    last = _AFTER_Z.get(language[:2], "")
    moved = word.casefold().translate({ord(c): 0x10FF00 + place for place, c in enumerate(last)})
    letters = (c for c in unicodedata.normalize("NFD", moved) if unicodedata.category(c) != "Mn")
    return "".join(c for c in letters if not c.isascii() or c.isalnum()), word


def listed(words: str) -> list[str]:
    return [word.strip() for word in re.split(r"[,\n]", words) if word.strip()]


def speaks(t: Translator, message: Message) -> bool:
    """Whether `t` says this in its own language, rather than falling back to English."""
    return t.language == ENGLISH or t.translates(message)
