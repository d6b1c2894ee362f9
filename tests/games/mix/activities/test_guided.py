from itertools import islice
from pathlib import Path

import htpy as h
import pytest

from mixbook.games.mix.activities.guided.activity import GuidedGame
from mixbook.games.mix.state import Phase
from mixbook.i18n import translator
from tests.activities.driver import Reader
from tests.games.mix.activities.learner import next_tap, taps_through_the_first_attack
from tests.games.mix.activities.table.playing import at_the_end, hasten, started, state_of

STORED = Path(__file__).parents[3] / "activities" / "saves" / "guided-1.txt"


def after(taps):
    reader = Reader(GuidedGame())
    list(islice(taps_through_the_first_attack(reader), taps))
    return reader


@pytest.fixture(scope="module")
def learnt():
    reader = Reader(GuidedGame())
    return reader, list(taps_through_the_first_attack(reader))


def test_the_first_attack_is_over_within_fifty_taps(learnt):
    reader, taps = learnt
    assert len(taps) <= 50
    # Besides moves and what leads to them, one tap goes on from each of the two attacks.
    assert [tap for tap in taps if not tap.startswith(("move", "table-"))] == ["game-next"] * 2
    kinds = {event.kind for event in reader.activity.match.play.log(0)}
    assert kinds >= {"trap", "guards", "melee", "adventurer-killed"}


def test_the_dice_wait_for_the_first_decisions():
    reader = after(2)
    assert "move roll" not in reader.offered
    reader.click("table-card guard-post", "move place guard-post 0")
    assert "up to 4 skeletons" in reader.text
    assert "move roll" not in reader.offered
    assert "move roll" in reader.click("move job 2 build").offered


def test_a_learner_who_only_rolls_has_to_plan_quarters():
    reader = after(5)
    while state_of(reader).day < 7 or state_of(reader).phase is not Phase.PLAN:
        reader.click("move roll" if "move roll" in reader.offered else next_tap(reader))
    assert "You need living quarters" in reader.text
    assert "move roll" not in reader.offered


def test_afterwards_the_game_simply_goes_on(learnt):
    reader = hasten(Reader(GuidedGame(), saved=learnt[0].saved), at_the_end)
    assert "peasants killed" in reader.text
    assert "mt-guide" not in reader.html


def test_a_save_of_the_first_release_opens_and_can_be_played_on():
    reader = Reader(GuidedGame(), saved=STORED.read_text().strip())
    assert state_of(reader).day == 5
    assert list(taps_through_the_first_attack(reader))
    assert state_of(reader).day == 12


def test_starting_over_takes_a_second_thought():
    reader = after(1)
    assert "start" not in reader.offered
    assert state_of(reader.click("new", "resume")).phase is Phase.ENTRANCE
    assert reader.click("new", "start").html == Reader(GuidedGame()).html


def test_the_static_edition_has_the_guides_questions():
    html = str(h.fragment[GuidedGame().still(translator())])
    assert html.index("Who will you be?") < html.index("Where do you hide?")
    assert "<button" not in html


def test_the_guided_game_opens_its_own_download():
    reader, other = after(15), Reader(GuidedGame())
    other.upload(reader.send({"type": "download"})["download"]["text"].encode())
    assert state_of(other) == state_of(reader)
    assert other.activity.guide.question == reader.activity.guide.question


def test_a_game_for_two_is_sent_to_the_full_game():
    reader = Reader(GuidedGame())
    reader.upload(started("friend").activity.download().text.encode())
    assert "Open it in the full game." in reader.text
