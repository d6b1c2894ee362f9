"""Which languages the book has, and which one a reader gets."""

import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale

from mixbook import paths

ENGLISH = "en"
LANGUAGE_CODE = re.compile(
    r"[a-z]{2,3}(?:[-_][a-z0-9]{1,8}){0,8}(?:@[a-z]{1,12})?", re.IGNORECASE | re.ASCII
)

_MOST_BROWSER_LANGUAGES = 32


class _Tag(NamedTuple):
    language: str
    script: str | None = None
    territory: str | None = None


class Negotiated(NamedTuple):
    """`unknown` is set when the reader asked for a language that the book lacks."""

    language: str
    unknown: bool = False


def locales_folder() -> Path:
    return Path(os.environ.get("MIXBOOK_LOCALES") or paths.LOCALES)


def catalogue_path(language: str, folder: Path | None = None) -> Path:
    return (folder or locales_folder()) / language / "LC_MESSAGES" / "mixbook.po"


def translated_languages(folder: Path | None = None) -> list[str]:
    found = (folder or locales_folder()).glob("*/LC_MESSAGES/mixbook.po")
    codes = (path.parents[1].name for path in found)
    return sorted(code for code in codes if LANGUAGE_CODE.fullmatch(code) and code != ENGLISH)


def available_languages() -> list[str]:
    return [ENGLISH, *translated_languages()]


def match_language(code: str) -> str | None:
    """The book's nearest language to a code such as `de-AT`, `zh-CN` or `sr_RS.UTF-8@latin`."""
    return _nearest(code.strip()[:100], tuple(available_languages()))


def negotiate(asked: str | None, remembered: str | None = None, browser: str = "") -> Negotiated:
    """Choose by `?lang=`, then the reader's last choice, then an Accept-Language header."""
    if asked:
        language = match_language(asked)
        return Negotiated(language or ENGLISH, unknown=language is None)
    wishes = [remembered or "", *_by_preference(browser)]
    return Negotiated(next(filter(None, map(match_language, wishes)), ENGLISH))


def system_language() -> str:
    """The language of the terminal or desktop that the program was started from."""
    if chosen := os.environ.get("MIXBOOK_LANG"):
        return match_language(chosen) or ENGLISH
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # As in gettext, LANGUAGE lists wishes that go before the locale, unless that is plain C.
    wishes = [] if locale in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return next(filter(None, map(match_language, [*wishes, locale])), ENGLISH)


@cache
def language_tag(language: str) -> str:
    """For a `lang` attribute: `pt_BR` is `pt-BR`, and `sr@latin` is `sr-Latn`."""
    return "-".join(filter(None, _parse(language) or [language]))


def language_attributes(language: str) -> dict[str, str]:
    return {"lang": language_tag(language), "dir": locale_of(language).text_direction}


def known_locale(code: str) -> Locale | None:
    try:
        return Locale.parse("_".join(filter(None, tag))) if (tag := _parse(code)) else None
    except (UnknownLocaleError, ValueError):
        return None


@cache
def locale_of(language: str) -> Locale:
    return known_locale(language) or known_locale(language[:3].strip("-_@")) or Locale(ENGLISH)


@cache
def language_name(language: str, spoken: str | None = None) -> str:
    """What it is called in `spoken`, or calls itself; its code, if Babel does not know it.

    A name may hold brackets, as "Norwegisch (Bokmål)" does, so never put it between others.
    """
    locale = known_locale(language)
    name = locale and locale.get_display_name(locale_of(spoken or language))
    return name[0].upper() + name[1:] if name else language


@lru_cache(maxsize=256)
def _nearest(code: str, languages: tuple[str, ...]) -> str | None:
    if code in languages:
        return code
    asked = _parse(code)
    if asked is None:
        return None
    likely, ranks = _likely(asked), {}
    for language in languages:
        tag = _parse(language) or _Tag(language)
        offered = _likely(tag)
        # A bare `zh` names no script, but a reader of `zh-TW` is not served by `zh_Hans`.
        readable = offered.script == likely.script or not (asked.script or asked.territory)
        if readable and _family(tag.language) == _family(asked.language):
            ranks[language] = (
                tag.language == asked.language,
                offered.script == likely.script,
                tag.territory == asked.territory,
                offered.territory == likely.territory,
                tag.territory is None,
            )
    return max(ranks, key=ranks.__getitem__, default=None)


def _parse(code: str) -> _Tag | None:
    code = re.sub(r"\.[\w-]*", "", code)
    if not LANGUAGE_CODE.fullmatch(code):
        return None
    name, _, modifier = code.replace("-", "_").partition("@")
    # Variants and extensions, as in `de-DE-u-co-phonebk`, choose no catalogue.
    start = re.match(r"(?i)[a-z]+(_[a-z]{4}(?![^_]))?(_([a-z]{2}|\d{3})(?![^_]))?", name)
    language, territory, script = parse_locale(start[0] if start else name)[:3]
    if modifier and not script:
        scripts = Locale(ENGLISH).scripts.items()
        script = next((key for key, called in scripts if called.lower() == modifier.lower()), None)
    renamed = get_global("language_aliases").get(language, language)
    return _Tag(renamed.partition("_")[0], script, territory)


def _likely(tag: _Tag) -> _Tag:
    """With the script and territory that go without saying."""
    table = get_global("likely_subtags")
    keys = (f"{tag.language}_{tag.script}", f"{tag.language}_{tag.territory}", tag.language)
    _, territory, script = parse_locale(next(filter(None, map(table.get, keys)), "und"))[:3]
    return _Tag(tag.language, tag.script or script, tag.territory or territory)


def _family(language: str) -> str:
    """Bokmål and Nynorsk are both Norwegian."""
    parent: str = get_global("parent_exceptions").get(language, language)
    return parent if parent.isalpha() and parent != "root" else language


def _by_preference(header: str) -> Iterator[str]:
    weighted = []
    for item in header.split(",")[:_MOST_BROWSER_LANGUAGES]:
        code, _, weight = item.replace(" ", "").partition(";q=")
        try:
            weighted.append((float(weight or 1), code))
        except ValueError:
            continue
    return (code for weight, code in sorted(weighted, key=lambda w: -w[0]) if weight > 0)
