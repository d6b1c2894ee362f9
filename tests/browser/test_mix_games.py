"""Whole games of MIX by clicking. A twin without a browser gets the same clicks, and so knows
the next move and the secrets."""

import re
from itertools import islice

import pytest

from mixbook.games.mix.activities.guided.activity import GuidedGame
from mixbook.games.mix.state import Phase
from tests.activities.driver import Reader
from tests.browser import one_screen
from tests.browser.tabs import DESKTOP
from tests.games.mix.activities.learner import taps_through_the_first_attack
from tests.games.mix.activities.table.playing import (
    hasten,
    is_over,
    leaked,
    match_of,
    next_clicks,
    secret_names,
    started,
    state_of,
)
from tests.sampling import THOROUGH

MOST_TABS = 120
MOST_ELEMENTS = 1500
# In a sample, from which day the game jumps to which.
SKIPPED_DAYS = {3: 17, 18: 23}
# Whether the main button, if there is one, lies on the screen with nothing on top of it.
MAIN_BUTTON_IN_SIGHT = """() => {
    const button = document.querySelector(".mt-dock .btn");
    if (!button) return true;
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


class Watched:
    """A tab, and every widget that its kernel has shown or spoken through."""

    def __init__(self, visitor, page_id, language, **query):
        self.tab = visitor.blank_tab()
        self.widgets = set()
        self.reloaded = False
        self.tab.page.on("websocket", lambda socket: socket.on("framereceived", self._count))
        self.tab.go(page_id, language, **query)
        assert len(self.widgets) == 1

    def _count(self, frame):
        self.widgets.update(re.findall(r'"(?:comm_id|model_id)": ?"(\w+)"', frame))

    def inspect(self):
        assert len(self.widgets) == 1
        assert self.tab.page.locator("main *").count() < MOST_ELEMENTS
        assert self.tab.axe() == []
        assert self.tab.small_targets() == []

    def reload_once_in_a_fight(self, twin):
        attack = state_of(twin).attack
        if self.reloaded or not (attack and attack.fight and attack.fight.round > 0):
            return
        self.inspect()
        table = self.tab.page.locator(".mt")
        before, self.widgets, self.reloaded = table.inner_text(), set(), True
        self.tab.reload()
        assert table.inner_text() == before

    def finish(self):
        self.inspect()
        assert self.reloaded


def by_keyboard(tab, action):
    """Returns how often Tab had to be pressed."""
    for presses in range(MOST_TABS):
        if tab.page.evaluate("document.activeElement.dataset.action") == action:
            tab.page.keyboard.press("Enter")
            tab.settle()
            assert tab.page.evaluate("document.activeElement.closest('.activity') !== null")
            return presses
        tab.page.keyboard.press("Tab")
    pytest.fail(f"the keyboard does not reach {action!r}")


@pytest.mark.thorough
def test_the_guided_game_on_a_phone_in_german(visit):
    tab, twin = visit(viewport=one_screen.SCREEN).open("mix-first-game", "de"), Reader(GuidedGame())
    taps = 0
    for tap in taps_through_the_first_attack(twin):
        assert one_screen.tap(tab, tap) == [], tap
        taps += 1
    assert taps <= 50
    assert "Ab jetzt spielst du allein" in tab.text()
    assert tab.axe() == []


def test_the_guided_game_by_keyboard_alone(visit):
    tab, twin = visit(width=DESKTOP).open("mix-first-game", "en"), Reader(GuidedGame())
    for tap in islice(taps_through_the_first_attack(twin), 6):
        by_keyboard(tab, tap)
    assert (tab.axe(), tab.small_targets()) == ([], [])


def test_from_the_home_page_a_trap_takes_5_taps_and_a_kill_10(visit):
    tab = visit(viewport=one_screen.SCREEN).open("index", "de")
    tab.page.locator('[data-part="mix"] .btn.primary').click()
    tab.page.wait_for_url("**/mix-scenarios*")
    tab.settle()
    taps = 1
    for card, behind in (("collapsing-floor", 0), ("boulder", 1), ("bedroom", 2)):
        tab.click(f"table-card {card}", f"move place {card} {behind}")
        taps += 2
        assert f"table-card {card}" not in tab.actions()
        assert behind or taps <= 5
        assert tab.page.evaluate(MAIN_BUTTON_IN_SIGHT)
    tab.click("move roll")
    assert taps + 1 <= 10
    # The dice are fresh, but all 14 and every fight miss less than once in 10,000 games.
    assert re.search(r"Getötet: [1-9]", tab.text())
    assert tab.page.evaluate(MAIN_BUTTON_IN_SIGHT)
    assert (tab.axe(), tab.small_targets()) == ([], [])
    assert "Rekord" in tab.reload().click("new").text()
    assert (tab.axe(), tab.small_targets()) == ([], [])


def test_a_whole_game_in_german_keeps_to_one_screen(visit):
    watched = Watched(visit(viewport=one_screen.SCREEN), "mix-game", "de", seed="test")
    tab, twin = watched.tab.click("opponent expert", "start"), started("expert", "test")
    phases = {state_of(twin).phase}
    assert tab.page.evaluate(one_screen.FAULTS) == []
    while not is_over(twin):
        if not THOROUGH and (later := SKIPPED_DAYS.get(state_of(twin).day)):
            hasten(twin, lambda state, later=later: state.day == later)
            record = twin.send({"type": "download"})["download"]["text"].encode()
            tab.upload(record).click("open-file")
            twin.upload(record)
            twin.click("open-file")
        click = next_clicks(twin, hurry=watched.reloaded)[0]
        state = state_of(twin.click(click))
        assert one_screen.tap(tab, click) == [], (state.day, state.phase, click)
        watched.reload_once_in_a_fight(twin)
        if state.phase not in phases and state.phase in (Phase.PLAN, Phase.EVENT, Phase.GUARDS):
            watched.inspect()
        phases.add(state.phase)
    assert set(Phase) - phases <= {Phase.WORK, Phase.ORDER, Phase.REVIVE}
    scores = tab.page.locator(".mt-result > strong").all_inner_texts()
    assert scores == [str(score) for score in match_of(twin).play.result.scores]
    watched.finish()

    record = tab.download()
    assert tab.upload(record[:-500]).page.locator(".refusal .notice").is_visible()
    assert tab.page.locator(".mt-result > strong").all_inner_texts() == scores
    tab.click("new", "start").upload(record).click("game-next")
    assert tab.page.locator(".mt-result > strong").all_inner_texts() == scores


@pytest.mark.thorough
def test_a_day_and_a_fight_by_keyboard_alone(visit):
    tab = visit().open("mix-game", "en", seed="test").click("opponent expert", "start")
    twin = started("expert", "test")
    for goes_on in (lambda state: state.day < 2, lambda state: state.phase is not Phase.FIGHT):
        while goes_on(state_of(twin)):
            click = next_clicks(twin)[0]
            twin.click(click)
            by_keyboard(tab, click)
        if state_of(twin).day == 2:
            hasten(twin, lambda state: state.phase is Phase.STEER)
            tab.upload(twin.send({"type": "download"})["download"]["text"].encode())
            tab.click("open-file")
    by_keyboard(tab, "game-next" if "game-next" in twin.offered else "move fight")


def test_two_people_at_a_wide_screen_see_no_secret_of_the_other(visit):
    watched = Watched(visit(dark=True), "mix-game", "en", seed="test")
    tab, twin = watched.tab.click("opponent friend", "start"), started("friend", "test")
    match, guarded = match_of(twin), set()
    while state_of(twin).day < 4:
        click = next_clicks(twin)[0]
        twin.click(click)
        assert one_screen.tap(tab, click) == []
        secrets = secret_names(match.play, match.viewer)
        assert not leaked(secrets, tab.page.content())
        guarded |= secrets
    assert guarded
    assert tab.page.locator(".mt-map:visible").count() == 2
    watched.inspect()
