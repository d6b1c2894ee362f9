"""The pocket edition. The journeys imported here are those that the server's tests take."""

import json
import re
import shutil

import pytest
from nbformat import v4, write
from playwright.sync_api import expect

from mixbook.book.packs import use_pack
from mixbook.extras import extras
from mixbook.web.export import write_edition
from mixbook.web.pocket.edition import playable_files
from mixbook.web.pocket.runtime import runtime
from tests.browser import test_explorer, test_mastermind, test_mix_lessons, test_saves
from tests.browser.crack import BOARD, PAGE, hand
from tests.browser.excerpts import Excerpt, apart
from tests.browser.pocket import PocketVisitor, StaticHost
from tests.browser.tabs import PHONE, Visitor
from tests.browser.test_mastermind import MATCH, REFEREE
from tests.games.mix.activities.table.playing import at_the_end, hasten, next_clicks, started
from tests.sampling import sample
from tests.web.hosts import CHECKOUT, needs, wait_until

PAGES = "index explorer glossary mastermind-box mastermind-coach mastermind-match mix-game mix-work"
JOURNEYS = [
    test_explorer.test_a_question_from_any_page_is_answered_on_a_phones_first_screen,
    test_mastermind.test_a_typed_row_is_changed_in_three_taps_across_a_reload,
    test_mix_lessons.test_a_day_of_work_is_played_by_clicking,
    test_saves.test_a_game_resumes_after_a_reload,
]


def files_of(site, *languages):
    return apart(playable_files, site, runtime(), languages)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    needs("npm")
    folder, own = tmp_path_factory.mktemp("pocket"), tmp_path_factory.mktemp("own")
    code = "from mixbook.activities.explorer import Explorer\nfrom mixbook.widgets import Board\n"
    write(v4.new_notebook(cells=[v4.new_code_cell(f"{code}Board(Explorer())")]), own / "club.ipynb")
    write_edition(folder, files_of(Excerpt(f"{PAGES} club", own), "en", "de"))
    return folder


@pytest.fixture
def host(book):
    with StaticHost(book) as running:
        yield running


@pytest.fixture
def visit(browser, host):
    visitors = []

    def new_visitor(url=None, **options):
        visitors.append(PocketVisitor(browser, url or host.url, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.mark.parametrize(
    "journey", sample(JOURNEYS, one_in=2), ids=lambda journey: journey.__name__[5:]
)
def test_the_servers_journey(visit, journey):
    journey(visit)


@pytest.mark.thorough
def test_the_same_seeds_give_the_servers_records_byte_for_byte(visit, browser, server):
    twin, clicks = started("expert", "same"), ["opponent expert", "start"]
    while len(clicks) < 25:
        clicks += (step := next_clicks(twin))
        twin.click(*step)
    whole = hasten(twin, at_the_end).send({"type": "download"})["download"]["text"].encode()

    def records(visitor):
        tab = visitor.open("mix-game", seed="same").click(*clicks)
        yield tab.download()
        yield tab.upload(whole).download()
        tab.go("mastermind-match", seed="same").click("opponent medium", "start", within=MATCH)
        while "swap" not in tab.actions(MATCH):
            tab.click("peg 1", "peg 1", "peg 2", "peg 2", "guess", within=MATCH)
        yield tab.click("review 1", within=MATCH).rest().board(MATCH).text_content()
        tab.click("swap", "peg 6", "peg 4", "peg 3", "peg 1", "code", within=MATCH)
        yield tab.rest().download(MATCH)

    served = Visitor(browser, server.url)
    assert list(records(visit())) == list(records(served))
    served.context.close()


def test_one_python_takes_an_early_tap_once_serves_each_chapter_and_outlives_a_crash(visit, host):
    tab, held, workers = visit(width=PHONE, service_workers="block").blank_tab(), [], []
    tab.page.on("worker", lambda worker: workers.append(worker))
    tab.page.route("**/pocket-worker.js", lambda route: held.append(route), times=1)
    tab.go(PAGE, "de", wait=False).button("peg 3", BOARD).click()
    expect(tab.page.locator("#connection .notice")).to_be_visible()
    held[0].continue_()
    assert hand(tab.settle()) == [3]
    expect(tab.page.locator("[data-when=unavailable]")).to_be_visible()

    assert "mastermind-match.html" in tab.turn_to("mastermind-match").page.url
    assert tab.page.evaluate("scrollY") == 0
    tab.page.go_back()
    assert hand(tab.click("peg 4", within=BOARD)) == [3, 4]
    assert hand(tab.switch_language("en").click("peg 5", within=BOARD)) == [3, 4, 5]
    assert tab.page.url == f"{host.url}en/{PAGE}.html"
    assert (tab.axe(), tab.overflow(), len(workers)) == ([], 0, 1)
    assert not [name for name in host.asked if re.search("numpy|search|words-nb", name)]

    workers[0].evaluate("onmessage = () => { throw new Error('a crash on purpose') }; null")
    assert hand(tab.click("peg 6", within=BOARD)) == [3, 4, 5, 6]
    assert len(workers) == 2
    tab.visitor.forgive("a crash on purpose")


def test_after_one_visit_the_book_works_with_the_host_gone(visit, host):
    visitor = visit()
    first = visitor.open("index", "de").until("data-offline=ready")
    expect(first.page.locator("[data-when=ready]")).to_be_visible()
    assert not [name for name in host.asked if name.startswith("en/")]
    manifest = visitor.context.new_cdp_session(first.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["lang"] == "de"
    host.stop()

    # This tab's Python was started before there was a service worker.
    field = first.turn_to("mastermind-coach").board(REFEREE).locator("input[type=text]")
    field.fill("1111 nichts")
    field.press("Enter")
    assert "120 Codes" in first.settle().text(REFEREE)
    first.page.close()

    tab = visitor.open("explorer", "de", q="zweiter Tempell").until("data-offline=ready")
    assert tab.page.locator(".results .rule h3").first.inner_text() == "Nur 1 Tempel"
    assert tab.go("glossary", "en").page.url == f"{host.url}de/glossary.html"
    visitor.forgive("net::ERR")


@pytest.mark.thorough
def test_a_new_version_waits_until_it_is_whole_and_the_game_is_left(visit, host, book, tmp_path):
    def version(tab):
        return tab.page.locator("html").get_attribute("data-pocket")

    def look_for_update(tab):
        return tab.page.evaluate(
            """async () => {
                const registration = await navigator.serviceWorker.ready;
                const next = (await registration.update()).installing ?? registration.waiting;
                while (next.state === "installing") await new Promise((on) => setTimeout(on, 20));
                return next.state;
            }"""
        )

    visitor = visit()
    tab = visitor.open(PAGE).click("peg 1", within=BOARD).until("data-offline=ready")
    old, without_pack = version(tab), extras()
    use_pack(CHECKOUT / "examples" / "pack")
    try:
        files = files_of(Excerpt(f"explorer {PAGE}"), "en")
    finally:
        without_pack.use()
    host.folder = write_edition(shutil.copytree(book, tmp_path / "next"), files).parent
    assert not (host.folder / "pocket" / old).exists()

    host.cuts_off = "pocket/book-"
    assert look_for_update(tab) == "redundant"
    assert version(tab.reload().until("data-offline=ready")) == old
    host.cuts_off = None
    wait_until(lambda: look_for_update(tab) == "installed")
    expect(tab.page.locator("[data-when=update]")).to_be_visible()
    host.stop()
    assert hand(tab.click("peg 2", within=BOARD)) == [1, 2]
    assert version(tab.go(PAGE, wait=False)) == old

    def reopened():
        tab.page.close()
        tab.page = visitor.context.new_page()
        tab.page.wait_for_timeout(500)
        return version(tab.go(PAGE, wait=False)) != old

    wait_until(reopened)
    assert hand(tab.settle().click("peg 3", within=BOARD)) == [1, 2, 3]
    with tab.page.expect_navigation():
        tab.page.evaluate("location.assign('explorer.html?q=piano loft')")
    expect(tab.page.locator(".explorer")).to_contain_text("From a card pack")
    visitor.forgive("net::ERR")


@pytest.mark.parametrize("why", ["disk", "browser"])
def test_where_the_games_cannot_run_the_book_reads_and_says_why(visit, book, why):
    visitor = visit(f"{book.as_uri()}/" if why == "disk" else None, width=PHONE)
    if why == "browser":
        visitor.context.add_init_script("delete window.WebAssembly")
    tab = visitor.open(PAGE, "de", wait=False)
    assert tab.page.locator("[data-off]:visible").get_attribute("data-off") == why
    assert tab.page.locator(".rule-text:visible").count() > 0
    assert tab.actions() == []


def test_a_board_from_a_hosts_own_code_is_a_still_that_says_why(book):
    html = (book / "en" / "club.html").read_text("utf-8")
    assert 'class="activity still' in html
    assert "it needs the live rulebook" in html
