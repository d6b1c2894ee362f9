"""Readers who do not play: they take no kernel, and their Jupyter server knows of them."""

import json
import re
import sys

import pytest

from mixbook.activities.envelope import seal
from mixbook.book.exercises import lesson, save_key
from mixbook.web.launch import BOOK_PATH
from tests.web.hosts import JUPYTER_RUNS, Host, Server, fetch, free_port, wait_until


def test_the_home_page_shows_progress_without_a_kernel(visit):
    solved = [exercise.id for exercise in lesson("mix-work").exercises[:2]]
    save = [f"mixbook:{save_key('mix-work')}", seal({"version": 1, "solved": solved})]
    with Server("--max-readers=0") as server:
        tab = visit(server.url).open("index", "en")
        sockets = []
        tab.page.on("websocket", lambda socket: sockets.append(socket))
        mix = tab.page.locator(".shelf-game[data-part=mix]")
        assert re.search(r"\b0 of \d+ exercises solved", mix.inner_text())

        tab.page.evaluate("([key, save]) => localStorage.setItem(key, save)", save)
        tab.reload()
        assert re.search(r"\b2 of \d+ exercises solved", mix.inner_text())
        assert mix.locator(".btn.primary").get_attribute("href").startswith("mix-work.ipynb")
        tab.switch_language("de")
        assert re.search(r"\b2 von \d+", mix.inner_text())
        assert "tables are full" not in fetch(server.url).content.decode()
        assert sockets == []


@pytest.fixture(scope="module")
def jupyter(tmp_path_factory):
    """It ends quiet kernels as Binder does, only sooner."""
    home, port = tmp_path_factory.mktemp("home"), free_port()
    options = [
        "--ServerApp.jpserver_extensions=mixbook.web.extension=True",
        "--ServerApp.kernel_spec_manager_class=mixbook.web.kernel_spec.OwnKernelSpecManager",
        "--IdentityProvider.token=sesame",
        "--MappingKernelManager.cull_idle_timeout=4",
        "--MappingKernelManager.cull_interval=1",
    ]
    command = [sys.executable, "-m", "jupyter_server", "--allow-root", f"--port={port}", *options]
    with Host([*command, "--ip=127.0.0.1"], JUPYTER_RUNS, env={"HOME": str(home)}, cwd=home):
        yield f"http://127.0.0.1:{port}/"


def test_reading_counts_as_use_until_the_page_is_left_alone(visit, jupyter):
    def last_use():
        return json.loads(fetch(jupyter, "api/status?token=sesame").content)["last_activity"]

    def reports_within(time):
        before = last_use()
        with tab.page.expect_response("**/presence"):
            tab.page.clock.fast_forward(time)
        return wait_until(lambda: last_use() > before)

    tab = visit(jupyter + BOOK_PATH).blank_tab()
    tab.page.clock.install()
    tab.go("index", token="sesame")
    assert reports_within("01:01")
    assert reports_within("20:00")

    left_alone = last_use()
    tab.page.clock.fast_forward("20:00")
    tab.page.wait_for_timeout(500)
    assert last_use() == left_alone
    tab.page.keyboard.press("ArrowDown")
    assert reports_within("01:01")


@pytest.mark.thorough
def test_the_kernel_of_a_page_that_is_being_read_is_not_culled(visit, jupyter):
    tab = visit(jupyter + BOOK_PATH).open("mastermind-box", token="sesame")
    tab.page.wait_for_timeout(8000)
    assert tab.page.locator("html").get_attribute("data-connection") == "live"
