from math import ceil

import pypdfium2
import pytest

from mixbook.games.mix.ui.gallery import CARDS_PER_SHEET

languages = pytest.mark.parametrize("language", ["en", "de", "nb"])
A4_POINTS = (595, 842)
PIXELS_PER_MM = 96 / 25.4
MEASURE_CARDS = """cards => cards.map(card => {
    const box = card.getBoundingClientRect(), end = card.querySelector('.badge') ?? card;
    const spill = end.getBoundingClientRect().bottom - box.bottom;
    const wide = card.scrollWidth - card.clientWidth;
    return [card.innerText, box.width, box.height, Math.max(spill, wide)];
})"""


def printed_pages(tab, tmp_path):
    """The text on each page, once it is known that all are A4."""
    file = tmp_path / "printed.pdf"
    tab.page.pdf(path=file, prefer_css_page_size=True)
    document = pypdfium2.PdfDocument(file)
    assert all(page.get_size() == pytest.approx(A4_POINTS, abs=1) for page in document)
    return [page.get_textpage().get_text_bounded() for page in document]


@languages
def test_each_player_aid_is_one_page(visit, tmp_path, language):
    pages = printed_pages(visit(dark=True).open("player-aids", language), tmp_path)
    assert [page.split()[0] for page in pages] == ["Mastermind", "MIX"]


@languages
def test_cards_print_whole_nine_to_a_sheet_at_playing_card_size(visit, tmp_path, language):
    tab = visit().open("cards", language)
    cover, *sheets = printed_pages(tab, tmp_path)
    tab.page.emulate_media(media="print")
    cards = tab.page.locator(".mx-card").evaluate_all(MEASURE_CARDS)
    assert len(sheets) == ceil(len(cards) / CARDS_PER_SHEET)
    assert str(len(sheets)) in cover.split()
    assert {(round(w / PIXELS_PER_MM), round(h / PIXELS_PER_MM)) for _, w, h, _ in cards} == {
        (63, 88)
    }
    assert [text for text, _, _, spill in cards if spill > 0] == []

    # A card's last line is its mark. If a page break split a card, a sheet would be one short.
    mark = tab.page.locator("#card-pit .badge").inner_text()
    marked = [mark in text for text, *_ in cards]
    per_sheet = [
        sum(marked[n : n + CARDS_PER_SHEET]) for n in range(0, len(cards), CARDS_PER_SHEET)
    ]
    assert [sheet.count(mark) for sheet in sheets] == per_sheet
    assert tab.page.locator("#card-troll-bridge details p").first.is_visible()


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
