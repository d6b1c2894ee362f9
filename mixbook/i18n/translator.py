"""Says messages, numbers and lists in one language."""

import gettext
import json
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import SupportsFloat

from mixbook import prepared
from mixbook.i18n.catalogue import ALL_PAGES, EMPTY, Catalogue, load_catalogue
from mixbook.i18n.languages import (
    ENGLISH,
    catalogue_path,
    language_attributes,
    language_tag,
    locale_of,
    match_language,
)
from mixbook.i18n.message import Message, fill
from mixbook.plugins import plugins

UNTRANSLATED_MARK = " [en]"


class Translator:
    """Returns plain text, never markup. What lacks a translation is English, marked `[en]`."""

    def __init__(self, language: str, catalogue: Catalogue = EMPTY) -> None:
        self.language = language
        self.catalogue = catalogue
        self._plural_index = gettext.c2py(catalogue.plural_formula)

    def __call__(self, context: str, text: str, /, **values: object) -> str:
        return self.say(Message(context, text), **values)

    def plural(self, context: str, one: str, many: str, n: int, /, **values: object) -> str:
        return self.say(Message(context, one, many), n=n, **values)

    def say(self, message: Message, /, **values: object) -> str:
        if not message.context:
            return message.text
        n = abs(int(str(values["n"]))) if message.plural else 1
        if self.translates(message):
            forms = self.catalogue.entries[message.context][2:]
            index = min(self._plural_index(n), len(forms) - 1) if message.plural else 0
            return fill(forms[index], values)
        english = fill(message.text if n == 1 else message.plural, values)
        if self.language == ENGLISH:
            return english
        # A value may be untranslated too, and one mark will do.
        return english.replace(UNTRANSLATED_MARK, "") + UNTRANSLATED_MARK

    def translates(self, message: Message) -> bool:
        """Whether the catalogue has this message, made from today's English."""
        return self.catalogue.translates(message)

    def is_draft(self, page_id: str = ALL_PAGES) -> bool:
        """Until the translator has published the page, or the whole language."""
        return self.language != ENGLISH and {ALL_PAGES, page_id}.isdisjoint(
            self.catalogue.published
        )

    @property
    def tag(self) -> str:
        """The language as BCP 47 spells it."""
        return language_tag(self.language)

    @property
    def attributes(self) -> dict[str, str]:
        """For the element that holds text in this language."""
        return language_attributes(self.language)

    def join(self, items: Iterable[object], *, alternatives: bool = False) -> str:
        """`a, b and c`, or with `alternatives`, `a, b or c`."""
        from babel.lists import format_list

        words = [str(item) for item in items]
        return format_list(words, "or" if alternatives else "standard", self._locale)

    def number(self, value: SupportsFloat, digits: int = 0) -> str:
        from babel.numbers import format_decimal

        pattern = "#,##0" + ("." + "0" * digits if digits else "")
        return format_decimal(float(value), pattern, self._locale)

    def percent(self, share: SupportsFloat) -> str:
        from babel.numbers import format_percent

        return format_percent(float(share), locale=self._locale)

    @property
    def _locale(self) -> str:
        return "en_GB" if self.language == ENGLISH else str(locale_of(self.language))


def translator(code: str = ENGLISH) -> Translator:
    """The Translator for a language code; English if the book lacks that language."""
    language = match_language(code) or ENGLISH
    added = (game.folder / "locales" for game in plugins().values() if not game.built_in)
    paths = (catalogue_path(language, folder) for folder in (None, *added))
    # The time is part of the key, so a translator sees each save on the next page load.
    return _translator(language, *((p, p.stat().st_mtime_ns) for p in paths if p.exists()))


@lru_cache(maxsize=64)
def _translator(language: str, *files: tuple[Path, int]) -> Translator:
    """The book's own catalogue comes first, and wins."""
    if prepared.source and language != ENGLISH:
        return Translator(language, Catalogue(*json.loads(prepared.source(f"words-{language}"))))
    catalogues = [load_catalogue(path) for path, _ in files if language != ENGLISH] or [EMPTY]
    entries = {key: entry for one in reversed(catalogues) for key, entry in one.entries.items()}
    published = [page for one in catalogues for page in one.published]
    return Translator(language, Catalogue(catalogues[0].plural_formula, entries, published))
