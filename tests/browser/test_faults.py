"""Whatever breaks, the page says so within five seconds and one click resumes."""

import json

import pytest

from tests.browser.crack import BOARD, PAGE, ROW, drawing, hand
from tests.browser.tabs import PHONE
from tests.web.hosts import Server, fetch, wait_until

NOTICED_MS = 5000


def await_notice(tab):
    tab.page.get_by_text("The connection to the game is lost.").wait_for(timeout=NOTICED_MS)


def resume(tab):
    tab.page.locator("#connection button").click()
    tab.page.locator('html[data-connection="live"]').wait_for(state="attached")
    assert tab.settle().page.locator("#connection").inner_text() == ""


def test_a_killed_kernel(visit, server):
    wait_until(lambda: not server.kernels())
    tab = visit(width=PHONE).open(PAGE).click(*ROW, "peg 5", within=BOARD)
    played = drawing(tab)
    (kernel,) = server.kernels()
    kernel.kill()
    await_notice(tab)
    assert tab.axe() == []
    resume(tab)
    assert drawing(tab) == played
    assert hand(tab.click("peg 6", within=BOARD)) == [5, 6]


def test_a_question_stays_text_and_outlives_its_kernel(visit, server):
    wait_until(lambda: not server.kernels())
    tab = visit().open("explorer", "en")
    question = '"><img src=x> halve the dice'
    tab.page.locator("main [name=question]").fill(question)
    answer = tab.click("ask").text()
    server.kernels()[0].kill()
    await_notice(tab)
    resume(tab)
    assert tab.text() == answer
    assert tab.page.locator("main [name=question]").input_value() == question
    assert tab.page.locator("main img").count() == 0


@pytest.mark.thorough
def test_a_restarted_server(visit):
    with Server() as first:
        tab = visit(first.url).open(PAGE).click(*ROW, "peg 5", within=BOARD)
        played = drawing(tab)
    await_notice(tab)
    with Server(port=first.port):
        resume(tab)
        assert drawing(tab) == played
        assert hand(tab.click("peg 6", within=BOARD)) == [5, 6]


def test_a_line_that_goes_silent_before_a_move_is_answered(visit):
    visitor = visit()
    silent = []

    def relay(socket):
        # The old line stays silent, or its next beat would take the notice away.
        is_new = bool(silent)

        def pass_on(message):
            if is_new or not silent:
                socket.send(message)
            elif json.loads(message)["header"]["msg_type"] == "comm_msg":
                silent.append(message)

        socket.connect_to_server().on_message(pass_on)

    visitor.context.route_web_socket("**/channels", relay)
    tab = visitor.open(PAGE).click("peg 1", within=BOARD)
    silent.append("from now on")
    tab.button("peg 2", BOARD).click()
    await_notice(tab)
    assert len(silent) == 2, "the old kernel made the move"
    resume(tab)
    assert hand(tab) == [1, 2]


def test_past_the_limit_a_visitor_reads_while_the_others_play_on(visit):
    with Server("--max-readers", 1) as server:
        player = visit(server.url).open(PAGE)
        visitor = visit(server.url, width=PHONE).open(PAGE, "de", wait=False)
        assert (
            "Alle Tische sind besetzt"
            in fetch(server.url, f"{PAGE}.ipynb?lang=de").content.decode()
        )
        visitor.page.locator('html[data-connection="full"]').wait_for(state="attached")
        assert "Alle Tische sind besetzt" in visitor.page.locator("#connection").inner_text()
        assert visitor.page.locator(".step").first.is_visible()
        assert visitor.overflow() == 0
        assert len(server.kernels()) == 1

        assert hand(player.click("peg 1", within=BOARD).reload()) == [1]
        player.page.close()
        wait_until(lambda: server.health()["readers"] == 0)
        resume(visitor)
        assert hand(visitor.click("peg 2", within=BOARD)) == [2]


@pytest.mark.thorough
def test_an_abandoned_tab_gives_up_its_kernel_and_wakes_at_a_click(visit):
    with Server("--idle-minutes", 0.04) as server:
        tab = visit(server.url).open(PAGE).click("peg 1", within=BOARD)
        wait_until(lambda: not server.kernels())
        assert tab.page.locator("#connection").inner_text() == ""
        assert hand(tab.click("peg 2", within=BOARD)) == [1, 2]
