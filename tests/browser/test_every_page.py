"""The whole book in Chromium. Console errors and requests to other hosts fail any of these."""

import pytest

from mixbook.book.outline import rules_on
from mixbook.book.pages import all_pages
from mixbook.i18n import translator
from mixbook.i18n.languages import catalogue_path
from mixbook.i18n.translator import UNTRANSLATED_MARK
from mixbook.render.shell import document_title
from tests import pseudo
from tests.browser.tabs import PHONE
from tests.sampling import sample
from tests.web.hosts import Server


def pages(share):
    """In a sample, each page has one of the three visits."""
    chosen = sample(all_pages().values(), one_in=3, start=share)
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.id)


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    folder = pseudo.write_catalogue(tmp_path_factory.mktemp("book") / "locales", with_real=True)
    return pseudo.write_catalogue(folder, language=pseudo.RIGHT_TO_LEFT)


@pytest.fixture(scope="module")
def book(locales):
    """A server with the book's languages and the pseudo-languages."""
    with Server(env={"MIXBOOK_LOCALES": str(locales)}) as server:
        yield server
    assert "Traceback" not in server.log


def assert_reads_in(language, tab, page):
    t = translator(language)
    assert tab.page.locator("html").get_attribute("lang") == language
    assert tab.page.title() == document_title(page, t)
    assert UNTRANSLATED_MARK not in tab.page.content()
    titles = tab.page.locator("article.rule[id] h3").all_text_contents()
    assert titles == [rule.title(t) for rule in rules_on(page.id)]


@pages(1)
def test_in_english_on_a_large_screen(visit, book, page):
    tab = visit(book.url).open(page.id, "en")
    assert_reads_in("en", tab, page)
    for switch in tab.page.locator(".to-rulebook").all():
        switch.click()
    assert tab.axe() == []


@pages(2)
def test_in_german_on_a_dark_phone(visit, book, page):
    tab = visit(book.url, width=PHONE, dark=True).open(page.id, "de")
    assert_reads_in("de", tab, page)
    tab.unfold()
    assert tab.overflow() <= 0
    assert tab.small_targets() == []
    assert tab.axe() == []


@pages(0)
def test_in_bokmal_and_then_the_pseudo_languages(visit, book, page):
    tab = visit(book.url, width=PHONE).open(page.id, "nb")
    assert_reads_in("nb", tab, page)
    assert tab.overflow() <= 0
    tab.switch_language(pseudo.LANGUAGE)
    assert pseudo.bypasses(tab.page.content()) == set()
    tab.switch_language(pseudo.RIGHT_TO_LEFT).unfold()
    assert tab.page.locator("html").get_attribute("dir") == "rtl"
    assert pseudo.bypasses(tab.page.content()) == set()
    assert tab.clipped() == []
    assert tab.overflow() <= 0


def test_boards_read_from_the_right_but_the_box_does_not_mirror(visit, book):
    tab = visit(book.url, width=PHONE).open("mastermind-box", pseudo.RIGHT_TO_LEFT)
    direction = "element => getComputedStyle(element).direction"
    assert tab.page.locator("section.activity").first.evaluate(direction) == "rtl"
    assert tab.page.locator(".mm-case").first.evaluate(direction) == "ltr"
    tab.page.locator("h1").evaluate("h => Object.assign(h.style, {width: '1em', overflow: 'clip'})")
    tab.page.locator("h1").evaluate("h => h.style.whiteSpace = 'nowrap'")
    assert len(tab.clipped()) == 1


def test_a_host_sees_an_edited_catalogue_without_a_restart(visit, book, locales):
    tab = visit(book.url).open("mastermind-box", "de")
    path = catalogue_path("de", locales)
    before = path.read_bytes()
    try:
        path.write_bytes(before.replace(b'msgstr "Knack einen Code"', b'msgstr "Knack ihn"'))
        assert "Knack ihn" in tab.reload().page.locator(".activity-title").all_inner_texts()
    finally:
        path.write_bytes(before)
