"""Voila's own front end: for a page with other widgets, and for the book in Voila by itself."""

import sys

from tests.browser.crack import BOARD, PAGE, hand
from tests.web.club import write_club
from tests.web.hosts import CHECKOUT, JUPYTER_RUNS, Host, Server, free_port, wait_until


def test_plain_widgets_and_a_board_work_together_on_a_published_page(visit, tmp_path):
    with Server(write_club(tmp_path / "club")) as server:
        tab = visit(server.url, width=360).open("my%20sliders", "de", wait=False)
        tab.page.get_by_role("button", name="More").click()
        tab.click("peg 7", "peg 1", "peg 2", "peg 3", "guess")
        tab.page.get_by_text("moves: ['guess 7123']").wait_for()
        assert "Reihe raten" in tab.text()
        assert tab.overflow() == 0
        assert server.health()["readers"] == 1
        tab.page.close()
        wait_until(lambda: not server.kernels())


def test_voila_by_itself_gives_the_book_without_the_lab_only_cells(visit):
    port = free_port()
    options = ["--template=mixbook", "--no-browser", f"--port={port}", "--Voila.ip=127.0.0.1"]
    with Host([sys.executable, "-m", "voila", *options, "notebooks/"], JUPYTER_RUNS, cwd=CHECKOUT):
        tab = visit(f"http://127.0.0.1:{port}/voila/render/").open(PAGE, "de", wait=False)
        tab.page.locator("section.activity[data-ready]").first.wait_for()
        assert hand(tab.click("peg 1", "peg 2", within=BOARD)) == [1, 2]
        assert tab.page.locator('html[lang="de"] .masthead').count() == 1
        clues = tab.page.request.get(tab.page.url.replace(PAGE, "mastermind-clues")).text()
        assert 'id="mastermind.feedback.red"' in clues
        assert "say-lab.engine" not in clues
        tab.page.close()
