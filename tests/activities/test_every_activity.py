"""What holds for every game and tool in the book, whatever a reader clicks."""

from html import escape
from html.parser import HTMLParser
from itertools import islice

import pytest

from mixbook.activities.blocks import create_activity
from mixbook.activities.runner import Runner
from mixbook.book.outline import blocks_of
from mixbook.book.pages import all_pages
from mixbook.i18n import translator
from tests import pseudo
from tests.activities.driver import Reader, wander
from tests.sampling import at_most

every_activity = pytest.mark.parametrize(
    "block",
    [block for page in all_pages() for block in blocks_of(page) if block.is_activity],
    ids=lambda block: block.anchor,
)


@pytest.fixture(scope="module")
def pseudo_locales(tmp_path_factory):
    return pseudo.write_catalogue(tmp_path_factory.mktemp("locales"))


@every_activity
def test_it_starts_the_same_every_time(block):
    first, second = (Runner(create_activity(block), translator("de")).html() for _ in range(2))
    assert first == second


@every_activity
def test_all_its_words_are_from_the_catalogue_and_its_save_opens(
    block, pseudo_locales, monkeypatch
):
    monkeypatch.setenv("MIXBOOK_LOCALES", str(pseudo_locales))
    reader = Reader(create_activity(block), pseudo.LANGUAGE)
    bypasses = pseudo.bypasses(reader.html)
    for _ in islice(wander(reader, block.anchor), at_most(25, None)):
        bypasses |= pseudo.bypasses(reader.html)
        bypasses |= pseudo.bypasses(escape(reader.frame.get("say", "")))
    assert bypasses == set()

    reloaded = Reader(create_activity(block), saved=reader.saved)
    assert reloaded.refusal is None
    assert "unreadable" not in reloaded.frame


@every_activity
def test_a_new_kernel_draws_exactly_what_was_there(block):
    reader = Reader(create_activity(block))
    for _ in islice(wander(reader, f"again {block.anchor}"), 0, at_most(22, 75), 3):
        again = Reader(create_activity(block), saved=reader.saved, **reader.address)
        assert again.refusal is None
        if reader.frame["private"]:
            assert not again.frame["private"]
            again.click("here")
        if reader.frame["busy"] or again.frame["busy"]:
            reader.wait(), again.wait()
        reader.send({"type": "dismiss"})
        assert again.html == reader.html


@every_activity
def test_its_actions_are_those_of_its_enabled_controls(block):
    reader = Reader(create_activity(block))
    for _ in islice(wander(reader, block.anchor), 8):
        assert reader.offered == Controls(reader.html).actions


class Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.actions = set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if "disabled" not in dict(attrs):
            names = ("data-action", "data-enter", "data-change")
            self.actions |= {value for name, value in attrs if name in names}


def test_the_pseudo_language_finds_what_it_looks_for():
    html = '<p>Roll <b lang="de">Würfel</b></p><input aria-label="Name"><p>MIX <s></s></p>'
    assert pseudo.bypasses(html) == {"Roll", "Name", "a translation's markup became an element"}
