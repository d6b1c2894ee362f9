"""The search index: which lines hold each stem and idea. It is kept in the user's cache."""

import contextlib
import hashlib
import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from platformdirs import user_cache_path

from mixbook import paths, prepared
from mixbook.book.search import corpus, stemmer
from mixbook.book.search.corpus import Idea
from mixbook.book.search.vocabulary import Vocabulary, Word
from mixbook.extras import extras
from mixbook.files import write_whole
from mixbook.i18n.languages import catalogue_path, locales_folder, translated_languages
from mixbook.plugins import plugins

_OWN_SOURCES = ("book/search/*.py", "book/*.py", "book/texts/*/*.toml")
_GAME_SOURCES = ("*.py", "texts/**/*.toml", "cards/**/*.toml", "locales/**/*.po")


class Index:
    """A line is a rule's title, one of its sentences, or a question about it."""

    def __init__(self, image: bytes) -> None:
        stored = json.loads(image)
        self.vocabulary = Vocabulary(stored["vocabulary"])
        for entries in self.vocabulary.entries.values():
            entries.update((key, sys.intern(ideas)) for key, ideas in entries.items())
        self.ideas = {name: Idea(*fields) for name, fields in stored["ideas"].items()}
        self.card_names: dict[str, list[list[str]]] = stored["cards"]
        self.card_terms: dict[str, str] = stored["card_terms"]
        self.rule_of: list[str] = []
        self.field_of: list[str] = []
        for rule_id, fields in stored["rules"].items():
            self.rule_of += [rule_id] * len(fields)
            self.field_of += map(sys.intern, fields)
        #: How much each line says: the sum of its words' rarities.
        self.weight_of: list[float] = stored["weights"]
        self._lines: dict[str, str] = stored["lines"]

    def lines_with(self, token: str) -> list[int]:
        return [*map(int, self._lines.get(token, "").split())]

    def rarity(self, lines_with_it: float) -> float:
        return _rarity(lines_with_it, len(self.rule_of))


def idea_token(idea: str) -> str:
    """Stems have no underscore, so the two cannot be confused."""
    return f"_{idea}"


def implied_token(idea: str) -> str:
    """Stands wherever a narrower idea does."""
    return f"__{idea}"


def index() -> Index:
    """Built anew whenever a text or a catalogue has changed."""
    catalogues = tuple(_stamp(catalogue_path(language)) for language in translated_languages())
    return _load(locales_folder(), (*catalogues, *map(repr, extras().pack)))


@lru_cache(maxsize=1)
def _load(locales: Path, catalogues: tuple[str, ...]) -> Index:
    if prepared.source:
        return Index(prepared.source("search"))
    stamp = _digest(*catalogues, *sorted(map(_stamp, _sources())), stemmer.version())
    place = _digest(paths.PACKAGE, locales, *plugins()).hex()[:16]
    cached = user_cache_path("mixbook") / f"search-{place}.bin"
    with contextlib.suppress(OSError):
        content = cached.read_bytes()
        seal, image = content[: len(stamp)], content[len(stamp) :]
        if seal == _seal(stamp, image):
            return Index(image)
    image = build_image()
    with contextlib.suppress(OSError):
        write_whole({cached: _seal(stamp, image) + image})
    return Index(image)


def _sources() -> Iterator[Path]:
    yield from (path for pattern in _OWN_SOURCES for path in paths.PACKAGE.glob(pattern))
    for game in plugins().values():
        yield from (path for pattern in _GAME_SOURCES for path in game.folder.glob(pattern))


def build_image() -> bytes:
    ideas = corpus.ideas()
    vocabulary, rules, cards = corpus.gather()
    lines = [(rule_id, words) for rule_id, reading in rules.items() for _, words in reading]
    found: dict[str, list[int]] = defaultdict(list)
    for number, (_, words) in enumerate(lines):
        said = {token for w in words for token in (w.stem, *map(idea_token, w.ideas))}
        wider = {name for w in words for idea in w.ideas for name in ideas[idea].broader}
        for token in sorted({*said, *map(implied_token, wider)}):
            found[token].append(number)
    rarity = {token: _rarity(len(numbers), len(lines)) for token, numbers in found.items()}

    def weight(word: Word) -> float:
        return min(rarity[token] for token in (word.stem, *map(idea_token, word.ideas)))

    stored = {
        "vocabulary": vocabulary.entries,
        "ideas": ideas,
        "cards": {
            card: [[word.stem for word in words] for _, words in reading]
            for card, reading in cards.items()
        },
        "card_terms": {c: term for g in plugins().values() for c, term in g.card_terms().items()},
        "rules": {rule_id: [field for field, _ in reading] for rule_id, reading in rules.items()},
        "weights": [round(sum(map(weight, words)), 2) for _, words in lines],
        "lines": {token: " ".join(map(str, numbers)) for token, numbers in found.items()},
    }
    return json.dumps(stored, ensure_ascii=False, separators=(",", ":")).encode()


def _rarity(lines_with_it: float, lines: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (lines - lines_with_it + 0.5) / (lines_with_it + 0.5))


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{path} {status.st_size} {status.st_mtime_ns}"


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


def _seal(stamp: bytes, image: bytes) -> bytes:
    """Matches only if the sources are unchanged and the file is whole."""
    return hashlib.sha256(stamp + image).digest()
