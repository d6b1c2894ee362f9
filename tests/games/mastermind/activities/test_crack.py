import pytest

from mixbook.activities.envelope import seal, unseal
from mixbook.engine import ScriptedChance
from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.activities.crack import Crack
from tests.activities.driver import Reader
from tests.games.mastermind.activities.playing import codes_drawn, dealing_1234, place

CODE = "blue, yellow, green, orange"


@pytest.fixture
def reader():
    return Reader(Crack(dealing_1234()))


def test_the_page_is_the_same_whatever_the_code(reader):
    other = Reader(Crack(ScriptedChance([6, 5, 4, 3])))
    assert other.activity.play.state.secret != reader.activity.play.state.secret
    assert other.html == reader.html


def test_a_guess_gets_its_clue_and_the_clue_is_explained(reader):
    reader.click(*place("1122"), "guess")
    assert reader.frame["say"] == "Row 1: blue, blue, yellow, yellow. 1 red, 1 white."
    assert "White: 1 peg has a right colour in the wrong place." in reader.text
    assert CODE not in codes_drawn(reader.html)


def test_a_peg_can_be_taken_out_and_the_next_one_fills_its_hole(reader):
    reader.click(*place("1564"), "hole 2", "hole 1", "peg 2", "peg 3", "guess")
    assert "Cracked in 1 row!" in reader.text
    assert codes_drawn(reader.html) == [CODE, CODE]


def test_a_short_row_is_refused_with_its_rule_and_kept(reader):
    reader.click(*place("123"), "guess")
    assert reader.refusal.rule == "mastermind.guess.row"
    assert "Cracked" in reader.click("peg 4", "guess").text


def test_a_full_box_shows_the_code_and_offers_a_new_one(reader):
    for _ in range(numbers.ROWS):
        reader.click(*place("5566"), "guess")
    assert f"The code was {CODE}." in reader.text
    assert codes_drawn(reader.click("again").html) == []


def test_it_resumes_in_the_middle_of_a_row(reader):
    reader.click(*place("1356"), "guess", *place("12"))
    back = Reader(Crack(), saved=reader.saved)
    assert back.html == reader.html
    assert "Cracked in 2 rows!" in back.click(*place("34"), "guess").text


@pytest.mark.parametrize("hand", [[1], [7, 1, 1, 1], [True, 1, 1, 1], "1234", None])
def test_a_save_with_impossible_pegs_is_set_aside(reader, hand):
    saved = {**unseal(reader.click(*place("1356"), "guess").saved), "hand": hand}
    back = Reader(Crack(), saved=seal(saved))
    assert back.frame["unreadable"]
    assert back.activity.view.rows == ()
