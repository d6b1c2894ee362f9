import pytest

from mixbook.book.pages import page_info
from mixbook.i18n import translator
from mixbook.render import assets
from mixbook.web.export import static_files, write_edition
from tests.browser.excerpts import Excerpt, apart
from tests.browser.tabs import PHONE, Tab

PAGES = "index explorer mastermind-box mastermind-clues mix-crypt mix-work"


@pytest.fixture(scope="module")
def front_door(tmp_path_factory):
    folder = tmp_path_factory.mktemp("static") / "a folder"
    return write_edition(folder, apart(static_files, None, Excerpt(PAGES))).as_uri()


def opened(visitor, url):
    tab = Tab(visitor, visitor.context.new_page())
    tab.page.goto(url)
    return tab


def test_it_reads_from_disk_without_javascript(visit, front_door):
    page = opened(visit(front_door, java_script_enabled=False), front_door).page
    page.get_by_role("link", name="Deutsch").click()
    page.locator(".shelf-chapters a[href='mix-work.html']").click()
    page.locator(".languages > summary").click()
    page.get_by_role("link", name="Norsk").click()
    assert page.locator("h1").inner_text() == page_info("mix-work").title(translator("nb"))

    retelling = page.locator(".retelling").first
    assert not retelling.is_visible()
    page.locator("#parallel").check()
    assert retelling.is_visible()


@pytest.mark.parametrize("name", ["index", "de/mastermind-clues", "de/mix-crypt", "de/explorer"])
def test_it_is_accessible_on_a_phone(visit, front_door, name):
    tab = opened(visit(front_door, width=PHONE), front_door.replace("index.html", f"{name}.html"))
    assert tab.overflow() <= 0
    assert tab.visitor.faults == []
    assert tab.axe() == []
    # axe fetches the stylesheet again, which a page on disk may not do.
    tab.visitor.forgive(".css")


@pytest.mark.parametrize("name", ["mastermind-box", "mix-crypt"])
def test_a_page_looks_the_same_with_the_whole_stylesheet(visit, front_door, name):
    page = opened(visit(front_door), front_door.replace("index.html", f"en/{name}.html")).page
    before = page.screenshot(full_page=True)
    page.add_style_tag(content=assets.stylesheet())
    assert page.screenshot(full_page=True) == before
