"""Readers leave the intended line: they go Back, lose the connection and open a second tab."""

import pytest

from mixbook.activities.envelope import unseal
from tests.browser.crack import BOARD, PAGE, drawing, hand
from tests.browser.tabs import PHONE
from tests.games.mastermind.activities.playing import place, pull
from tests.web.hosts import wait_until

MATCH = "play-mastermind.match"
# What is in the board at the instant that the browser brings the page back.
WATCH_RETURN = """addEventListener("pageshow", ({ persisted }) => {
    window.returned = persisted && document.querySelector('.activity[id^="play-"]').innerHTML;
})"""
IN_SIGHT = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def go_back(tab):
    """Playwright's own go_back waits for a load, which a kept page does not have."""
    tab.page.evaluate("history.back()")

    def returned():
        try:
            return tab.page.evaluate("window.returned")
        except Exception:
            return None

    return wait_until(returned)


def leave(tab):
    with tab.page.expect_navigation():
        tab.page.evaluate("location.assign('glossary.ipynb')")


def cut_the_line(tab, server):
    for kernel in server.kernels():
        kernel.kill()
    tab.page.locator('html[data-connection="lost"]').wait_for(state="attached")


def assert_outlives_a_reload(tab):
    boards = tab.page.locator(".activity-body")
    before = boards.all_inner_texts()
    tab.reload()
    assert boards.all_inner_texts() == before


@pytest.fixture
def visitor(visit):
    visitor = visit(width=PHONE)
    visitor.context.add_init_script(WATCH_RETURN)
    return visitor


def codemaker(visitor):
    tab = visitor.open("mastermind-match", "en")
    return tab.click("opponent friend", "start", "here", *place("1234"), within=MATCH)


def test_back_never_shows_the_code_to_the_codebreaker(visitor):
    tab = codemaker(visitor)
    leave(tab)
    returned = go_back(tab)
    assert "mm-peg " not in returned
    assert "orange" not in returned
    assert "Pass the device to Player 2" in tab.settle().text(MATCH)
    assert tab.click("here", within=MATCH).board(MATCH).locator(".mm-screen .mm-peg").count() == 4


def test_back_never_shows_the_other_hand(visitor):
    tab = visitor.open("mix-game", "en").click("opponent friend", "start", "here")
    card = tab.page.locator('[data-action^="move keep"]').first.get_attribute("data-action")
    leave(tab)
    assert card.split()[-1] not in go_back(tab)
    assert card in tab.settle().click("here").actions()


def test_a_link_within_the_page_puts_the_code_away_too(visitor):
    tab = codemaker(visitor)
    tab.board(MATCH).locator("summary").click()
    tab.board(MATCH).locator('a[href^="mastermind-match"]').first.click()
    assert tab.board(MATCH).locator(".mm-peg").count() == 0
    assert "here" in tab.settle().actions(MATCH)


def test_back_shows_the_latest_position_and_blames_no_other_tab(visitor):
    tab = visitor.open(PAGE).click("peg 1", within=BOARD)
    leave(tab)
    latest = drawing(visitor.open(PAGE).click("peg 2", within=BOARD))
    tab.page.bring_to_front()
    go_back(tab)
    assert drawing(tab.settle()) == latest
    assert hand(tab.click("peg 3", within=BOARD)) == [1, 2, 3]
    assert "Another tab" not in tab.text(BOARD)


def test_an_answer_that_was_entered_before_the_line_was_cut_is_judged_right(visitor, server):
    tab = visitor.open("mastermind-clues", "en", exercise="mastermind.pull-both")
    tab.click(*pull((1, 2)))
    cut_the_line(tab, server)
    assert "Well done!" in tab.click("answer").text()


def test_a_sandbox_keeps_its_dice_and_the_card_in_hand(visitor, server):
    board = "play-mix.sandbox.work"
    tab = visitor.open("mix-work", "en").click("move roll", within=board)
    assert_outlives_a_reload(tab)

    board = "play-mix.sandbox.crypt"
    tab.go("mix-crypt", "en").click("table-card tripwire", within=board)
    cut_the_line(tab, server)
    tab.click("move place tripwire 0", within=board)
    assert tab.board(board).locator(".refusal").inner_text() == ""
    saved = unseal(tab.page.evaluate("localStorage['mixbook:mix.sandbox.crypt']"))
    assert saved["turns"] == [["place tripwire 0", []]]


def test_a_tap_on_a_private_screen_that_is_lost_with_the_line_is_refused_aloud(visitor, server):
    tab = codemaker(visitor)
    cut_the_line(tab, server)
    assert "That tap was not counted" in tab.click("code", within=MATCH).text(MATCH)
    assert "Pass the device to Player 1" in tab.click("here", "code", within=MATCH).text(MATCH)


def test_the_second_tab_notice_stays_on_a_phones_screen(visitor):
    first = visitor.open("mix-first-game", "en")
    visitor.open("mix-first-game", "en").click("move keep moss-witch", "move keep misty-barrow")
    first.page.bring_to_front()
    first.click("move keep moss-witch")
    first.page.locator(".game-menu").scroll_into_view_if_needed()
    assert first.page.locator('[data-client="take-theirs"]').evaluate(IN_SIGHT)


def test_a_link_to_an_exercise_does_not_pull_the_reader_back(visitor):
    tab = visitor.open("mastermind-clues", "en", exercise="mastermind.pull-both")
    tab.step("mastermind.pull-red")
    assert "exercise=" not in tab.page.url
    assert_outlives_a_reload(tab)


def test_the_explorers_question_is_in_the_address(visitor):
    tab = visitor.open("explorer", "en")
    tab.page.locator("main [name=question]").fill("price of a pickaxe & a club")
    tab.click("ask")
    assert "q=price+of+a+pickaxe+%26+a+club" in tab.page.url
    assert_outlives_a_reload(tab)
    assert "q=" not in tab.click("browse").page.url


def test_the_spoken_status_does_not_stay_in_the_old_language(visitor):
    tab = visitor.open(PAGE, "en").click("peg 1", within=BOARD)
    status = tab.board(BOARD).locator("[role=status]")
    assert "blue" in status.text_content()
    tab.switch_language("de")
    assert "blue" not in status.text_content()


def test_the_browser_is_asked_to_keep_the_saves_and_the_reader_is_told(visitor):
    visitor.context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => !(window.asked = true)"
    )
    tab = visitor.open("mastermind-match", "en").click("start", within=MATCH)
    assert tab.page.evaluate("window.asked")
    assert "Safari may delete it" in tab.text(MATCH)
