"""Which languages the book has, and which one a reader gets."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from mixbook import paths

ENGLISH = "en"
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8}){0,3}", re.IGNORECASE | re.ASCII)

_STAND_INS = {"no": "nb", "nn": "nb"}
_MOST_BROWSER_LANGUAGES = 32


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
    """The book's language for a code such as `de-AT` or `no_NO.UTF-8`."""
    tag = code.strip().partition(".")[0].lower().replace("-", "_")
    if not LANGUAGE_CODE.fullmatch(tag):
        return None
    known = {language.lower().replace("-", "_"): language for language in available_languages()}
    base = tag.partition("_")[0]
    return known.get(tag) or known.get(base) or known.get(_STAND_INS.get(base, ""))


def negotiate(asked: str | None, remembered: str | None = None, browser: str = "") -> Negotiated:
    """Choose by `?lang=`, then the reader's last choice, then an Accept-Language header."""
    if asked:
        language = match_language(asked)
        return Negotiated(language or ENGLISH, unknown=language is None)
    wishes = [remembered or "", *_by_preference(browser)]
    return Negotiated(next(filter(None, map(match_language, wishes)), ENGLISH))


def system_language() -> str:
    """The language of the terminal or desktop that the program was started from."""
    names = ("MIXBOOK_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    return match_language(next(filter(None, map(os.environ.get, names)), "")) or ENGLISH


@cache
def locale_of(language: str) -> Locale:
    try:
        return Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return Locale(ENGLISH)


def language_name(language: str, spoken: str | None = None) -> str:
    """What it is called in `spoken`, or calls itself; its code, if Babel does not know it.

    A name may hold brackets, as "Norwegisch (Bokmål)" does, so never put it between others.
    """
    locale = locale_of(language)
    known = language.startswith(locale.language)
    name = locale.get_display_name(locale_of(spoken or language)) if known else None
    return name[0].upper() + name[1:] if name else language


def _by_preference(header: str) -> Iterator[str]:
    weighted = []
    for item in header.split(",")[:_MOST_BROWSER_LANGUAGES]:
        code, _, weight = item.replace(" ", "").partition(";q=")
        try:
            weighted.append((float(weight or 1), code))
        except ValueError:
            continue
    return (code for weight, code in sorted(weighted, key=lambda w: -w[0]) if weight > 0)
