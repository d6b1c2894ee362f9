"""Stands in for PyStemmer, which has no wheel for the browser, where it is named `Stemmer`."""

from importlib import import_module

from babel import Locale


class Stemmer:
    def __init__(self, code: str, _cache_size: int) -> None:
        """Raises KeyError for a language that Snowball lacks."""
        name = Locale("en").languages[code]
        try:
            module = import_module(f"snowballstemmer.{name.lower()}_stemmer")
        except ImportError:
            raise KeyError(code) from None
        self.stemWord = getattr(module, f"{name}Stemmer")().stemWord
