"""Words as they are typed: where they are in a text, their plain spelling and their stems."""

import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache

from mixbook.book.search.stemmer import stemmer

# Thai, Lao, Burmese, Khmer, hiragana and Han are written without spaces, so each sign is a word.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u309f\u3400-\u9fff\U00020000-\U0003ffff"
_KATAKANA = "\u30a1-\u30fa\u30fc"
WORD = re.compile(rf"(?=\w)[{_UNSPACED}]|[{_KATAKANA}]+|[^\W_{_UNSPACED}{_KATAKANA}]+")

_WITHOUT_DECOMPOSITION = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ð": "d", "ł": "l"})
_SNOWBALL_CODES = {"nb": "no", "nn": "no"}
_STEMMING = threading.Lock()
# A full stop after a single letter, as in "k. o.", ends nothing.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[^\W\d]\.)\s+(?=[^\Wa-zäöüæøå]|[“„«{])")
_DOUBLED = re.compile(r"(.)(?=\1)")
_DIGRAPH = re.compile(r"(?<=[aou])e|(?<=a)a")
_GERMAN_VERB = re.compile(r"(?:(\w{0,6}?)ge)?(\w{3,}?)e?t(?:e[mnrs]?)?")
# Lengths of a word.
_SHORTEST_BASE = 5
_SLIPS_FROM = 4
_ANY_SLIP_FROM = 6
_TWO_SLIPS_FROM = 10


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(" ".join(text.split()))


@lru_cache(maxsize=4096)
def plain(word: str) -> str:
    """As on a keyboard without accents: `bølge` is `bolge`, and `Würfel` is `wurfel`."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_WITHOUT_DECOMPOSITION))
    return "".join(letter for letter in letters if letter.isalnum())


def without_digraphs(word: str) -> str:
    """The other way to do without accents: `boelge` and `wuerfel`."""
    return _DIGRAPH.sub("", word)


def bases(plain_word: str, language: str) -> Iterator[str]:
    """What the stemmers miss: `tjenerne` may come from `tjener`, `aufgerundet` from `aufrunden`."""
    if language.startswith("de") and (verb := _GERMAN_VERB.fullmatch(plain_word)):
        yield from (f"{verb[1] or ''}{verb[2]}{ending}" for ending in ("en", "n"))
    yield from (plain_word[:-cut] for cut in (1, 2) if len(plain_word) - cut >= _SHORTEST_BASE)


def nearest(typed: str, words: Mapping[str, str]) -> str | None:
    """Which of `words`, by their `undoubled` spelling, was probably meant."""
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    if len(typed) < _SLIPS_FROM:
        return None
    slips = 1 + (len(typed) >= _TWO_SLIPS_FROM)
    near = extract(undoubled(typed), list(words), scorer=OSA.distance, score_cutoff=slips)
    meant = (words[key] for key, *_ in near if len(words[key]) >= _SLIPS_FROM)
    return next(
        (word for word in meant if len(typed) >= _ANY_SLIP_FROM or _jumbles(typed, word)), None
    )


def _jumbles(typed: str, word: str) -> bool:
    """Letters swapped or left out. With a letter changed, `rice` is no `rite` but another word."""
    return Counter(undoubled(typed)) <= Counter(undoubled(word))


def undoubled(word: str) -> str:
    """Doubling the wrong letter, as in `Skellete`, is so common that it counts as no slip."""
    return _DOUBLED.sub("", word)


@lru_cache(maxsize=4096)
def stem(plain_word: str, language: str) -> str:
    # A stemmer keeps its word as state, so threads must take turns.
    with _STEMMING:
        return plain(_stemmer(language)(plain_word))


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    """A language that Snowball lacks keeps its words whole."""
    code = re.split("[-_@]", language)[0]
    try:
        return stemmer(_SNOWBALL_CODES.get(code, code))
    except KeyError:
        return str
