import htpy
import pytest

from mixbook.activities.envelope import seal
from mixbook.games.mastermind.activities.referee import Referee
from mixbook.i18n import translator
from mixbook.render.plain import plain_text
from tests.activities.driver import Reader
from tests.games.mastermind.activities.playing import codes_drawn, place, pull


def typing(*rows, reader=None):
    reader = reader or Reader(Referee())
    for row in rows:
        field = reader.html.rpartition('name="')[2].partition('"')[0]
        reader.click("type", **{field: row})
    return reader


def test_rows_can_be_clicked_or_typed_in_any_language():
    clicked = Reader(Referee()).click(*place("1234"), *pull((1, 2)), "add")
    assert "72 codes fit all the clues." in clicked.text
    for text in ("1 2 3 4 = 1 2", "blau, gelb, grün, orange: 1/2", "blå gul grønn oransje=1,2"):
        assert typing(text).activity.board == clicked.activity.board


def test_it_names_the_row_that_spoils_the_board_and_mends_it():
    reader = typing("1234=2,1", "1326=0,3", "2531=1,3", "3456=2,0")
    assert [action for action in reader.offered if action.startswith("mend")] == ["mend 1 1 2"]
    assert "1 code fits" in reader.click("mend 1 1 2").text
    assert "green, yellow, purple, blue" in codes_drawn(reader.html)


def test_two_wrong_rows_are_beyond_one_correction():
    reader = typing("1111=0,0", "1111=1,0", "2222=0,0", "2222=1,0")
    assert "At least two answers are wrong." in reader.text
    assert "codes fit" in reader.click("edit 4", "remove 4", "edit 1", "remove 1").text


def test_the_secret_gives_the_right_answers_and_a_diagnosis():
    reader = typing("1122=1,3").click(*place("1234"), "secret")
    assert "Row 1 shows 1 red, 3 white, but should show 1 red, 1 white." in reader.text
    assert "counted a repeated colour twice" in reader.text
    typing("4321", reader=reader.click("mend 1 1 1"))
    assert list(map(str, reader.activity.board.rows)) == ["1122=1,1", "4321=0,4"]
    assert "Every clue is right" in reader.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1234=3,1", "3 red and 1 white is impossible"),
        ("123=1,0", "4 in all, not 3"),
        ("<i>teal</i> 2 3 4=1,0", "is not a peg colour"),
        ("", "Write the pegs"),
    ],
)
def test_a_bad_row_names_its_cause_and_loses_nothing(text, cause):
    reader = typing("1234=1,2", text)
    assert cause in reader.text
    assert len(reader.activity.board.rows) == 1


def test_a_box_too_small_for_the_rows_is_refused():
    reader = typing("1236=1,2").click("colours 5")
    assert "Row 1: Colour 6 (pink) is not in this game." in reader.text
    assert reader.activity.board.settings.colours == 6


def test_the_board_comes_back_after_a_reload():
    reader = Reader(Referee()).click("colours 10", "pegs 5", *place([10, 1, 2, 3, 4]), "secret")
    typing("10 1 10 9 8 = 2,0", reader=reader)
    assert Reader(Referee(), saved=reader.saved).activity.board == reader.activity.board


def rows_of(reader):
    return list(map(str, reader.activity.board.rows))


def test_a_row_is_changed_by_tapping_or_typing_while_the_next_one_waits():
    reader = typing("1234=1,2", "1122 1 red").click("peg 6", "white 1")
    reader.click("edit 1", "hole 3", "peg 5", "red 2", "add")
    assert rows_of(reader) == ["1235=2,2", "1122=1,0"]
    assert reader.frame["say"].startswith("Row 1")
    typing("3344 2 white", reader=reader.click("edit 2"))
    reader.click("peg 5", "peg 4", "peg 3", "add")
    assert rows_of(reader) == ["1235=2,2", "3344=0,2", "6543=0,1"]


def test_a_forgotten_row_is_inserted():
    reader = typing("1234=1,2", "1122=1,0").click("edit 2", "insert 2", *place("3456"), "add")
    typing("6655 1 white", reader=reader.click("edit 1", "insert 1"))
    assert rows_of(reader) == ["6655=0,1", "1234=1,2", "3456=0,0", "1122=1,0"]


def test_a_refused_change_stays_open_and_a_cancelled_one_leaves_no_trace():
    reader = typing("1234=1,2", "1122=1,0")
    before = reader.html
    reader.click("edit 1", "red 3", "add")
    assert "3 red and 2 white is impossible" in reader.text
    assert "Save row 1" in reader.text
    assert "edit 2" not in reader.offered
    assert reader.click("cancel").html == before


def test_a_wrong_clue_links_the_rule_on_wrong_clues():
    link = "#mastermind.house.wrong-answer"
    assert link not in typing("1111=1,0").html
    assert link in typing("1111=1,0", "1111=0,0").html
    assert link in typing("1111=1,0").click(*place("2345"), "secret").html


def test_a_reload_draws_the_same_after_every_tap():
    reader = typing("1122=1,1")
    turn = next(action for action in reader.offered if action.startswith("page"))
    taps = [turn, "peg 3", "hole 2", "white 2", "edit 1", "hole 1", "red 0", "insert 1", "peg 2"]
    for tap in [*taps, "cancel", "edit 1", "remove 1", "pegs 5"]:
        assert reader.click(tap).html == Reader(Referee(), saved=reader.saved).html


FIRST_SAVE = {"version": 1, "settings": {"colours": 7}, "rows": ["1127=1,0"], "secret": "1345"}


def test_a_save_of_the_board_alone_still_opens():
    assert "Every clue is right" in Reader(Referee(), saved=seal(FIRST_SAVE)).text


@pytest.mark.parametrize(
    "damage", [{"opening": {"row": 2}}, {"page": -1}, {"page": 9999}, {"hand": {"cursor": 4}}]
)
def test_a_damaged_save_is_set_aside(damage):
    reader = Reader(Referee(), saved=seal(FIRST_SAVE | damage))
    assert reader.frame["unreadable"]
    assert not rows_of(reader)


def test_the_still_shows_a_correction():
    assert "Row 1 could be\n1 red, 2 white" in plain_text(
        str(htpy.div[Referee().still(translator())])
    )
