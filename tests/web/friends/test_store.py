import contextlib
import sqlite3
import stat
import time
from pathlib import Path

import pytest

from mixbook.engine import Refusal
from mixbook.web.friends import store as module
from mixbook.web.friends.store import MIGRATIONS, Store
from mixbook.web.friends.table import FRIEND, INVITER, Table
from tests.games.mastermind.activities.playing import place
from tests.web.friends.tables import Page, new_table

DAY = 24 * 3600


def ask(store, query):
    with contextlib.closing(sqlite3.connect(store.path)) as db:
        return db.execute(query).fetchall()


@pytest.fixture
def first_schema(tmp_path):
    """A store as version 1 wrote it, with a game of each kind under way."""
    store = Store(tmp_path)
    with contextlib.closing(sqlite3.connect(store.path)) as db:
        db.executescript(Path(__file__).with_name("schema-1.sql").read_text("utf-8"))
        db.executescript("UPDATE games SET moved_at = strftime('%s'); PRAGMA user_version = 1")
    yield store
    store.close()


def test_games_from_the_first_schema_go_on_after_every_migration(first_schema, monkeypatch):
    steps = (*MIGRATIONS, "ALTER TABLE games ADD COLUMN later TEXT")
    monkeypatch.setattr(module, "MIGRATIONS", steps)
    mastermind, mix = Table(first_schema, 1), Table(first_schema, 2)
    assert ask(first_schema, "PRAGMA user_version") == [(len(steps),)]
    assert ask(first_schema, "SELECT later FROM games") == [(None,), (None,)]
    assert "Cracked in 2 rows" in Page(mastermind, FRIEND).click(*place("1234"), "guess").text
    assert mastermind.players.names == ["Åse", ""]
    assert len(mix.match.play.turns) == 12


def test_a_migration_that_fails_leaves_the_file_as_it_was(first_schema, monkeypatch):
    monkeypatch.setattr(module, "MIGRATIONS", (MIGRATIONS[0], "DELETE FROM moves; NO SUCH SQL"))
    with pytest.raises(Refusal, match=r"file\.unusable"):
        first_schema.check()
    assert ask(first_schema, "PRAGMA user_version") == [(1,)]
    assert ask(first_schema, "SELECT count(*) FROM moves") == [(14,)]


def test_a_newer_schema_is_left_alone(first_schema):
    ask(first_schema, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = first_schema.path.read_bytes()
    with pytest.raises(Refusal, match="newer-store"):
        first_schema.check()
    assert first_schema.path.read_bytes() == before


def test_nothing_is_written_until_there_is_a_game_and_then_for_its_owner_alone(store):
    store.expire()
    assert store.find("abc") is None
    assert not store.path.parent.exists()
    new_table(store)
    assert {stat.S_IMODE(file.stat().st_mode) for file in store.path.parent.iterdir()} == {0o600}


def test_a_game_expires_30_days_after_its_last_move(store, monkeypatch):
    start, idle, played = time.time(), new_table(store), new_table(store)
    left_open = Page(idle, INVITER)
    monkeypatch.setattr(time, "time", lambda: start + 29.9 * DAY)
    Page(played, INVITER).click("draw")
    assert store.find(idle.tokens[INVITER])
    monkeypatch.setattr(time, "time", lambda: start + 30.1 * DAY)
    assert store.find(idle.tokens[INVITER]) is None
    store.expire()
    for table in ("settings", "links", "moves"):
        assert ask(store, f"SELECT DISTINCT game FROM {table}") == [(played.id,)]
    assert "no game at this link" in left_open.click("draw").text


def test_two_servers_on_one_folder_do_not_fork_a_game(store):
    table = new_table(store)
    with contextlib.closing(Store(store.path.parent)) as second:
        late = Page(Table(second, table.id), INVITER)
        Page(table, INVITER).click(*place("1234"), "code")
        assert "the screen had changed" in late.click("draw").text
        assert [str(turn.move) for turn in late.table.match.play.turns] == ["code 1234"]
