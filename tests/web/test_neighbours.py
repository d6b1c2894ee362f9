"""What one reader asks for never holds up another."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from mixbook.web.drawer import MOST_WAITING
from tests.web.clients import Client
from tests.web.hosts import Server, fetch, wait_until

SEARCH = "explorer.ipynb?q=zombie+dice"
ANSWERED = b'value="zombie dice"'


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def drawer_of(server):
    assert ANSWERED in fetch(server.url, SEARCH).content
    (drawer,) = server.children_running("mixbook.web.drawer")
    return drawer


@contextlib.contextmanager
def endless_searches(server, count):
    """Searches that take as long as the block, since the process that draws them stands still."""
    drawer = drawer_of(server)
    with ThreadPoolExecutor(count) as pool:
        drawer.suspend()
        try:
            yield [pool.submit(fetch, server.url, SEARCH) for _ in range(count)]
        finally:
            drawer.resume()


def test_moves_and_pages_with_junk_parameters_do_not_wait_for_a_search(server):
    async def move():
        async with Client(server.url) as reader:
            return await reader.act("peg 1")

    with endless_searches(server, 1) as (search,):
        assert asyncio.run(move())["save"]
        for page in ("index.ipynb", "explorer.ipynb", "mix-work.ipynb", "mix-game.ipynb"):
            tracked = fetch(server.url, f"{page}?fbclid=1&utm_source=x")
            assert tracked.content == fetch(server.url, page).content
        assert fetch(server.url, "mix-work.ipynb?q=dice").status == 200
        assert not search.done()
    assert ANSWERED in search.result().content


def test_a_search_too_many_gets_its_page_at_once(server):
    with endless_searches(server, MOST_WAITING + 1) as searches:
        first = next(as_completed(searches, timeout=60)).result()
        assert first.content == fetch(server.url, "explorer.ipynb").content
    assert sum(ANSWERED in search.result().content for search in searches) == MOST_WAITING


def test_a_drawer_that_dies_is_replaced(server):
    drawer_of(server).kill()
    wait_until(lambda: ANSWERED in fetch(server.url, SEARCH).content)


@pytest.mark.parametrize("saves", [b"", b"[1]", b"\xff", b'{"a": 1}', b"[" * 9000], ids=len)
def test_unreadable_saves_count_as_no_progress(server, saves):
    response = fetch(server.url, "progress", "POST", saves)
    assert response.status == 200
    assert b"Start learning" in response.content
