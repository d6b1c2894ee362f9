import re
import zlib
from base64 import b64encode
from dataclasses import dataclass

import pytest

from mixbook.activities.base import Activity
from mixbook.activities.envelope import seal, unseal
from mixbook.activities.progress import Overview
from mixbook.activities.runner import MAX_FIELDS, Runner
from mixbook.activities.saves import read_part
from mixbook.book.exercises import all_exercises
from mixbook.engine import RuleViolation
from mixbook.i18n import translator
from mixbook.render import kit
from tests.activities.driver import Reader


@dataclass
class Count:
    count: int


class Counter(Activity):
    save_key = "counter"

    def __init__(self):
        self.count = 0

    def title(self, t):
        return "Counter"

    def draw(self, t):
        return [
            f"count {self.count}",
            kit.button("more", "add 1"),
            kit.button("many", "add 9", disabled=True),
            kit.button("cheat", "cheat"),
            'a player\'s name: <button data-action="add 5">',
        ]

    def act(self, action):
        if action.verb == "cheat":
            raise RuleViolation("mastermind.code.no-repeats", "undo.too-late")
        self.count += int(action.argument)

    def save(self):
        return {"count": self.count}

    def restore(self, saved):
        self.count = read_part(saved, Count).count

    @property
    def moment(self):
        return f"at {self.count}"


def test_a_save_brings_the_activity_back():
    saved = Reader(Counter()).click("add 1", "add 1").saved
    assert "count" not in saved
    assert "count 2" in Reader(Counter(), saved=saved).text


def test_the_first_envelope_format_still_opens():
    assert unseal("1.eF6rVkrOL80rUbIyqgUAF70D0g==") == {"count": 2}


@pytest.mark.parametrize("action", ["add 9", "add 5", "add x", ""])
def test_only_what_was_offered_is_done(action):
    reader = Reader(Counter())
    reader.send({"type": "act", "action": action})
    assert reader.activity.count == 0
    assert "not counted" in reader.frame["say"]


def test_a_tap_counts_only_at_the_moment_that_it_was_made_on():
    reader = Reader(Counter())
    assert 'data-moment="at 0"' in reader.html
    for _ in range(2):
        reader.send({"type": "act", "action": "add 1", "seen": "at 0"})
    assert reader.activity.count == 1
    assert "That tap was not counted" in reader.text


def test_a_bug_in_restore_is_not_blamed_on_the_save_and_does_not_cost_it(monkeypatch):
    reader = Reader(Counter())
    monkeypatch.setattr(Counter, "restore", lambda self, saved: {}["oops"])
    with pytest.raises(KeyError):
        reader.send({"type": "open", "saved": seal({"count": 2})})
    assert reader.click("add 1").frame["unreadable"], "the browser keeps a copy of the old save"


def test_a_save_too_large_to_open_is_never_written(monkeypatch):
    reader = Reader(Counter()).click("add 1")
    saved = reader.saved
    monkeypatch.setattr(Counter, "save", lambda self: {"count": 2, "more": " " * 5_000_000})
    assert "can no longer be saved" in reader.click("add 1").text
    assert reader.saved == saved


def test_a_refusal_is_translated_spoken_and_linked_until_the_next_move():
    reader = Reader(Counter(), "de").click("cheat")
    assert reader.frame["say"].startswith("Der Zug gilt")
    assert "mastermind-box.ipynb?lang=de#mastermind.code.no-repeats" in reader.html
    assert "Der Zug gilt" not in reader.click("add 1").text


@pytest.mark.parametrize(
    "request_",
    [
        None,
        [],
        {"type": "exec"},
        {"type": "act", "action": 1},
        {"type": "act", "action": "add 1", "fields": []},
        {"type": "act", "action": "add 1", "fields": {"name": "x" * 20_001}},
        {"type": "upload", "size": 3, "content": "å"},
        {"type": "open", "saved": 5},
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_malformed_request_is_refused(request_):
    reader = Reader(Counter())
    reader.send(request_)
    assert reader.refusal.reason == "action.unknown"
    assert reader.activity.count == 0


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        ("rubbish", "save.unreadable"),
        (seal({"count": 2})[:-8], "save.unreadable"),
        (seal(["count"]), "save.unreadable"),
        ("1." + b64encode(zlib.compress(b" " * 6_000_000)).decode(), "save.unreadable"),
        ("2.abc", "save.newer"),
    ],
    ids=["rubbish", "cut short", "wrong shape", "too large", "newer"],
)
def test_an_unreadable_save_is_reported_so_that_the_browser_keeps_it(saved, reason):
    reader = Reader(Counter(), saved=saved)
    assert reader.frame["unreadable"]
    assert reader.refusal.reason == reason
    assert "count 1" in reader.click("add 1").text


def test_a_save_for_every_exercise_is_not_too_many_for_the_home_page():
    saves = {f"lesson:any/{name}": seal({"solved": [name]}) for name in all_exercises()}
    assert len(saves) > MAX_FIELDS
    frame = Runner(Overview(), translator()).handle(
        {"type": "open", "saved": None, "others": saves}
    )
    assert re.search(r"(\d+) of \1 exercises solved", frame["html"])
