"""The film of an attack, and dragging a skeleton to its place."""

from mixbook.engine import record
from mixbook.games.mix.game import Mix
from mixbook.games.mix.simulate import play_game
from tests.browser import one_screen

GAME = record.dumps(play_game(Mix(), ["traps", "expert"], 3)).encode()
# Only the film's timers wait for `wind`. Playwright's clock would also time the connection out.
STOPPED_CLOCK = """() => {
    const [set, clear, due] = [setTimeout, clearTimeout, new Set()];
    const byFilm = () => new Error().stack.includes("Projector");
    window.setTimeout = (act, ms) => (byFilm() ? due.add(act) && act : set(act, ms));
    window.clearTimeout = (timer) => due.delete(timer) || clear(timer);
    window.wind = (beats) => {
        for (let n = 0; n < beats; n++) for (const act of [...due]) act();
    };
}"""


def caption(tab):
    return tab.page.locator(".mt-said:visible").inner_text()


def press(tab, name):
    tab.page.get_by_role("button", name=name, exact=True).press("Enter")


def replaying(visit, motion):
    tab = visit(viewport=one_screen.SCREEN, reduced_motion=motion).open("mix-game", "en")
    tab.upload(GAME).click("table-log")
    tab.page.evaluate(STOPPED_CLOCK)
    assert one_screen.tap(tab, "table-replay 11 0") == []
    return tab


def test_an_attack_plays_pauses_steps_skips_and_plays_again(visit):
    tab = replaying(visit, "no-preference")
    page, first = tab.page, caption(tab)
    party = page.locator(".mt-party")
    door = party.get_attribute("style")
    assert "Adventurers of level 1 attack" in first
    assert page.locator(".mt-toll:visible").inner_text() == "0"
    page.evaluate("wind(7)")
    assert party.get_attribute("style") != door

    press(tab, "Pause")
    paused = caption(tab)
    page.evaluate("wind(7)")
    assert caption(tab) == paused != first
    press(tab, "One step on")
    assert caption(tab) != paused
    assert page.locator(".voice").text_content().split() == caption(tab).split()
    press(tab, "Skip to the end")
    assert "Adventurers killed: " + page.locator(".mt-toll:visible").inner_text() in caption(tab)
    press(tab, "Replay")
    assert caption(tab) == first

    assert page.get_by_role("button", name="Pause").is_visible()
    assert one_screen.tap(tab, "table-cancel") == []
    assert "game-next" in tab.actions()


def test_with_reduced_motion_nothing_plays_by_itself_and_every_beat_fits(visit):
    tab = replaying(visit, "reduce")
    last, seen = caption(tab), set()
    tab.page.evaluate("wind(5)")
    assert caption(tab) == last
    for _ in range(tab.page.locator(".mt-said").count()):
        press(tab, "One step on")
        assert tab.page.evaluate(one_screen.FAULTS) == []
        shown = tab.page.locator(
            ":is(.mt-springs, .mt-arena):has(.mx-die):visible, .mt-bubble:visible"
        )
        seen |= {*shown.evaluate_all("all => all.map(part => part.classList[0])")}
    assert caption(tab) == last
    assert {"mt-bubble", "mt-arena"} <= seen


def test_a_skeleton_is_dragged_to_a_place(visit):
    tab = visit(viewport=one_screen.SCREEN).open("mix-game", "en", seed="test").click("start")
    while "move roll" not in (offered := tab.actions()):
        tab.click(next(action for action in offered if action.startswith("move keep")))
    tab.button("move job 2 forest").locator("[data-drag]").drag_to(tab.button("move job 1 build"))
    tab.settle()
    assert tab.button("move job 2 build").get_attribute("aria-pressed") == "true"
    assert tab.button("move job 1 forest").get_attribute("aria-pressed") == "true"
