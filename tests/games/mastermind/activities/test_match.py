import json
import re
from pathlib import Path

import pytest

from mixbook.games.mastermind.activities.match import review
from mixbook.games.mastermind.activities.match.activity import MastermindScreen
from mixbook.games.mastermind.settings import Settings
from tests.activities.driver import Reader
from tests.games.mastermind.activities.playing import (
    codes_drawn,
    dealing_1234,
    place,
    pull,
    right_clue,
)

RECORDS = Path(__file__).parents[3] / "records"
CODE = "blue, yellow, green, orange"


def start(*choices, **fields):
    return Reader(MastermindScreen(dealing_1234())).click(*choices, "start", **fields)


def state(reader):
    return reader.activity.match.play.state


def for_two(*choices):
    return start("opponent friend", "first_codemaker 0", *choices, **{"name-0": "A", "name-1": "B"})


def take_the_best_guess(reader):
    while "hint" in reader.offered:
        reader.click("hint")
    best = reader.html.rpartition('data-action="take ')[2].partition('"')[0]
    return reader.click(f"take {best}", "guess")


@pytest.mark.parametrize("strength", ["easy", "medium", "hard"])
def test_a_whole_match_against_the_computer_by_hand(strength):
    reader = start(f"opponent {strength}").click(*place("1234"), "guess")
    assert "The computer scores 1 point." in reader.text
    reader.click("swap", *place("6431"), "code")
    while "answer" in reader.offered:
        reader.click(*right_clue(state(reader)))
    reader.click("reveal")
    assert f"You win, {state(reader).finished[-1].points} to 1!" in reader.text
    assert {"review 1", "review 2", "new"} == reader.offered


def test_without_hand_indicators_the_computer_plays_row_by_row():
    reader = start("by_hand 0", "first_codemaker 0").click("draw")
    assert reader.frame["busy"]
    assert state(reader).rows == ()
    assert "You score" in reader.wait().text
    assert "swap" in reader.offered


def test_every_setting_reaches_the_game():
    choices = ("colours 10", "pegs 5", "rows", "rounds", "guess_repeats 0", "first_codemaker 0")
    reader = start(*choices, rows="12", rounds="4")
    wanted = Settings(10, 5, False, False, 12, 4, 0, (True, False))
    assert reader.activity.presenter.view.settings == wanted
    assert "peg 10" in reader.offered


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        (("colours 4", "pegs 5"), "needs at least 5 colours, not 4"),
        (("code_repeats 1", "guess_repeats 0"), "can never be cracked"),
    ],
)
def test_impossible_settings_name_their_cause_and_change_nothing(choices, cause):
    reader = Reader(MastermindScreen()).click(choices[0])
    before = reader.activity.lobby.settings
    assert cause in reader.click(choices[1]).text
    assert reader.activity.lobby.settings == before


def test_a_wrong_clue_is_caught_shown_peg_by_peg_and_can_be_corrected():
    reader = for_two().click("here", *place("1234"), "code", "here", *place("1352"), "guess")
    reader.click("here", *pull((2, 1)), "answer")
    assert "You have swapped red and white." in reader.frame["say"]
    assert reader.text.count("Right colour, wrong place") == 2
    assert state(reader).rows == ()
    assert reader.click(*pull((1, 2)), "answer").activity.presenter.view.rows[0].answer == (1, 2)


def test_only_the_codemaker_who_holds_the_device_sees_the_code():
    reader = for_two()
    assert reader.offered == {"here", "new"}
    steps = [
        (["here", *place("1234"), "code"], False),
        (["here", *place("5612")], False),
        (["guess"], False),
        (["here"], True),
        ([*pull((0, 1)), "answer"], True),
        (["new", "resume"], False),
        (["here", *pull((0, 2)), "answer"], False),
    ]
    for clicks, shown in steps:
        reader.click(*clicks)
        assert (CODE in reader.html + reader.frame["say"]) == shown, clicks
        assert CODE not in Reader(MastermindScreen(), saved=reader.saved).html


def test_a_half_set_code_is_hidden_after_a_reload():
    reader = for_two().click("here", *place("123"))
    back = Reader(MastermindScreen(), saved=reader.saved)
    assert "mm-peg " not in back.html
    assert back.click("here", "peg 4", "code").activity.match.play.state.secret == (1, 2, 3, 4)


def test_two_players_can_draw_and_are_warned_before_each_code():
    reader = for_two("by_hand 0")
    for last in (False, True):
        assert "look away!" in reader.text
        reader.click("here", *place("1234"), "code", "here", *place("1234"), "guess")
        if not last:
            assert "A scores 1 point." in reader.text
            reader.click("swap")
    assert "The match is a draw, 1 to 1." in reader.text


def test_names_stay_text():
    reader = start("opponent friend", **{"name-1": "<b>\n{name}</b>" + "x" * 50})
    assert "Pass the device to <b> {name}</b>xxxxxxxxxx" in reader.frame["say"]
    assert "<b> {name}" not in reader.html


def test_the_coach_lists_the_codes_left_page_by_page():
    reader = start().click(*place("1352"), "guess", "codes")
    assert "72 codes fit all the clues." in reader.text
    listed = set(codes_drawn(reader.html))
    while "page 24" in reader.offered:
        listed |= set(codes_drawn(reader.click("page 24").html))
    assert len(listed - {"blue, green, purple, yellow"}) == 72
    assert CODE in listed


def test_the_coach_names_the_row_that_a_guess_contradicts():
    reader = start().click(*place("1352"), "guess", *place("6543"), "guess")
    reader.click(*place("1524"), "check")
    assert "row 2 would then have got 1 red, 1 white, but it got 0 red, 2 white" in reader.text
    assert "row 1 would" not in reader.text
    assert reader.html.count("mm-row flagged") == 1
    reader.click("hole 1", "peg 2", "hole 2", "peg 3")
    assert "flagged" not in reader.html
    assert "It could be the code." in reader.click("check").text


def test_following_the_last_hint_costs_nothing_in_the_exact_review():
    reader = start().click(*place("6543"), "guess", "hint")
    assert "take" not in " ".join(reader.offered)
    while "guess" in reader.offered:
        take_the_best_guess(reader)
    reader.click("review 1").wait()
    grades = reader.activity.presenter.reviewer.review.grades
    assert [grade.cost for grade in grades[1:]] == [0] * (len(grades) - 1)
    assert "The figures are exact." in reader.text


def test_the_review_adds_up_and_names_a_wasted_row():
    reader = start().click(*place("1352"), "guess", *place("1352"), "guess")
    reader.click(*place("1234"), "guess", "review 1").wait()
    par, choice, luck, rows = (
        float(re.search(r": ([\d.]*\d)", entry)[1]) * (-1 if "saved" in entry else 1)
        for entry in reader.frame["say"].split(". ")
    )
    assert choice >= 1
    assert par + choice + luck == pytest.approx(rows, abs=0.015)
    assert "It contradicts row 1. Better:" in reader.text


def test_a_large_review_is_an_estimate_shows_progress_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(review, "SECONDS_PER_TICK", 0)
    reader = start("colours 7").click(*place("1352"), "guess", *place("1234"), "guess", "review 1")
    reader.send({"type": "tick"})
    assert "Grading row 2 of 2" in reader.text
    assert not reader.click("stop").frame["busy"]
    assert "the figures are estimates" in reader.click("review 1").wait().text


def test_a_match_survives_the_set_up_screen_and_a_reload():
    reader = start("opponent hard").click(*place("1352"), "guess", *place("12"))
    playing = reader.html
    assert "replaces the one you are playing" in reader.click("new", "colours 8").text
    assert Reader(MastermindScreen(), saved=reader.saved).html == reader.html
    assert reader.click("resume").html == playing


def test_a_download_opens_again_with_its_players():
    reader = start("opponent easy").click(*place("1352"), "guess")
    other = Reader(MastermindScreen())
    other.upload(reader.send({"type": "download"})["download"]["text"].encode())
    assert other.html == reader.html
    assert other.activity.match.seats[1].bot == "easy"


@pytest.mark.parametrize("path", sorted(RECORDS.glob("mastermind-*.json")), ids=lambda p: p.name)
def test_a_record_without_players_opens_as_a_match_for_two(path):
    reader = Reader(MastermindScreen())
    reader.upload(path.read_bytes())
    assert reader.refusal is None
    assert "Player 2" in reader.text


@pytest.mark.parametrize(
    "change",
    [{"players": {"names": ["only one"]}}, {"players": []}, {"game": "mix"}],
)
def test_a_bad_upload_leaves_the_match_untouched(change):
    reader = start().click(*place("1352"), "guess")
    record = json.loads(reader.activity.download().text)
    presenter = reader.activity.presenter
    reader.upload(json.dumps(record | change).encode())
    assert reader.refusal
    assert reader.activity.presenter is presenter


@pytest.mark.parametrize("language", ["en", "de", "nb"])
def test_only_a_persons_win_is_shown_as_a_success(language):
    reader = Reader(MastermindScreen(dealing_1234()), language).click("by_hand 0", "start")
    while "guess" in reader.offered:
        reader.click(*place("5566"), "guess")
    reader.click("swap", *place("1234"), "code").wait()
    assert reader.activity.match.play.result.winner == 1
    assert "notice good" not in reader.html


def test_two_players_of_one_name_are_told_apart():
    reader = start("opponent friend", **{"name-0": "Kim", "name-1": "kim "})
    assert "Pass the device to kim 2" in reader.text
