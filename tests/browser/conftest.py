import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tabs import PATIENCE_MS, Visitor, launch_chromium

expect.set_options(timeout=PATIENCE_MS)


# Not for the whole session: Playwright's event loop would get in the way of asyncio.run and nbval.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, request):
    """Makes Visitors. A console error or a request to another host fails the test."""
    visitors = []

    def new_visitor(url=None, **options):
        visitors.append(Visitor(browser, url or request.getfixturevalue("server").url, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
