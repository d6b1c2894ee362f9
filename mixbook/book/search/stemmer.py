"""Snowball's stemmers: compiled where PyStemmer has a wheel, and else in pure Python."""

from collections.abc import Callable
from importlib import import_module, metadata
from importlib.util import find_spec

from babel import Locale

_COMPILED = find_spec("Stemmer") is not None


def stemmer(code: str, *, compiled: bool = _COMPILED) -> Callable[[str], str]:
    """Raises KeyError for a language that Snowball lacks."""
    if compiled:
        made = import_module("Stemmer").Stemmer(code, 0)
    else:
        name = Locale("en").languages[code]
        try:
            module = import_module(f"snowballstemmer.{name.lower()}_stemmer")
        except ImportError:
            raise KeyError(code) from None
        made = getattr(module, f"{name}Stemmer")()
    stem_word: Callable[[str], str] = made.stemWord
    return stem_word


def version() -> str:
    return metadata.version("pystemmer" if _COMPILED else "snowballstemmer")
