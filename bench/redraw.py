"""Click to redraw in whole games of MIX, in Chromium: `python -m bench.redraw`.

Exits 1 on a miss. The clock runs in the page, from the click until the frame after the answer has
been drawn, so it covers the kernel, the computer's moves, the save and the layout.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, median, quantiles

from playwright.sync_api import sync_playwright

from bench.report import Figure, report
from mixbook.games.mix import numbers
from tests.browser.tabs import Tab, Visitor, launch_chromium
from tests.games.mix.activities.table.playing import is_over, next_clicks, started, state_of
from tests.web.hosts import Server

LIMIT_MS = 100
LIMIT_BYTES = 11_200  # a fifth of what a click sent when every frame was whole
MIDDLE_DAYS = range(8, 17)
WHOLE_GAMES = 2
FIRST_DAYS = 10  # a first day has few clicks, so further games stop after it

COUNT_BYTES = """window.received = 0;
window.WebSocket = class extends WebSocket {
    constructor(...address) {
        super(...address);
        this.addEventListener("message", ({ data }) => { received += new Blob([data]).size; });
    }
};"""
TIMED_CLICK = """(action) => new Promise((resolve) => {
    const board = document.querySelector(".activity");
    const button = board.querySelector(`[data-action="${action}"]`);
    const [start, before] = [performance.now(), received];
    const answered = new MutationObserver(() => {
        if ("waiting" in board.dataset) return;
        answered.disconnect();
        const done = () => resolve([performance.now() - start, received - before]);
        requestAnimationFrame(() => setTimeout(done));
    });
    answered.observe(board, { attributeFilter: ["data-waiting"] });
    button.click();
})"""


def script(seed: str, last_day: int) -> list[tuple[int, str]]:
    """Each click and its day, worked out beforehand so as not to compete with the kernel."""
    twin, clicks = started("expert", seed), []
    while not is_over(twin) and (day := state_of(twin).day) <= last_day:
        for click in next_clicks(twin):
            twin.click(click)
            clicks.append((day, click))
    return clicks


def play(tab: Tab, seed: str, clicks: list[tuple[int, str]]) -> Iterator[tuple[int, float, int]]:
    tab.page.add_init_script(COUNT_BYTES)
    tab.go("mix-game", "en", seed=seed).click("opponent expert", "start")
    for day, click in clicks:
        yield day, *tab.page.evaluate(TIMED_CLICK, click)


def figure(name: str, times: list[float]) -> Figure:
    p95 = quantiles(times, n=20)[-1]
    value = f"p95 {p95:.0f} ms, median {median(times):.0f} ms, worst {max(times):.0f} ms"
    method = f"{len(times)} clicks against the expert bot, attacks step by step"
    return Figure(f"click to redraw, {name}", value, f"p95 {LIMIT_MS} ms", p95 <= LIMIT_MS, method)


def bytes_figure(sizes: list[int]) -> Figure:
    mean = fmean(sizes)
    value = f"mean {mean / 1000:.1f} kB, p95 {quantiles(sizes, n=20)[-1] / 1000:.1f} kB"
    method = (
        f"all socket messages of {len(sizes)} clicks on days {MIDDLE_DAYS[0]} to {MIDDLE_DAYS[-1]}"
    )
    target = f"mean {LIMIT_BYTES / 1000} kB"
    return Figure("sent for a click", value, target, mean <= LIMIT_BYTES, method)


def main() -> int:
    games = {str(n): numbers.DAYS if n < WHOLE_GAMES else 1 for n in range(FIRST_DAYS)}
    scripts = {seed: script(seed, last_day) for seed, last_day in games.items()}
    by_day: dict[int, list[float]] = defaultdict(list)
    sizes: list[int] = []
    with Server() as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for seed, clicks in scripts.items():
            visitor = Visitor(browser, server.url, reduced_motion="no-preference")
            for day, milliseconds, size in play(visitor.blank_tab(), seed, clicks):
                by_day[day].append(milliseconds)
                sizes += [size] * (day in MIDDLE_DAYS)
            visitor.context.close()
    return report(
        [
            figure("day 1", by_day[1]),
            figure(f"day {numbers.DAYS}", by_day[numbers.DAYS]),
            figure("all days", [time for times in by_day.values() for time in times]),
            bytes_figure(sizes),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
