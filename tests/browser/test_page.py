import pytest

from tests.browser.crack import BOARD, PAGE, ROW, drawing, hand
from tests.browser.tabs import PHONE
from tests.web.hosts import wait_until

LAYOUT = "() => [...document.querySelectorAll('main > *')].map(e => [e.offsetTop, e.offsetHeight])"


def test_early_clicks_are_answered_and_nothing_jumps_when_the_kernel_arrives(visit):
    visitor = visit(width=PHONE)
    held = []
    visitor.context.route_web_socket("**/channels", held.append)
    tab = visitor.open(PAGE, wait=False)
    before = tab.page.evaluate(LAYOUT)
    for action in ("peg 4", "peg 2"):
        tab.button(action, BOARD).click()
    tab.page.get_by_text("Setting up the table…").wait_for()
    held[0].connect_to_server()
    tab.settle()
    assert hand(tab) == [4, 2]
    assert tab.page.evaluate(LAYOUT) == before
    assert tab.page.locator("#connection").inner_text() == ""


def test_only_an_open_page_with_a_game_has_a_kernel(visit, server):
    wait_until(lambda: not server.kernels())
    tab = visit().open(PAGE)
    assert len(server.kernels()) == 1
    tab.go("glossary")
    wait_until(lambda: not server.kernels())
    tab.page.go_back(wait_until="commit")
    tab.settle().click("peg 1", within=BOARD)
    assert hand(tab) == [1]
    tab.page.close()
    wait_until(lambda: not server.kernels())


def test_a_language_switch_keeps_the_game_the_place_and_the_choice(visit):
    tab = visit(width=PHONE).open(PAGE, "en").click(*ROW, "peg 5", within=BOARD)
    english, title = drawing(tab), tab.page.title()
    tab.page.locator(".to-rulebook").click()
    last_rule = tab.page.locator(".rule").nth(-3)
    last_rule.evaluate("rule => scrollBy(0, rule.getBoundingClientRect().top - 40)")
    place = last_rule.bounding_box()["y"]

    tab.switch_language("de")
    assert last_rule.bounding_box()["y"] == pytest.approx(place, abs=2)
    assert tab.page.url.endswith("?lang=de#rulebook")
    assert tab.page.evaluate("document.activeElement.matches('.languages > summary')")
    assert tab.page.title() != title
    assert drawing(tab) != english
    assert tab.board(BOARD).get_attribute("lang") == "de"

    assert drawing(tab.switch_language("en")) == english
    tab.switch_language("nb").click("peg 6", within=BOARD)
    assert hand(tab) == [5, 6]
    assert tab.go(PAGE, wait=False).page.locator("html").get_attribute("lang") == "nb"


def test_side_by_side_stays_on_across_languages_and_pages(visit):
    tab = visit().open(PAGE, "en")
    tab.page.locator(".to-rulebook").click()
    retelling = tab.page.locator(".retelling [lang]").first
    assert not retelling.is_visible()
    tab.page.locator("#parallel").check()
    assert retelling.is_visible()
    assert retelling.get_attribute("lang") == "de"
    tab.switch_language("de")
    assert retelling.is_visible()
    tab.go("mix-setup").page.locator(".to-rulebook").click()
    assert retelling.is_visible()
    assert retelling.get_attribute("lang") == "nb"


def test_a_double_click_makes_one_move_and_the_keyboard_keeps_its_place(visit):
    tab = visit().open(PAGE).click(*ROW[:-1], within=BOARD)
    tab.button("guess", BOARD).dblclick(delay=60)
    tab.settle()
    # A second "guess" would have been refused for its empty row.
    assert tab.board(BOARD).locator(".refusal").inner_text() == ""
    assert hand(tab) == []

    tab.press("peg 3", within=BOARD)
    assert tab.page.evaluate("document.activeElement.dataset.action") == "peg 3"
    assert tab.board(BOARD).locator(".voice").text_content() != ""


def test_a_double_tap_and_a_held_key_make_one_move(visit):
    tab = visit(width=PHONE, has_touch=True).open(PAGE).click(*ROW[:-1], within=BOARD)
    # As in Safari, where each tap is a first click.
    tab.button("guess", BOARD).evaluate("""async (button) => {
        const tap = { bubbles: true, detail: 1, pointerType: "touch" };
        const clicks = [new PointerEvent("click", tap), new PointerEvent("click", tap)];
        for (const click of clicks) {
            button.dispatchEvent(new PointerEvent("pointerdown", tap));
            button.dispatchEvent(click);
            while (button.closest("[data-waiting]")) await new Promise(requestAnimationFrame);
        }
    }""")
    assert tab.board(BOARD).locator(".refusal").inner_text() == ""
    assert hand(tab) == []

    tab.button("peg 3", BOARD).focus()
    for _ in range(3):
        tab.page.keyboard.down("Enter")
        tab.settle()
    assert hand(tab) == [3]


def test_the_text_reads_without_javascript(visit):
    tab = visit(java_script_enabled=False).open(PAGE, "en", wait=False)
    assert "the games need JavaScript" in tab.text()
    tab.page.locator(".languages > summary").click()
    tab.page.locator('a[data-language="nb"]').click()
    assert tab.page.locator("html").get_attribute("lang") == "nb"


def test_the_missing_page_is_accessible(visit):
    visitor = visit(width=PHONE)
    tab = visitor.open("no/such", "de")
    visitor.forgive("404")
    assert tab.axe() == []
    assert tab.overflow() == 0
