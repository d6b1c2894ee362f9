"""What the game screen does for every game."""

import pytest

from mixbook.activities.blocks import create_activity
from mixbook.book.outline import Block
from tests.activities.driver import Reader, wander
from tests.games.mastermind.activities.playing import place
from tests.games.mix.activities.table.playing import next_clicks
from tests.sampling import at_most

NAMES = {"name-0": "Ann", "name-1": "Bo"}


@pytest.fixture(params=["mastermind.match", "mix.full-game"])
def create(request):
    return lambda: create_activity(Block("play", request.param))


def for_two(create):
    """After one move, with the second player's secrets on the screen."""
    reader = Reader(create(), seed="a").click("opponent friend", "start", **NAMES).click("here")
    reader.click(*([*place("1234"), "code"] if "code" in reader.offered else next_clicks(reader)))
    return reader.click("here") if "here" in reader.offered else reader


def download(reader):
    return reader.activity.download().text.encode()


def test_what_was_agreed_in_the_lobby_outlives_the_kernel(create):
    reader = Reader(create()).click("opponent friend").click("name", **NAMES)
    again = Reader(create(), saved=reader.saved).click("start")
    assert [seat.name for seat in again.activity.match.seats] == ["Ann", "Bo"]


def test_a_file_replaces_a_running_game_only_once_the_reader_agrees(create):
    reader, other = for_two(create), Reader(create()).click("start")
    mine, theirs = download(reader), download(other)
    assert mine != theirs
    reader.upload(theirs)
    assert "would replace the game you are playing" in reader.frame["say"]
    assert download(reader) == mine
    reloaded = Reader(create(), saved=reader.saved)
    assert download(reader.click("keep-game")) == mine
    assert download(reloaded.click("open-file")) == theirs


def test_the_screen_says_that_a_download_holds_the_secrets(create):
    assert "holds both players’ secrets" in for_two(create).text


def test_looking_away_brings_the_hand_over_and_then_the_same_screen(create):
    reader = for_two(create)
    private = reader.html
    assert reader.frame["private"]
    assert not reader.send({"type": "look-away"})["private"]
    assert "Pass the device to" in reader.text
    assert reader.click("here").html == private


@pytest.mark.parametrize("seed", range(at_most(1, 2)))
def test_two_people_get_back_exactly_what_was_there(create, seed):
    reader = for_two(create)
    for _ in wander(reader, seed, avoiding=("new",)):
        again = Reader(create(), saved=reader.saved)
        assert not again.frame["private"]
        if reader.frame["private"]:
            again.click("here")
        reader.wait().send({"type": "dismiss"})
        assert again.wait().html == reader.html
