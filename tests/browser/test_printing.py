import re
from collections import Counter

import numpy as np
import pypdfium2
import pytest

from mixbook.book import cards
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui.printing.pieces import counters
from mixbook.i18n import translator
from tests.sampling import sample

languages = pytest.mark.parametrize("language", ["en", "de", "nb"])
POINTS = {"A4": (595, 842), "Letter": (612, 792)}
PIXELS_PER_MM = 5
# Whatever leaves the card, counter or sheet that it belongs to.
SPILLED = """() => [...document.querySelectorAll(".mx-sheet *")].filter((part) => {
    const owner = part.parentElement.closest(
        ".mx-card, :is(.mx-counters, .mx-standees) > :first-child > div, .mx-sheet");
    const [inner, outer] = [part, owner].map((one) => one.getBoundingClientRect());
    const margin = owner.matches(".mx-card") ? 7 : -1;
    return inner.width && !part.closest("svg") && Math.min(inner.left - outer.left,
        inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom) < margin;
}).map((part) => part.closest(".mx-card, .mx-sheet").innerText.slice(0, 30))"""


def printed(tab, paper):
    document = pypdfium2.PdfDocument(tab.page.pdf(format=paper, prefer_css_page_size=True))
    assert all(page.get_size() == pytest.approx(POINTS[paper], abs=1) for page in document)
    return document


def text_on(page):
    return page.get_textpage().get_text_range()


def letters(text):
    return re.sub(r"[\W\d]", "", text)


def darkness(page):
    picture = page.render(scale=PIXELS_PER_MM * 25.4 / 72, grayscale=True).to_numpy()
    return 1 - picture.squeeze() / 255


def lines_across(ink):
    """Where lines cross the picture from side to side, in mm."""
    rows = np.flatnonzero((ink > 0.3).mean(axis=1) > 0.4)
    runs = np.split(rows, np.flatnonzero(np.diff(rows) > PIXELS_PER_MM) + 1)
    return np.array([run.mean() for run in runs]) / PIXELS_PER_MM


@languages
def test_each_player_aid_is_one_page(visit, language):
    pages = printed(visit(dark=True).open("player-aids", language), "A4")
    assert [text_on(page).split()[0] for page in pages] == ["Mastermind", "MIX"]


@pytest.mark.parametrize(
    ("language", "paper", "backs"),
    sample([("de", "Letter", True), ("en", "Letter", False), ("nb", "A4", False)], one_in=3),
)
def test_the_whole_game_is_printed_at_its_size_and_unclipped(visit, language, paper, backs):
    t, tab = translator(language), visit(dark=True).open("print-mix", language)
    promised = re.findall(r"\d+", tab.page.locator(".mx-kit .toggle").first.inner_text())
    tab.page.set_checked("#print-backs", backs)
    tab.page.check("#print-low-ink")
    pages = printed(tab, paper)
    assert len(pages) == int(promised[not backs])

    texts = [text_on(page) for page in pages]
    assert [letters(text).count("cmMIX") for text in texts[1:]] == [1] * (len(pages) - 1)
    on_paper = letters("".join(texts))
    wanted = Counter(
        tab.page.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")
    )
    assert wanted.keys() == set(cards.card_ids())
    labels = Counter({cards.name(card, t): copies for card, copies in wanted.items()})
    for counter in counters(Settings(), t):
        labels[counter.label] += counter.copies
    short = [name for name, n in labels.items() if on_paper.count(letters(name)) < n]
    assert short == []

    ink = darkness(pages[len(pages) - 2])
    assert np.diff(lines_across(ink)) == pytest.approx([63] * 4, abs=0.4)
    assert np.diff(lines_across(ink.T)) == pytest.approx([88] * 2, abs=0.4)
    ruler = np.flatnonzero(ink[:, int(192.5 * PIXELS_PER_MM) : int(194.2 * PIXELS_PER_MM)].max(1))
    assert np.ptp(ruler) / PIXELS_PER_MM == pytest.approx(100, abs=0.6)

    tab.page.emulate_media(media="print")
    assert tab.page.evaluate(SPILLED) == []
    sizes = "all => [...new Set(all.map(art => Math.round(art.getBoundingClientRect().width)))]"
    assert len(tab.page.locator(".event > .mx-art").evaluate_all(sizes)) == 1


@pytest.mark.thorough
def test_saving_ink_halves_it_on_cards_and_saves_some_on_every_piece(visit):
    tab = visit().open("print-mix")

    def ink():
        pages = pypdfium2.PdfDocument(tab.page.pdf(page_ranges="7,8,25"))
        return np.array([darkness(page).sum() for page in pages])

    full = ink()
    tab.page.check("#print-low-ink")
    standees, counters, cards = ink() / full
    assert cards < 0.5
    assert max(standees, counters) < 0.9


def test_on_a_phone_a_link_finds_its_card_and_endings_wait_for_a_tap(visit):
    tab = visit(width=360).open("cards", "de")
    tab.page.goto(f"{tab.page.url}#card-troll-bridge")
    card = tab.page.locator("#card-troll-bridge")
    assert 0 <= card.bounding_box()["y"] < 200
    assert not card.locator("details p").first.is_visible()
    card.locator("summary").click()
    assert card.locator("details p").first.is_visible()
    assert tab.page.locator(".mx-card:visible", has_text="Fallgrube").count() == 1
    assert tab.overflow() == 0
