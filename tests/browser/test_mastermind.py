"""Mastermind as a newcomer plays it. The tests learn no code but from the page's clues."""

import re

import pytest

from mixbook.games.mastermind.codes import Variant
from mixbook.games.mastermind.deduction import fitting
from mixbook.games.mastermind.scoring import Answer, Row, score
from mixbook.games.mastermind.ui.colours import COLOURS, code_names
from mixbook.i18n import translator
from tests.browser.tabs import PHONE
from tests.games.mastermind.activities.playing import place, pull

CRACK = "play-mastermind.crack"
MATCH = "play-mastermind.match"
REFEREE = "play-mastermind.referee"
MOST_TABS = 40


def pegs_in(element):
    symbols = [colour.symbol for colour in COLOURS]
    return tuple(symbols.index(s) + 1 for s in element.locator(".mm-peg").all_text_contents())


def clue_in(row):
    return Answer(*map(int, row.locator(".mm-pull").all_text_contents()))


def crack(tab, within, do):
    """Guess codes that fit until one is right. Returns it and all the page showed before."""
    codes, seen, board = Variant().codes(), "", tab.board(within)
    while True:
        guess = codes[0]
        seen += board.inner_html()
        do(*place(guess), "guess")
        row = Row(guess, clue_in(board.locator(".mm-row:not(.empty, .active)").last))
        if row.cracked:
            return guess, seen
        codes = fitting(codes, row)


def by_keyboard(tab, within):
    """Reach each button with Tab or Shift+Tab from wherever the focus is, and press Enter."""

    def do(*actions):
        for action in actions:
            for _ in range(MOST_TABS):
                position = tab.button(action, within).evaluate(
                    "button => document.activeElement.compareDocumentPosition(button)"
                )
                if position == 0:
                    break
                tab.page.keyboard.press("Shift+Tab" if position & 2 else "Tab")
            assert position == 0, f"the keyboard does not reach {action}"
            tab.page.keyboard.press("Enter")
            tab.settle()
            assert tab.board(within).locator(":focus").count() == 1, f"{action} lost the focus"

    return do


def assert_accessible(tab):
    assert tab.axe() == []
    assert tab.small_targets() == []
    assert tab.overflow() <= 0


@pytest.mark.thorough
def test_a_newcomer_cracks_a_code_by_touch_and_learns_from_a_wrong_clue(visit):
    tab = visit(width=PHONE, has_touch=True).open("mastermind-box", "de")

    def tap(*actions):
        for action in actions:
            tab.button(action, CRACK).tap()
            tab.settle()

    code, seen = crack(tab, CRACK, tap)
    assert re.search(r"Mit \d+ Reihen? geknackt!", tab.text(CRACK))
    assert pegs_in(tab.board(CRACK).locator(".mm-screen")) == code
    assert code_names(code, translator("de")) not in seen

    tab.go("mastermind-clues", "de", exercise="mastermind.pull-both")
    tab.click(*pull((2, 1)), "answer")
    assert "Du hast Rot und Weiß vertauscht." in tab.text()
    assert tab.page.locator(".lesson .mm-lines .white").count() == 2
    assert_accessible(tab)
    tab.click("lesson-again")
    code, row = (
        pegs_in(tab.page.locator(f".lesson {part}").first) for part in (".mm-screen", ".mm-row")
    )
    tab.click(*pull(score(code, row)), "answer")
    assert tab.reload().page.locator(".path-sheet .solved").count() == 1


@pytest.mark.thorough
def test_a_match_by_keyboard_alone_never_holds_the_computers_code(visit):
    visitor, frames = visit(dark=True), []

    def listen(socket):
        socket.on("framereceived", lambda frame: frames.append(str(frame)))

    visitor.context.on("page", lambda page: page.on("websocket", listen))
    tab = visitor.open("mastermind-match", "en")
    board, do = tab.board(MATCH), by_keyboard(tab, MATCH)
    tab.button("opponent medium", MATCH).focus()
    frames.clear()
    do("start")
    code, seen = crack(tab, MATCH, do)
    words = code_names(code, translator())
    assert words not in seen
    assert "Cracked in" in next(text for text in frames if words in text)

    do("review 1")
    assert "The figures are exact." in tab.rest().text(MATCH)
    assert_accessible(tab)
    mine = (6, 4, 3, 1)
    do("swap", *place(mine), "code")
    assert_accessible(tab)
    while "answer" in tab.actions(MATCH):
        do(*pull(score(mine, pegs_in(board.locator(".mm-row.active")))), "answer")
    do("reveal")
    assert re.search(r"(wins?|draw), \d+ to \d+", tab.text(MATCH))


@pytest.mark.thorough
def test_two_players_share_a_phone_with_the_largest_box_and_call_the_referee(visit):
    tab = visit(width=PHONE).open("mastermind-match", "de")
    board, code = tab.board(MATCH), (10, 9, 8, 7, 6)
    board.locator("summary").click()
    board.locator("select[name=rounds]").select_option("4")
    tab.settle().click("colours 10", "pegs 5", "opponent friend", "start", "here", within=MATCH)
    tab.click(*place(code), "code", "here", *place(range(1, 6)), "hint", "codes", within=MATCH)
    assert "Runde 1 von 4" in tab.text(MATCH)
    assert_accessible(tab)
    tab.click("guess", within=MATCH)
    assert board.locator(".mm-peg").count() == 0
    tab.click("here", within=MATCH)
    assert pegs_in(board.locator(".mm-screen")) == code
    assert tab.reload().board(MATCH).locator(".mm-peg").count() == 0

    tab.go("mastermind-coach", "nb")
    field = tab.board(REFEREE).locator("input")
    for row in ("blå gul grønn oransje = 2 1", "1326=0,3", "2531=1,3", "3456=2,0"):
        field.press_sequentially(row)
        field.press("Enter")
        tab.settle()
    assert_accessible(tab)
    assert "1 kode passer" in tab.click("mend 1 1 2", within=REFEREE).text(REFEREE)


def test_a_typed_row_is_changed_in_three_taps_across_a_reload(visit):
    tab = visit(width=PHONE).open("mastermind-coach", "de")
    field = tab.board(REFEREE).locator("input[type=text]")
    for row in ("1111 1 rot", "1111 nichts"):
        field.fill(row)
        field.press("Enter")
        tab.settle()
    assert tab.board(REFEREE).locator("a[href$='wrong-answer']").is_visible()
    tab.click("edit 2", "red 1", within=REFEREE).reload()
    assert_accessible(tab)
    assert "240 Codes" in tab.click("add", within=REFEREE).text(REFEREE)


def test_a_refusal_leaves_the_field_to_correct_in_sight(visit):
    tab = visit(width=PHONE).open("mastermind-coach", "de")
    field = tab.board(REFEREE).locator("input[type=text]")
    field.fill("3456=3,1")
    field.evaluate("input => input.scrollIntoView({ block: 'end' })")
    field.press("Enter")
    notice = tab.settle().board(REFEREE).locator(".refusal .notice").bounding_box()
    box = field.bounding_box()
    assert 0 < box["y"] + box["height"] <= notice["y"]
