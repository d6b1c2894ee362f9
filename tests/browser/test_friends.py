"""Two browser profiles play each other, and every frame that either is sent is kept and checked."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mixbook.engine import record
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.i18n import translator
from mixbook.plugins import plugins
from mixbook.web.friends.store import FILENAME
from tests.browser.tabs import PHONE
from tests.games.mastermind.activities.playing import place
from tests.games.mix.activities.table.playing import leaked, secret_names
from tests.web.friends.phones import next_taps

# Keeps the frames, and lets a test cut the line just before or just after a request goes out.
WIRETAP = """
window.frames_ = [];
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => window.frames_.push(data));
    }
    send(text) {
        const cut = text.includes('"act"') && window.cutNext;
        if (cut !== "before") super.send(text);
        if (!cut) return;
        window.cutNext = null;
        this.onmessage = null;
        this.close();
    }
};
"""
TAP = """async ([actions, cut]) => {
    const board = document.getElementById("game");
    window.cutNext = cut;
    for (const action of actions) {
        board.querySelector(`[data-action="${action}"]:enabled`).click();
        while ("waiting" in board.dataset) await new Promise((resolve) => setTimeout(resolve, 2));
    }
    return board.innerHTML;
}"""


def invite(visitor, page_id, *choices):
    tab = visitor.open(page_id).click(*choices)
    tab.button("invite").click()
    link = tab.page.locator("a[data-invite]").get_attribute("href")
    return tab.settle(), link


def follow(visitor, link):
    tab = visitor.blank_tab()
    tab.page.goto(link)
    return tab.settle()


def hidden_code(play, seat, language):
    state = play.state
    known = [row.guess for done in (*state.finished, state) for row in done.rows]
    known += [done.code for done in state.finished]
    hidden = state.secret not in (None, *known) and seat != state.codemaker
    return {code_names(state.secret, translator(language))} if hidden else set()


def hidden_cards(play, seat, _language):
    return set() if play.result else secret_names(play, seat)


def play_to_the_end(tabs):
    """The second loses its connection at every eighth step. Returns how often."""
    chooser, steps = random.Random(0), 0
    while True:
        drawings = [tab.page.locator("#game").inner_html() for tab in tabs]
        if all('data-action="rematch"' in drawing for drawing in drawings):
            return steps // 8
        for tab, drawing in zip(tabs, drawings, strict=True):
            while 'data-turn="yours"' in drawing:
                steps += tab is tabs[1]
                cut = tab is tabs[1] and {0: "before", 8: "after"}.get(steps % 16)
                drawing = tab.page.evaluate(TAP, [next_taps(drawing, chooser), cut])
                assert "was not counted" not in drawing


@pytest.mark.parametrize(
    ("game", "page_id", "choices", "language", "hidden"),
    [
        ("mastermind", "mastermind-match", ["by_hand 0"], "de", hidden_code),
        pytest.param("mix", "mix-game", [], "en", hidden_cards, marks=pytest.mark.thorough),
    ],
    ids=["mastermind", "mix"],
)
def test_a_whole_game_over_a_bad_line_gives_no_secret_away(
    visit, server, game, page_id, choices, language, hidden
):
    visitors = [visit(width=PHONE, locale=code) for code in ("en", language)]
    for visitor in visitors:
        visitor.context.add_init_script(WIRETAP)
    inviter, link = invite(visitors[0], page_id, *choices)
    friend = follow(visitors[1], link)
    assert play_to_the_end([inviter, friend]) > 0

    frames = [tab.page.evaluate("window.frames_") for tab in (inviter, friend)]
    play = record.loads(friend.download(), {game: plugins()[game].ruleset().from_settings})
    turns, checked = play.turns, 0
    assert play.result
    with closing(sqlite3.connect(Path(server.data.name, FILENAME))) as db:
        seeds = [json.loads(row[0])["seed"] for row in db.execute("SELECT standing FROM games")]
    for seat, code, texts in zip((0, 1), ("en", language), frames, strict=True):
        for text in set(texts) - {"{}"}:
            frame = json.loads(text)
            play.turns = turns[: frame["shown"][1]]
            secrets = hidden(play, seat, code)
            checked += bool(secrets)
            assert leaked(secrets, json.dumps(frame, ensure_ascii=False)) == set()
            assert not any(word in text for word in (*seeds, record.FORMAT, '"save"'))
    assert checked > 10


def test_a_seat_works_anywhere_and_a_phone_catches_up_by_itself(visit):
    ann, bo, elsewhere = (visit(width=PHONE) for _ in range(3))
    inviter, link = invite(ann, "mastermind-match", "by_hand 0", "first_codemaker 0")
    assert (inviter.axe(), inviter.small_targets(), inviter.overflow()) == ([], [], 0)
    assert "Copied" in inviter.command("share").text()
    friend = follow(bo, link)
    inviter.page.get_by_label("Your name").fill("Ann")
    inviter.click(*place("1234"), "code")
    friend.page.locator('[data-turn="yours"]').wait_for()
    assert "your turn" in friend.page.title()
    assert "Ann is here" in friend.text()

    ann.context.set_offline(True)
    inviter.page.get_by_text("Reconnecting").wait_for()
    friend.page.locator('[data-friend="away"]').wait_for()
    friend.click(*place("2345"), "guess", *place("3456"), "guess")
    follow(elsewhere, link).click(*place("1234"), "guess")
    ann.context.set_offline(False)
    inviter.page.get_by_text("While you were away").wait_for()
    inviter.page.locator(".mm-ending").get_by_text("Cracked in 3 rows!").wait_for()
    ann.forgive("ERR_INTERNET_DISCONNECTED")

    assert "Det er din tur" in friend.switch_language("nb").reload().text()
    inviter.go("mastermind-match").page.get_by_text("Back to the game with").click()
    assert "Cracked in 3 rows!" in inviter.rest().text()
    gone = bo.blank_tab()
    gone.page.goto(link[:-1])
    gone.page.get_by_text("30").wait_for()
