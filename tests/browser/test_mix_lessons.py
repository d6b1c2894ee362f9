"""MIX's mini-games, played by clicking on a phone."""

import re

from mixbook.activities.lesson.stage import Stage
from mixbook.book.exercises import exercise, lesson
from mixbook.book.rules import rule
from mixbook.i18n import translator
from tests.browser.tabs import PHONE

WORK = "lesson-mix-work"


def dice(tab, within):
    rolled = tab.board(within).locator(".mt-roll .mx-die")
    return rolled.evaluate_all("all => all.map(die => die.getAttribute('aria-label'))")


def test_a_day_of_work_is_played_by_clicking(visit):
    tab = visit(width=PHONE).open("mix-work", "en", exercise="mix.whole-day")
    tab.click("move job 1 village", "move job 3 build", "move roll", within=WORK)
    rolled = [re.findall(r"white|green|blue|\d", label.lower()) for label in dice(tab, WORK)]
    assert rolled == [["white", "3"], ["green", "6"], ["blue", "1"]]

    tab.click("move reroll 3", within=WORK)
    assert "5" in dice(tab, WORK)[2]
    for halved in ("1 prisoner", "3 resources", "2 building points"):
        assert tab.board(WORK).locator(".mt-places").get_by_label(halved).is_visible()

    tab.click("move collect", within=WORK)
    assert tab.board(WORK).locator(".mt-head").get_by_label("10 resources").is_visible()
    assert "Well done!" in tab.text(WORK)


def test_a_refusal_is_in_german_and_leads_to_its_rule(visit):
    tab = visit(width=PHONE, dark=True).open("mix-work", "de", exercise="mix.only-once")
    before = dice(tab, WORK)
    tab.click("move reroll 2", within=WORK)
    assert dice(tab, WORK) == before

    stage, t = Stage(exercise("mix.only-once")), translator("de")
    stage.click("move reroll 2")
    notice = tab.board(WORK).locator(".notice.bad")
    assert stage.diagnosis(t) != stage.diagnosis(translator())
    assert stage.diagnosis(t) in notice.inner_text()
    assert (tab.overflow(), tab.axe()) == (0, [])

    notice.get_by_role("link", name=rule("mix.work.shovel").title(t)).click()
    tab.page.wait_for_url(re.compile(r"lang=de#mix\.work\.shovel$"))
    assert "Spaten" in tab.text("mix.work.shovel")


def test_a_newcomer_plays_the_first_lesson_with_the_keyboard_alone(visit):
    tab, within = visit(width=PHONE).open("mix-story", "de"), "lesson-mix-story"
    for number, current in enumerate(lesson("mix-story").exercises):
        if number:
            tab.press("lesson-next", within=within)
        stage = Stage(current)
        for move in stage.problem.solution:
            for action in stage.clicks_for(move):
                stage.click(action)
                tab.press(action, within=within)
                assert tab.overflow() == 0
    tab.button("lesson-next").press("Enter")
    tab.page.wait_for_url("**/mix-setup.ipynb*")


def test_a_refusal_leaves_the_roll_button_free_and_can_be_put_away(visit):
    tab, story = visit(width=PHONE).open("mix-story", "en"), "lesson-mix-story"
    tab.button("move roll").evaluate("roll => roll.scrollIntoView({ block: 'end' })")
    tab.click("move job 1 village", within=story)
    notice = tab.board(story).locator(".notice.bad")
    roll = tab.button("move roll").bounding_box()
    assert 0 < roll["y"] < roll["y"] + roll["height"] < notice.bounding_box()["y"]

    tab.click("lesson-dismiss", within=story)
    assert notice.count() == 0
    assert "move roll" in tab.actions(story)
