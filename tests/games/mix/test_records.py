import codecs
import json
from pathlib import Path

import pytest

from mixbook.activities.envelope import seal
from mixbook.engine import BadRecord, Result, record
from mixbook.games.known import KNOWN_GAMES
from mixbook.games.mix import pack
from mixbook.games.mix.game import Mix
from mixbook.games.mix.settings import House, Settings, read_settings
from mixbook.i18n import translator
from mixbook.render.errors import explain
from tests.games.mix.scenes import plain, whole_game

# Never write this file anew: it stands for the records that players already have.
TEXT = (Path(__file__).parents[2] / "records" / "mix-default.json").read_text("utf-8")
STORED = json.loads(TEXT)
LENGTH = STORED["length"]
FIRST_ROLL = [entry["move"] for entry in STORED["moves"]].index("roll") + 1


def opened(content):
    return record.loads(content, KNOWN_GAMES)


def edited(change):
    data = json.loads(TEXT)
    change(data)
    return json.dumps(data)


def with_first_roll(**fields):
    return edited(lambda data: data["moves"][FIRST_ROLL - 1].update(fields))


def with_pit(**fields):
    return edited(lambda data: data["settings"]["cards"]["rooms"]["pit"].update(fields))


def test_the_stored_record_still_replays_and_is_written_as_it_was_read():
    play = opened(TEXT)
    assert play.result == Result((26, 38), winner=1)
    assert [(own.resources, own.died_on) for own in play.state.players] == [
        (34, (11, 17, 23)),
        (14, (23,)),
    ]
    assert record.to_json(play) == STORED


def test_it_opens_unchanged_after_every_card_and_house_number_has_changed(monkeypatch):
    before = opened(TEXT)
    house = House(*[9] * len(House.__slots__))
    monkeypatch.setattr(
        pack, "hosted_game", lambda: Mix(Settings(house=house, cards=plain().cards))
    )
    today = KNOWN_GAMES["mix"]({})
    assert (today.house.hit_on, "pit" in today.cards.rooms) == (9, False)
    assert opened(TEXT).events == before.events


def test_a_record_carries_its_readings():
    readings = {"spells": "showdown-only", "tool_reroll": "any-die", "crushed": "for-one-attack"}
    play = whole_game(5, **readings)
    replayed = opened(record.dumps(play))
    assert (replayed.game.settings, replayed.events) == (play.game.settings, play.events)


def test_a_whole_game_makes_a_small_save():
    assert len(seal(STORED)) < 16_000


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(codecs.BOM_UTF8 + TEXT.encode(), id="bom"),
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(json.dumps(STORED, indent="\t", sort_keys=True), id="indented and sorted"),
        pytest.param(TEXT.encode("utf-16"), id="utf-16"),
        pytest.param(TEXT.encode("utf-16-be"), id="utf-16 without a bom"),
    ],
)
def test_how_the_file_is_saved_changes_nothing(content):
    assert opened(content).events == opened(TEXT).events


@pytest.mark.parametrize(
    ("content", "reason", "move", "words"),
    [
        (TEXT[: TEXT.index('"roll"')], "truncated", FIRST_ROLL, "cut short"),
        (TEXT[: TEXT.index('"pit"')], "truncated", None, "cut short"),
        (edited(lambda data: data["moves"].pop()), "truncated", LENGTH - 1, "cut short"),
        (with_first_roll(chance=[6, 6, 6]), "edited", FIRST_ROLL, "changed"),
        (with_first_roll(chance=[7, 6, 6]), "bad-move", FIRST_ROLL, "cannot show 7"),
        (with_first_roll(chance=[]), "bad-move", FIRST_ROLL, "roll of the dice is missing"),
        (with_first_roll(move="summon 1 2"), "bad-move", FIRST_ROLL, "prisoners"),
        (with_first_roll(move="dance"), "bad-move", FIRST_ROLL, "dance"),
        (with_pit(build=1), "edited-start", None, "settings or deal were changed"),
        (with_pit(build=-1), "bad-start", None, "rooms.pit.build"),
        (edited(lambda data: data.update(version=2)), "newer", None, "version 2"),
        (edited(lambda data: data["settings"].update(rules=2)), "bad-start", None, "version 2"),
        (with_pit(trap=json.loads("[" * 40 + "]" * 40)), "too-deep", None, "32 levels"),
        (TEXT + " " * 5_000_000, "too-large", None, "5 MB"),
    ],
    ids=lambda value: str(value)[:14].strip("{\n "),
)
def test_a_bad_record_names_the_cause_and_the_move(content, reason, move, words):
    with pytest.raises(BadRecord) as refused:
        opened(content)
    assert (refused.value.reason, refused.value.values.get("move")) == (f"record.{reason}", move)
    message = explain(refused.value, translator("en"))
    assert words in message
    assert message.startswith(f"Move {move}: ") == bool(move)


def test_games_with_the_same_cards_share_them_but_not_the_record_that_they_came_from():
    stored = Settings().to_json() | {"cards": json.loads(json.dumps(Settings().cards.source))}
    assert read_settings(stored).cards is Settings().cards
    stored["cards"]["rooms"]["pit"]["build"] += 1
    changed = read_settings(stored).cards
    assert changed is read_settings(stored).cards
    stored["cards"]["rooms"]["pit"]["build"] += 1
    assert changed.source != stored["cards"]
    assert read_settings(stored).cards.rooms["pit"].build == changed.rooms["pit"].build + 1
