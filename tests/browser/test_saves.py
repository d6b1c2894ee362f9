from mixbook.engine.jsonfile import MAX_BYTES
from tests.browser.crack import BOARD, PAGE, ROW, SAVE, drawing, hand, stored

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); } })"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(n++, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


def notices(tab):
    return tab.board(BOARD).locator(".storage-notices").inner_text()


def test_a_game_resumes_after_a_reload(visit):
    tab = visit().open(PAGE)
    fresh = drawing(tab)
    played = drawing(tab.click(*ROW, "peg 5", within=BOARD))
    assert drawing(tab.reload()) == played != fresh


def test_two_tabs_never_overwrite_each_other_silently(visit):
    visitor = visit()
    first, second = visitor.open(PAGE), visitor.open(PAGE)
    first.click("peg 1", within=BOARD)
    second.click("peg 2", within=BOARD)
    assert "Another tab has saved" in notices(second)
    assert hand(second) == [1]

    second.command("keep-mine", BOARD)
    assert (hand(second), notices(second)) == ([2], "")
    first.click("peg 3", within=BOARD)
    assert hand(first) == [2]
    first.command("take-theirs", BOARD)
    assert drawing(first) == drawing(second)
    assert notices(first) == ""


def test_an_unreadable_save_is_kept_and_offered(visit):
    visitor = visit()
    damaged = "1.not a save"
    visitor.context.add_init_script(
        f"if (location.port) localStorage.setItem({SAVE!r}, {damaged!r})"
    )
    tab = visitor.open(PAGE).click("peg 1", within=BOARD)
    assert "could not be read" in notices(tab)
    assert hand(tab) == [1]
    assert tab.download(BOARD, "download-kept") == damaged.encode()
    assert notices(tab.command("discard-kept", BOARD)) == ""


def test_with_storage_blocked_play_goes_on_even_across_a_reload(visit):
    visitor = visit()
    visitor.context.add_init_script(BLOCK_STORAGE)
    tab = visitor.open(PAGE).click(*ROW, within=BOARD)
    assert "blocked or full" in notices(tab)
    played = drawing(tab)
    assert drawing(tab.reload()) == played
    assert "blocked or full" in notices(tab)


def test_with_storage_full_play_goes_on_and_saves_once_there_is_room(visit):
    tab = visit().open(PAGE)
    tab.page.evaluate(FILL_STORAGE)
    tab.click("peg 1", within=BOARD)
    assert "blocked or full" in notices(tab)
    assert stored(tab) is None
    tab.page.evaluate("localStorage.clear()")
    tab.click("peg 2", within=BOARD)
    assert (hand(tab), notices(tab)) == ([1, 2], "")


def test_a_record_moves_to_another_browser_with_its_names_as_text(visit):
    game, name = "play-mix.full-game", "<img src=x>"
    here = visit().open("mix-game", "en").click("opponent friend")
    for seat in (0, 1):
        here.page.fill(f"[name=name-{seat}]", f"{name}{seat}")
    record = here.click("start").download(game)

    there = visit().open("mix-game", "en").upload(record, game)
    assert name in there.text(game)
    assert there.page.locator("main img").count() == 0
    saved = stored(there, "mixbook:mix.full-game")
    for bad, cause in ((record[:-30], "cut short"), (b" " * (MAX_BYTES + 1), "too large")):
        assert cause in there.upload(bad, game).board(game).locator(".refusal").inner_text()
        assert stored(there, "mixbook:mix.full-game") == saved
    assert there.download(game) == record
