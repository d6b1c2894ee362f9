"""On a phone, what a tap brings is on the screen, and nothing pinned hides the next control."""

import random

import pytest

from mixbook.activities.lesson.stage import Stage
from mixbook.book.exercises import all_lessons
from mixbook.book.outline import Block, blocks_of, page_with
from mixbook.plugins import plugins
from tests.browser.crack import BOARD, PAGE, ROW
from tests.sampling import sample

LESSONS = {lesson.name: lesson for game in plugins() for lesson in all_lessons(game)}
SANDBOXES = {
    block.name: block
    for lesson in LESSONS
    for block in blocks_of(page_with(Block("lesson", lesson)))
    if ".sandbox." in block.name
}
SANDBOX_TAPS = 14

# What stands between the reader and one point of an element: nothing, an edge or a pinned thing.
_OBSTACLE = """(el, y) => {
    const { left, width } = el.getBoundingClientRect();
    if (y < 0 || y >= innerHeight) return "off the screen";
    const pinned = document.elementFromPoint(left + width / 2, y)
        ?.closest(".masthead, .mt-dock, .refusal, .lesson-outcome");
    return pinned && !pinned.contains(el) ? `under ${pinned.className}` : "";
}"""
HIDING_THE_MIDDLE = f"""el => {{
    const {{ top, height }} = el.getBoundingClientRect();
    return ({_OBSTACLE})(el, top + height / 2);
}}"""
# New text must be seen from its start. It may run on below only if it fills the screen.
HIDDEN_NEWS = f"""board => {{
    window.told ??= new WeakMap();
    const news = [...board.querySelectorAll(`.lesson-task, .lesson-hints li, .mt-caption, .mt-roll,
        :is(.refusal, .lesson-outcome, .mm-beside) .notice, .mm-screen.open`)]
        .filter((el) => el.innerText.trim() && told.get(el) !== el.innerText);
    for (const el of news) told.set(el, el.innerText);
    const start = Math.min(...news.map((el) => (el.closest(".mt-scene") ?? el))
        .map((el) => el.getBoundingClientRect().top));
    return news.flatMap((el) => {{
        const {{ top, bottom }} = el.getBoundingClientRect();
        const runsOn = start < 150 && top > 50 && !el.matches(".notice");
        const obstacle = ({_OBSTACLE})(el, top + 6) || ({_OBSTACLE})(el, bottom - 6);
        return obstacle && !runsOn ? [`${{el.className || el.tagName}} is ${{obstacle}}`] : [];
    }});
}}"""


class Thumb:
    """Scrolls only when it has to, and then no further than to the control."""

    def __init__(self, tab, within):
        self.tab, self.within = tab, within
        self.faults = []
        tab.board(within).evaluate("board => board.scrollIntoView()")
        tab.board(within).evaluate(HIDDEN_NEWS)

    def tap(self, action, *, needed=True):
        button = self.tab.button(action, self.within)
        if obstacle := button.evaluate(HIDING_THE_MIDDLE):
            if needed and obstacle.startswith("under") and "masthead" not in obstacle:
                self.note(f"{action} is {obstacle}")
            button.evaluate("button => button.scrollIntoView({ block: 'nearest' })")
        if button.evaluate(HIDING_THE_MIDDLE):
            button.evaluate("button => button.scrollIntoView({ block: 'center' })")
        # Playwright's own click would scroll.
        button.dispatch_event("click")
        self.tab.settle()
        for fault in self.tab.board(self.within).evaluate(HIDDEN_NEWS):
            # Whoever turns a sandbox's knobs should stay with them.
            if not action.startswith("vary"):
                self.note(f"after {action}, {fault}")
        refused = self.tab.board(self.within).locator(".notice-foot").count()
        still_there = refused and action in self.tab.actions(self.within)
        if still_there and (obstacle := button.evaluate(HIDING_THE_MIDDLE)):
            self.note(f"refused, {action} is {obstacle}")

    def note(self, fault):
        heading = self.tab.board(self.within).locator("h3").all_inner_texts()[:1]
        self.faults.append(f"{heading}: {fault}")


@pytest.fixture
def phone(visit):
    return visit(viewport={"width": 360, "height": 720})


@pytest.mark.parametrize("name", sample(LESSONS, one_in=6))
def test_every_exercise(phone, name):
    block = Block("lesson", name)
    thumb = Thumb(phone.open(page_with(block), "de"), block.anchor)
    for number, exercise in enumerate(LESSONS[name].exercises):
        thumb.tab.step(exercise.id).board(block.anchor).evaluate(HIDDEN_NEWS)
        if not number and exercise.hints:
            thumb.tap("lesson-hint", needed=False)
        stage = Stage(exercise)
        for move in stage.problem.solution:
            for action in stage.clicks_for(move):
                stage.click(action)
                thumb.tap(action)
    assert thumb.faults == []


@pytest.mark.parametrize("name", sample(SANDBOXES, one_in=5))
def test_every_sandbox(phone, name):
    block, chance = SANDBOXES[name], random.Random(name)
    tab = phone.open(page_with(block), "de", seed="1")
    thumb = Thumb(tab, block.anchor)
    if "odds" in tab.actions(block.anchor):
        thumb.tap("odds", needed=False)
        odds = (
            tab.board(block.anchor).locator(".sandbox-insight :is(caption, p), .settler-odds").first
        )
        assert odds.evaluate(HIDING_THE_MIDDLE) == ""
    for _ in range(SANDBOX_TAPS):
        offered = tab.actions(block.anchor)
        moves = [action for action in offered if action.startswith("move ")]
        thumb.tap(
            chance.choice(moves if moves and chance.random() < 0.7 else offered), needed=False
        )
    assert thumb.faults == []


def test_a_refusal_does_not_cover_the_row_that_it_is_about(phone):
    thumb = Thumb(phone.open("mix-story", "de"), "lesson-mix-story")
    thumb.tab.button("move job 1 village").evaluate("el => el.scrollIntoView({ block: 'end' })")
    thumb.tap("move job 1 village")
    assert "lesson-dismiss" in thumb.tab.actions()
    assert thumb.faults == []


def test_a_day_of_the_calendar(phone):
    tab, within = phone.open("mix-story", "de"), "play-mix.timeline"
    second = tab.actions(within)[1]
    tab.button(second, within).evaluate("el => el.scrollIntoView({ block: 'end' })")
    tab.click(second, within=within)
    assert tab.page.locator(".timeline-day h3").evaluate(HIDING_THE_MIDDLE) == ""


@pytest.mark.thorough
def test_each_clue_and_the_end_of_a_round(phone):
    tab = phone.open(PAGE, "de")
    thumb, board = Thumb(tab, BOARD), tab.board(BOARD)
    while "again" not in tab.actions(BOARD):
        for action in ROW:
            thumb.tap(action)
        for shown in (".mm-row:has([data-steps])", ".mm-beside :is(.caption, .primary)"):
            assert board.locator(shown).last.evaluate(HIDING_THE_MIDDLE) == ""
        for hole in board.locator(".mm-row button").all():
            assert hole.evaluate(HIDING_THE_MIDDLE) == ""
    thumb.tap("again")
    assert tab.button("peg 1", BOARD).evaluate(HIDING_THE_MIDDLE) == ""
    assert thumb.faults == []
