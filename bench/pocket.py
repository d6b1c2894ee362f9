"""The pocket edition against a stock Pyodide that only starts: `python -m bench.pocket`.

Exits 1 on a miss. Both come from one local static host, in alternating visits with a fresh browser
profile each. Sizes are those of the files that the host was asked for, after gzip.
"""

import gzip
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median
from urllib.parse import unquote

from playwright.sync_api import Browser, sync_playwright

from bench import redraw
from bench.report import Figure, report
from mixbook.book.pages import all_pages
from mixbook.games.mix import numbers
from mixbook.web.export import export
from mixbook.web.pocket.edition import export_playable
from mixbook.web.pocket.runtime import runtime
from tests.browser.pocket import PocketVisitor, StaticHost
from tests.browser.tabs import Visitor, launch_chromium
from tests.web.hosts import Server

ROUNDS = 7
TAPS = 25
PAGE = "mix-crypt"
MOST_MEGABYTES = 10

STOCK = {
    "index.html": b"""<link rel="icon" href="data:,"><script>
    window.finished = new Promise((resolve) => {
        new Worker("worker.mjs", { type: "module" }).onmessage = () => resolve(performance.now());
    })</script>""",
    "worker.mjs": b"""import { loadPyodide } from "./pyodide.mjs";
    loadPyodide().then(() => postMessage("started"));""",
}
# Clicks as soon as a board listens, and stops the clock once that board has answered.
FIRST_CLICK = """window.finished = new Promise((resolve) => {
    let board;
    const look = () => {
        if (board && !("waiting" in board.dataset)) return resolve(performance.now());
        const button = document.querySelector(".activity[data-waiting] [data-action]:enabled");
        if (button && !board) {
            board = button.closest(".activity");
            button.click();
        }
        requestAnimationFrame(look);
    };
    look();
})"""

# Taps each board's buttons at random, hidden or not, and returns how many taps were answered.
WANDER = """async ([steps, seed]) => {
    const pick = (all) => all[(seed = (seed * 48271) % 2147483647) % all.length];
    let taps = 0;
    for (const board of document.querySelectorAll("section.activity")) {
        for (let step = 0; step < steps && !board.querySelector(".failure"); step++) {
            const button = pick(board.querySelectorAll("button[data-action]:enabled"));
            if (!button) break;
            button.click();
            while ("waiting" in board.dataset) await new Promise((on) => setTimeout(on, 2));
            taps += 1;
        }
    }
    return taps;
}"""


def first_visit(browser: Browser, url: str, script: str = "") -> float:
    visitor = Visitor(browser, url)
    visitor.context.add_init_script(script)
    page = visitor.context.new_page()
    page.goto(url)
    milliseconds = page.evaluate("window.finished")
    visitor.context.close()
    assert not visitor.faults, visitor.faults
    return milliseconds


def start(browser: Browser, host: StaticHost) -> Figure:
    ours, stock = [], []
    for _ in range(ROUNDS):
        ours.append(first_visit(browser, f"{host.url}de/{PAGE}.html", FIRST_CLICK))
        stock.append(first_visit(browser, f"{host.url}stock/index.html"))
    ratio = median(ours) / median(stock)
    method = f"{median(ours):.0f} ms against {median(stock):.0f} ms, medians of {ROUNDS}"
    return Figure("first answered click / stock start", f"{ratio:.2f}", "1.0", ratio <= 1, method)


def weight(host: StaticHost, names: Iterable[str]) -> int:
    return sum(len(gzip.compress((host.folder / unquote(n)).read_bytes())) for n in set(names))


def sizes(browser: Browser, host: StaticHost) -> Iterator[Figure]:
    for name, workers, state in [
        ("a playable first visit", "block", "unavailable"),
        ("the same, and all that is saved for offline use", "allow", "ready"),
    ]:
        host.asked.clear()
        visitor = PocketVisitor(browser, host.url, service_workers=workers)
        visitor.open(PAGE, "de").until(f"data-offline={state}")
        visitor.context.close()
        megabytes = weight(host, host.asked) / 1e6
        yield Figure(
            name, f"{megabytes:.1f} MB", f"{MOST_MEGABYTES} MB", megabytes < MOST_MEGABYTES
        )


def reading(browser: Browser, host: StaticHost) -> Figure:
    """The page, its first styles and its font. Python follows unless the reader saves data."""

    def kilobytes(url: str) -> float:
        visitor, loaded = Visitor(browser, url, java_script_enabled=False), []
        page = visitor.context.new_page()
        page.on("response", lambda response: loaded.append(response))
        page.goto(url, wait_until="networkidle")
        needed = (
            r for r in loaded if r.request.resource_type in ("document", "stylesheet", "font")
        )
        size = sum(len(gzip.compress(response.body())) for response in needed)
        visitor.context.close()
        return size / 1000

    ours, static = (kilobytes(f"{host.url}{below}de/{PAGE}.html") for below in ("", "static/"))
    with Server() as server:
        served = kilobytes(f"{server.url}{PAGE}.ipynb?lang=de")
    target = f"the static edition's {static:.0f} kB; served, it is {served:.0f} kB"
    return Figure("bytes to read a chapter", f"{ours:.0f} kB", target, ours <= static)


def clicks(browser: Browser, host: StaticHost) -> Figure:
    script = redraw.script("0", numbers.DAYS)
    visitor = PocketVisitor(browser, host.url, reduced_motion="no-preference")
    tab = visitor.open().until("data-offline=ready")
    times = [milliseconds for _, milliseconds, _ in redraw.play(tab, "0", script)]
    visitor.context.close()
    return redraw.figure("a whole game of MIX", times)


def every_board(browser: Browser, host: StaticHost) -> Figure:
    """A module that the export has left out, or a fault of 32 bits, shows as an error."""
    visitor, taps = PocketVisitor(browser, host.url), 0
    tab = visitor.open("index", "de")
    for seed, page in enumerate(all_pages(), 1):
        tab.page.evaluate("to => navigation.navigate(to).finished.then(() => {})", f"{page}.html")
        taps += tab.settle().page.evaluate(WANDER, [TAPS, seed])
    visitor.context.close()
    faults = visitor.faults
    return Figure(
        f"errors in {taps} random taps", str(len(faults)), "0", not faults, "\n".join(faults)
    )


def figures(browser: Browser, host: StaticHost) -> Iterator[Figure]:
    yield start(browser, host)
    yield from sizes(browser, host)
    yield reading(browser, host)
    yield clicks(browser, host)
    yield every_board(browser, host)


def build(folder: Path) -> None:
    export_playable(folder)
    export(folder / "static")
    (folder / "stock").mkdir(exist_ok=True)
    for name, content in (runtime() | STOCK).items():
        (folder / "stock" / name).write_bytes(content)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch))
        with StaticHost(Path(scratch)) as host, sync_playwright() as playwright:
            return report(figures(launch_chromium(playwright), host))


if __name__ == "__main__":
    sys.exit(main())
