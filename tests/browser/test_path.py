"""A chapter one step at a time, on a phone."""

import pytest

from mixbook.activities.envelope import seal
from mixbook.activities.lesson.stage import Stage
from mixbook.book.exercises import exercise
from mixbook.book.outline import steps_of
from mixbook.book.pages import all_pages
from tests.sampling import sample

SCREEN = {"width": 390, "height": 720}
CHAPTERS = [page for page in all_pages() if steps_of(page)]
IN_REACH = """() => [...document.querySelectorAll(`.path-board :is(input,
    button[data-action]:not([data-action^=lesson-], [data-action^=table-log]))`,
)].some((control) => {
    const { left, top, width, height, bottom } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return !control.disabled && bottom <= innerHeight && control.contains(hit);
})"""
IN_SIGHT = "(one) => document.querySelector(one).getBoundingClientRect().bottom <= innerHeight"


def shown(tab):
    """The step on the screen, and the exercise on its board."""
    step = tab.page.locator(".step:visible")
    board = tab.page.locator(".path-board:visible .lesson")
    on_board = board.get_attribute("data-exercise") if board.count() else None
    return step.get_attribute("id"), on_board


def solve(tab, exercise_id):
    stage = Stage(exercise(exercise_id))
    for move in stage.problem.solution:
        for action in stage.clicks_for(move):
            stage.click(action)
            tab.click(action)


def test_every_chapter_has_a_control_on_the_first_screen(visit):
    tab = visit(viewport=SCREEN).blank_tab()
    chapters = sample(CHAPTERS, one_in=3)
    assert [page for page in chapters if not tab.go(page, "de").page.evaluate(IN_REACH)] == []


def test_one_button_leads_along_the_short_path_into_a_match(visit):
    tab = visit(viewport=SCREEN).open("mastermind-box", "nb")
    tab.page.locator(".onward:visible").click()
    for name in ("set-code", "pull-red", "pull-white"):
        tab.page.locator(f"#step-{name}:visible").wait_for()
        solve(tab.settle(), f"mastermind.{name}")
        assert tab.page.get_by_text("Videre", exact=True).locator("visible=true").count() == 1
        tab.button("lesson-next").click()
    tab.page.wait_for_url("**/mastermind-match.ipynb*")
    assert "start" in tab.settle().actions()
    assert tab.page.locator(".path-steps summary").inner_text() == "Steg 5 av 5"
    assert tab.page.locator('.step-foot:visible a[href$="#lesson-ready-mastermind"]').is_visible()
    tab.click("start")
    tab.page.wait_for_function(IN_SIGHT, arg='[data-board$=match] [data-action="guess"]')


@pytest.mark.parametrize(
    ("page", "control"), [("mix-scenarios", ".mt-hand .btn"), ("mix-first-game", ".mt-over .btn")]
)
def test_a_page_that_is_a_game_opens_on_its_first_decision(visit, page, control):
    tab = visit(viewport=SCREEN).open(page, "de")
    assert tab.page.evaluate(IN_SIGHT, control)
    tab.page.evaluate("location.hash = document.querySelector('.activity').id")
    assert tab.page.evaluate("new Promise((then) => setTimeout(() => then(scrollY), 300))") == 0


def test_the_reader_jumps_goes_back_and_returns_to_where_he_stopped(visit):
    tab = visit(viewport=SCREEN).open("mix-work", "en")
    assert shown(tab) == ("step-halve", "mix.halve")
    tab.page.locator(".path-steps summary").click()
    tab.page.locator('.path-sheet a[href="#step-whole-day"]').click()
    tab.settle().click("move job 1 village")
    there = tab.page.locator(".lesson").inner_text()
    assert tab.go("mix-work").page.locator(".lesson").inner_text() == there
    assert shown(tab.switch_language("de")) == ("step-whole-day", "mix.whole-day")
    tab.step("mix.bonus").page.go_back(wait_until="commit")
    tab.page.locator("#step-whole-day:visible").wait_for()
    assert shown(tab.settle()) == ("step-whole-day", "mix.whole-day")


def test_a_released_save_keeps_its_place_and_its_solved_exercises(visit):
    save = seal({"version": 1, "solved": ["mix.colours"], "current": "mix.bonus"})
    tab = visit(viewport=SCREEN).open("glossary")
    tab.page.evaluate("save => localStorage.setItem('mixbook:lesson:mix-work', save)", save)
    tab.go("mix-work")
    assert shown(tab) == ("step-bonus", "mix.bonus")
    assert tab.page.locator(".path-sheet .solved").get_attribute("href") == "#step-colours"


@pytest.mark.parametrize("way", ["switch", "link", "print", "no script"])
def test_the_rulebook_is_what_is_linked_printed_and_read_without_a_script(visit, way):
    visitor = visit(viewport=SCREEN, java_script_enabled=way != "no script")
    tab = visitor.blank_tab()
    tab.page.goto(f"{visitor.url}mix-work.ipynb" + ("#mix.work.halve" if way == "link" else ""))
    rule = tab.page.locator('[id="mix.work.halve"]')
    if way == "switch":
        assert not rule.is_visible()
        tab.settle().page.locator(".to-rulebook").click()
    elif way == "print":
        tab.page.emulate_media(media="print")
    assert rule.is_visible()
    assert tab.page.locator(".step:visible, .path-board:visible").count() == 0
    if way == "link":
        assert 0 < tab.settle().page.locator('[id="mix.work.halve"]').bounding_box()["y"] < 200
        rule.locator(".rule-try").click()
        tab.page.locator("#step-halve:visible").wait_for()
