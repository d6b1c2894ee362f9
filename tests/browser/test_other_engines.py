"""The main journeys in Firefox and in WebKit, which Safari is built on."""

import contextlib
import json
import time

import pytest

from mixbook.activities.lesson.stage import Stage
from mixbook.book.exercises import lesson
from tests.browser.crack import BOARD, PAGE, ROW
from tests.browser.other_engines import PATIENCE_SECONDS, Firefox, WebKit
from tests.web.hosts import wait_until

ENTER = "\ue007"
# A second click on the same spot within this time is a double click, which boards ignore.
DOUBLE_CLICK_SECONDS = 0.55
SETTLED = """() => [...document.querySelectorAll("section.activity")]
    .every((board) => board.matches("[data-ready]:not([data-waiting], [data-busy])"))"""
# The system's file dialogs are out of a driver's reach, so the page is stopped just before them.
INSTEAD_OF_DIALOGS = """() => {
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => address(window.offered = blob);
    HTMLAnchorElement.prototype.click = function () { window.filename = this.download };
    HTMLInputElement.prototype.click = function () {
        window.picker = this.isConnected ? this : document.body.appendChild(this);
    };
}"""


class Reader:
    def __init__(self, engine, url):
        self.engine, self.url = engine, url
        self._last_click = (None, 0)

    def open(self, page_id):
        self.engine.go(f"{self.url}{page_id}.ipynb?lang=en")
        self.settle()

    def reload(self):
        self.engine.reload()
        self.settle()

    def settle(self):
        wait_until(lambda: self.engine.run(SETTLED), PATIENCE_SECONDS)
        assert self.text(".activity .failure") is None

    def find(self, selector, reading):
        found = f"document.querySelector({json.dumps(selector)})"
        return self.engine.run(f"() => {{ const el = {found}; return el && ({reading}) }}")

    def text(self, selector):
        return self.find(selector, "el.innerText")

    def click(self, selector):
        box = self.find(
            selector,
            """el.closest("details")?.toggleAttribute("open", true),
            el.scrollIntoView({ block: "center" }), el.getBoundingClientRect().toJSON()""",
        )
        assert box, f"no {selector} in {self.text('main .activity')}"
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        last_x, when = self._last_click
        if last_x is not None and abs(x - last_x) < 16:
            time.sleep(max(0, when + DOUBLE_CLICK_SECONDS - time.monotonic()))
        self.engine.click_at(x, y)
        self._last_click = (x, time.monotonic())
        self.settle()

    def act(self, *actions, within=None):
        board = f'[id="{within}"]' if within else "main"
        for action in actions:
            self.click(f'{board} [data-action="{action}"]:enabled')

    def play_until(self, day):
        """Takes whatever the table puts first."""
        for _ in range(30):
            if day in (self.text(".mt-calendar") or ""):
                return
            places = (".mt-dock .primary", ".mt [data-focus]", '.mt [data-action^="move"]')
            self.click(next(place for place in places if self.text(place) is not None))
        pytest.fail(f"{day} does not come: {self.text('.mt')}")


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def reader(request, server, tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield Reader(request.param(stack, tmp_path_factory.mktemp("browser")), server.url)


@pytest.mark.thorough
def test_a_round_of_cracking_outlives_a_reload_and_ends_in_sight(reader):
    reader.open(PAGE)
    board = f'[id="{BOARD}"]'
    colours = "[el, el.querySelector('.primary')].map(e => getComputedStyle(e).backgroundColor)"
    assert reader.find(board, colours) == ["rgb(255, 253, 248)", "rgb(11, 100, 112)"]
    reader.act(*ROW, within=BOARD)
    before = reader.text(f"{board} .activity-body")
    assert "The clue for row 1" in before
    reader.reload()
    assert reader.text(f"{board} .activity-body") == before
    while reader.text(f'{board} [data-action="again"]') is None:
        reader.act("peg 1", "peg 2", "peg 3", "peg 4", "guess", within=BOARD)
    top = reader.find(f"{board} .mm-screen.open", "el.getBoundingClientRect().top")
    assert reader.find(".masthead", "el.offsetHeight") <= top < 400


@pytest.mark.thorough
def test_a_lesson(reader):
    reader.open("mix-story")
    for number, exercise in enumerate(lesson("mix-story").exercises):
        if number:
            reader.act("lesson-next", within="lesson-mix-story")
        stage = Stage(exercise)
        for move in stage.problem.solution:
            for action in stage.clicks_for(move):
                stage.click(action)
                reader.act(action, within="lesson-mix-story")
    assert reader.text(".lesson-outcome .notice.good").startswith("Well done!")


def test_a_day_of_mix_is_resumed_downloaded_and_opened_again(reader, tmp_path):
    reader.open("mix-game")
    reader.act("start")
    reader.play_until("Day 2 ")
    supplies = reader.text(".mt-head")
    reader.reload()
    assert reader.text(".mt-head") == supplies

    reader.engine.run(INSTEAD_OF_DIALOGS)
    reader.click('[data-client="download"]')
    file = tmp_path / wait_until(lambda: reader.engine.run("() => window.filename"))
    file.write_text(reader.engine.run("() => offered.text()"), "utf-8")
    reader.engine.run("() => localStorage.clear()")
    reader.reload()
    assert reader.text(".mt-head") is None

    reader.engine.run(INSTEAD_OF_DIALOGS)
    reader.click('[data-client="upload"]')
    reader.engine.choose_file("() => window.picker", file)
    assert wait_until(lambda: reader.text(".mt-head")) == supplies


def test_a_search(reader):
    reader.open("glossary")
    reader.click(".search-box [name=q]")
    reader.engine.type(f"second temple{ENTER}")
    assert "temple" in wait_until(lambda: reader.text(".results .rule h3")).lower()
