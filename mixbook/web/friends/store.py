"""The games in SQLite. What a method has written when it returns survives a crash or power cut."""

import contextlib
import json
import logging
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mixbook.engine import Json, Refusal
from mixbook.engine.schema import structure, unstructure
from mixbook.web.friends.limits import IDLE_DAYS, GameLimits

FILENAME = "games.sqlite3"

#: Step n takes the schema from version n to n + 1. A released step never changes.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        plugin TEXT NOT NULL,
        address TEXT NOT NULL,
        version INTEGER NOT NULL,
        moved_at REAL NOT NULL,
        standing TEXT NOT NULL
    );
    CREATE INDEX games_by_address ON games (address);
    CREATE INDEX games_by_age ON games (moved_at);
    CREATE TABLE settings (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        settings TEXT NOT NULL
    );
    CREATE TABLE links (
        token TEXT PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        role INTEGER NOT NULL,
        UNIQUE (game, role)
    ) WITHOUT ROWID;
    CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        chance TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    """,
)


class Person(NamedTuple):
    name: str = ""
    joined: bool = False
    resigned: bool = False
    wants_rematch: bool = False
    #: The page and the number of the latest tap that was written.
    tap: tuple[str, int] = ("", 0)


@dataclass(frozen=True)
class Standing:
    """All of a game but its settings and moves. `people` are the inviter and the friend."""

    seed: str
    deal: tuple[int, ...]
    revision: int = 0
    rematches: int = 0
    people: tuple[Person, Person] = (Person(joined=True), Person())


class StoredMove(NamedTuple):
    text: str
    chance: Sequence[int]


class StoredGame(NamedTuple):
    plugin: str
    version: int
    settings: dict[str, Json]
    standing: Standing
    tokens: Sequence[str]
    moves: Sequence[StoredMove]


class Outdated(Refusal):
    """Another server on the same folder has changed the game, or it has expired."""


class Store:
    """Any thread may call it. The file is made when the first game is."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILENAME
        self._db: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    def check(self) -> None:
        """Open the file and bring its schema up to date, or raise a Refusal that says why not."""
        try:
            self._connection()
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise Refusal("file.unusable", path=self.path, cause=cause) from None

    def create(
        self,
        plugin: str,
        settings: str,
        standing: Standing,
        tokens: Sequence[str],
        address: str,
        limits: GameLimits,
    ) -> None:
        self.expire()
        with self._transaction("IMMEDIATE") as db:
            count = "SELECT count(*) FROM games"
            (own,) = db.execute(f"{count} WHERE address = ?", [address]).fetchone()
            if own >= limits.per_address:
                raise Refusal("friends.too-many-games", limit=limits.per_address)
            if db.execute(count).fetchone()[0] >= limits.in_all:
                raise Refusal("friends.server-full")
            row = plugin, address, time.time(), _text(standing)
            columns = "plugin, address, version, moved_at, standing"
            game = db.execute(
                f"INSERT INTO games ({columns}) VALUES (?, ?, 0, ?, ?)", row
            ).lastrowid
            db.execute("INSERT INTO settings VALUES (?, ?)", (game, settings))
            links = [(token, game, role) for role, token in enumerate(tokens)]
            db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)

    def find(self, token: str) -> tuple[int, int, Standing] | None:
        """The game's id, the role that the link gives in it, and how it stands."""
        if not (token.isascii() and self.path.exists()):
            return None
        with self._transaction() as db:
            query = (
                "SELECT id, role, standing FROM links JOIN games ON game = id "
                "WHERE token = ? AND moved_at > ?"
            )
            row = db.execute(query, (token, _oldest())).fetchone()
        return (row[0], row[1], _standing(row[2])) if row else None

    def load(self, game: int) -> StoredGame:
        with self._transaction() as db:
            query = (
                "SELECT plugin, version, settings, standing FROM games "
                "JOIN settings ON game = id WHERE id = ?"
            )
            if not (row := db.execute(query, [game]).fetchone()):
                raise Refusal("friends.gone", days=IDLE_DAYS)
            links = db.execute("SELECT token FROM links WHERE game = ? ORDER BY role", [game])
            tokens = [token for (token,) in links]
            made = db.execute(
                "SELECT move, chance FROM moves WHERE game = ? ORDER BY number", [game]
            )
            moves = [StoredMove(text, json.loads(chance)) for text, chance in made]
        plugin, version, settings, standing = row
        return StoredGame(plugin, version, json.loads(settings), _standing(standing), tokens, moves)

    def write(
        self, game: int, version: int, standing: Standing, kept: int, moves: Sequence[StoredMove]
    ) -> None:
        """Take the game from `version` to the next: `moves` follow the first `kept`."""
        with self._transaction("IMMEDIATE") as db:
            change = (
                "UPDATE games SET version = version + 1, moved_at = ?, standing = ? "
                "WHERE id = ? AND version = ?"
            )
            if not db.execute(change, (time.time(), _text(standing), game, version)).rowcount:
                raise Outdated("action.late")
            db.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (game, kept))
            rows = [(game, n, text, _text(dice)) for n, (text, dice) in enumerate(moves, kept)]
            db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)

    def expire(self) -> None:
        if self.path.exists():
            with self._transaction("IMMEDIATE") as db:
                db.execute("DELETE FROM games WHERE moved_at <= ?", [_oldest()])

    def close(self) -> None:
        with self._lock:
            if self._db:
                self._db.close()
            self._db = None

    @contextlib.contextmanager
    def _transaction(self, mode: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._connection() as db:
                db.execute(f"BEGIN {mode}")
                yield db
        except (sqlite3.DatabaseError, OSError) as error:
            logging.getLogger(__name__).error("Cannot use %s: %s", self.path, error)
            raise Refusal("friends.not-stored") from None

    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # It holds every seat's link.
            self.path.touch(mode=0o600)
            db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            try:
                self._migrate(db)
                db.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
                )
            except BaseException:
                db.close()
                raise
            self._db = db
        return self._db

    def _migrate(self, db: sqlite3.Connection) -> None:
        (found,) = db.execute("PRAGMA user_version").fetchone()
        if found > len(MIGRATIONS):
            raise Refusal("friends.newer-store", path=self.path)
        for version, step in enumerate(MIGRATIONS[found:], found + 1):
            db.executescript(f"BEGIN IMMEDIATE; {step}; PRAGMA user_version = {version}; COMMIT")


def _oldest() -> float:
    return time.time() - IDLE_DAYS * 24 * 3600


def _text(value: object) -> str:
    return json.dumps(unstructure(value), separators=(",", ":"))


def _standing(text: str) -> Standing:
    return structure(json.loads(text), Standing)
