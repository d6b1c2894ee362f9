"""The search index: SQLite's full-text tables, which rank by BM25, kept in the user's cache."""

import contextlib
import hashlib
import json
import sqlite3
import sys
import threading
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

import Stemmer
from platformdirs import user_cache_path

from mixbook import paths
from mixbook.book.search import corpus
from mixbook.book.search.corpus import Idea
from mixbook.book.search.vocabulary import Vocabulary, Word
from mixbook.extras import extras
from mixbook.files import write_whole
from mixbook.i18n.languages import catalogue_path, locales_folder, translated_languages

# `implied` holds the broader ideas of all the other fields.
FIELD_WEIGHTS = {"title": 0.6, "asked": 0.8, "text": 0.25, "aside": 0.1, "implied": 0.15}
LINE_WEIGHTS = {"said": 1.0, "implied": 0.4}

_SOURCES = ("book/search/*.py", "book/*.py", "book/texts/*/*.toml", "games/*/*numbers.py")
_OPTIONS = "content='', tokenize=\"ascii tokenchars '-_'\""


class Index:
    """An entry is a whole rule, and a line one of its titles or questions. Cards have names."""

    def __init__(self, image: bytes) -> None:
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.deserialize(image)
        stored = json.loads(self._database.execute("SELECT json FROM about").fetchone()[0])
        self.vocabulary = Vocabulary({})
        for language, key, ideas in self._database.execute("SELECT * FROM vocabulary"):
            self.vocabulary.entries.setdefault(language, {})[key] = sys.intern(ideas)
        self.ideas = {name: Idea(*fields) for name, fields in stored["ideas"].items()}
        self.rule_ids: list[str] = stored["rules"]
        self.entry_of_line: list[int] = stored["lines"]
        self.card_names: dict[str, list[list[str]]] = stored["cards"]

    def entries_with(self, token: str) -> dict[int, float]:
        return self._scores("entry", FIELD_WEIGHTS, token)

    def lines_with(self, token: str) -> dict[int, float]:
        return self._scores("line", LINE_WEIGHTS, token)

    def _scores(self, table: str, weights: Mapping[str, float], token: str) -> dict[int, float]:
        rank = f"-bm25({table}, {', '.join(map(str, weights.values()))})"
        query = f"SELECT rowid, {rank} FROM {table} WHERE {table} MATCH ?"
        with self._lock:
            return dict(self._database.execute(query, (f'"{token}"',)))


def idea_token(idea: str) -> str:
    """Stems have no underscore, so the two cannot be confused."""
    return f"_{idea}"


def index() -> Index:
    """Built anew whenever a text or a catalogue has changed."""
    catalogues = tuple(_stamp(catalogue_path(language)) for language in translated_languages())
    return _load(locales_folder(), (*catalogues, *map(repr, extras().pack)))


@lru_cache(maxsize=1)
def _load(locales: Path, catalogues: tuple[str, ...]) -> Index:
    sources = sorted(_stamp(path) for pattern in _SOURCES for path in paths.PACKAGE.glob(pattern))
    stamp = _digest(*catalogues, *sources, sqlite3.sqlite_version, Stemmer.version())
    cached = user_cache_path("mixbook") / f"search-{_digest(paths.PACKAGE, locales).hex()[:16]}.bin"
    with contextlib.suppress(OSError):
        content = cached.read_bytes()
        seal, image = content[: len(stamp)], content[len(stamp) :]
        if seal == _seal(stamp, image):
            return Index(image)
    image = _build()
    with contextlib.suppress(OSError):
        write_whole({cached: _seal(stamp, image) + image})
    return Index(image)


def _build() -> bytes:
    ideas = corpus.ideas()
    vocabulary, rules, cards = corpus.gather()
    entry_of_line: list[int] = []
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        for table, fields in (("entry", FIELD_WEIGHTS), ("line", LINE_WEIGHTS)):
            columns = ", ".join(fields)
            database.execute(f"CREATE VIRTUAL TABLE {table} USING fts5({columns}, {_OPTIONS})")
        for number, reading in enumerate(rules.values()):
            row: dict[str, list[str]] = {name: [] for name in FIELD_WEIGHTS}
            for field, words in reading:
                said, implied = _said(words), _implied(words, ideas)
                row[field] += said
                row["implied"] += implied
                if field in ("title", "asked"):
                    _insert(
                        database, "line", len(entry_of_line), {"said": said, "implied": implied}
                    )
                    entry_of_line.append(number)
            _insert(database, "entry", number, row)
        about = {
            "ideas": ideas,
            "rules": list(rules),
            "cards": {
                card: [[word.stem for word in words] for _, words in reading]
                for card, reading in cards.items()
            },
            "lines": entry_of_line,
        }
        database.execute("CREATE TABLE about AS SELECT ? AS json", (json.dumps(about),))
        database.execute("CREATE TABLE vocabulary (language, key, ideas)")
        for language, entries in vocabulary.entries.items():
            rows = ((language, key, listed) for key, listed in entries.items())
            database.executemany("INSERT INTO vocabulary VALUES (?, ?, ?)", rows)
        database.commit()
        return database.serialize()


def _said(words: Iterable[Word]) -> list[str]:
    return [token for word in words for token in (word.stem, *map(idea_token, word.ideas))]


def _implied(words: Iterable[Word], ideas: Mapping[str, Idea]) -> list[str]:
    return [idea_token(wider) for w in words for idea in w.ideas for wider in ideas[idea].broader]


def _insert(
    database: sqlite3.Connection, table: str, number: int, row: Mapping[str, list[str]]
) -> None:
    statement = f"INSERT INTO {table} (rowid, {', '.join(row)}) VALUES (?{', ?' * len(row)})"
    database.execute(statement, (number, *map(" ".join, row.values())))


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{path} {status.st_size} {status.st_mtime_ns}"


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


def _seal(stamp: bytes, image: bytes) -> bytes:
    """Matches only if the sources are unchanged and the file is whole."""
    return hashlib.sha256(stamp + image).digest()
