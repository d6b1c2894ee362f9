"""Our heaviest chapter against a stock Voila page with one button: `python -m bench.page [PAGE]`.

Exits 1 on a miss. Visits alternate between the two, each in a fresh browser profile; one visit to
each comes first and does not count. Both buttons are clicked as soon as they exist. The stock
page's requests to a CDN fail at once, which spares it their time and bytes.
"""

import asyncio
import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from nbformat import v4, write
from playwright.sync_api import Browser, sync_playwright

from bench.report import Figure, report
from mixbook.book.outline import blocks_of, steps_of
from mixbook.book.pages import pages_in
from mixbook.plugins import plugins
from tests.browser.tabs import launch_chromium
from tests.web.clients import Client
from tests.web.hosts import JUPYTER_RUNS, Host, Server, fetch, free_port, wait_until

ROUNDS = 7
CLASS = 30
CLASS_TARGET = 2
NO_OTHER_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

ONE_BUTTON = """
import ipywidgets
button = ipywidgets.Button(description="Click")
button.on_click(lambda _: setattr(button, "button_style", "success"))
button
"""
# Notes, frame by frame, when each selector first matches something visible.
STOPWATCH = """(selectors) => {
    window.stopwatch = new Promise((resolve) => {
        const seen = {};
        const look = () => {
            for (const [name, selector] of Object.entries(selectors)) {
                const found = !seen[name] && document.querySelector(selector);
                if (!found || !found.checkVisibility({ visibilityProperty: true })) continue;
                if (name === "answer" && !seen.button) continue;
                seen[name] = performance.now();
                if (name === "button") found.click();
            }
            if (seen.answer && seen.button) resolve(seen);
            else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    });
}"""
STOCK = {
    "text": ".jp-RenderedMarkdown p",
    "button": ".jupyter-button",
    "kernel": ".jupyter-button",
    "answer": ".jupyter-button.mod-success",
}
OURS = {
    "text": ".step:not([hidden]) p",
    "button": ".path-board:not([hidden]) :is([data-waiting], [data-ready]) .lesson-board "
    "[data-action]:enabled",
    "kernel": "html[data-connection=live]",
    # Every board of the page has answered, not just the one that was clicked.
    "answer": "main:has([data-ready]):not(:has([data-waiting]))",
}


class Visit(NamedTuple):
    text_ms: float
    click_ms: float
    kilobytes: float
    mebibytes: float
    kernel_ms: float


TARGETS = (
    ("rule text readable", "ms", 0.12),
    ("first answered click", "ms", 0.3),
    ("bytes of a first visit", "kB", 0.35),
    ("memory per reader", "MiB", 0.6),
)


def visit(browser: Browser, host: Host, url: str, selectors: dict[str, str]) -> Visit:
    """Bytes are HTTP as sent and socket messages uncompressed; memory is the kernel's own (USS)."""
    earlier = set(host.kernels())
    sizes = []
    with browser.new_context() as profile:
        page = profile.new_page()
        network = profile.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        network.on(
            "Network.webSocketFrameReceived",
            lambda frame: sizes.append(len(frame["response"]["payloadData"])),
        )
        page.add_init_script(f"({STOPWATCH})({json.dumps(selectors)})")
        page.goto(url, wait_until="commit")
        seen = page.evaluate("window.stopwatch")
        page.wait_for_timeout(500)
        (kernel,) = set(host.kernels()) - earlier
        memory = kernel.memory_full_info().uss
    return Visit(seen["text"], seen["answer"], sum(sizes) / 1000, memory / 2**20, seen["kernel"])


def stock_voila(folder: Path, port: int) -> Host:
    notebook = v4.new_notebook(
        cells=[v4.new_markdown_cell("A rule."), v4.new_code_cell(ONE_BUTTON)]
    )
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "", "language": "python"}
    write(notebook, folder / "stock.ipynb")
    options = ["--no-browser", f"--port={port}", "--Voila.ip=127.0.0.1"]
    return Host([sys.executable, "-m", "voila", "stock.ipynb", *options], JUPYTER_RUNS, cwd=folder)


async def class_arrives(url: str, chapter: str) -> float:
    """The ms until the last of a class, who all open the chapter at once, has a click answered."""
    board = next(block.anchor for block in blocks_of(chapter) if block.kind == "lesson")
    start, everybody = perf_counter(), asyncio.Barrier(CLASS)

    async def pupil() -> float:
        await asyncio.to_thread(fetch, url, f"{chapter}.ipynb?lang=de", Accept_Encoding="gzip")
        async with Client(url, chapter, board, headers={"Accept-Language": "de"}) as reader:
            await reader.act("lesson-hint")
            answered = perf_counter()
            await everybody.wait()
        return answered

    return (max(await asyncio.gather(*(pupil() for _ in range(CLASS)))) - start) * 1000


def heaviest_chapter(server: Server) -> str:
    """The one with the most HTML."""
    chapters = [page.id for game in plugins() for page in pages_in(game) if steps_of(page.id)]
    return max(chapters, key=lambda page: len(fetch(server.url, f"{page}.ipynb").content))


def measure(chapter: str | None) -> tuple[str, Visit, Visit, float]:
    port = free_port()
    with (
        tempfile.TemporaryDirectory() as folder,
        stock_voila(Path(folder), port) as voila,
        Server() as server,
        sync_playwright() as playwright,
        launch_chromium(playwright, NO_OTHER_HOSTS) as browser,
    ):
        chapter = chapter or heaviest_chapter(server)
        ours, stock = [], []
        for _ in range(1 + ROUNDS):
            ours.append(visit(browser, server, f"{server.url}{chapter}.ipynb?lang=de", OURS))
            wait_until(lambda: not server.kernels())
            stock.append(visit(browser, voila, f"http://127.0.0.1:{port}/", STOCK))
        # Playwright's own event loop runs in this thread.
        with ThreadPoolExecutor(1) as pool:
            last = pool.submit(asyncio.run, class_arrives(server.url, chapter)).result()
    return chapter, medians(ours[1:]), medians(stock[1:]), last


def medians(visits: list[Visit]) -> Visit:
    return Visit(*map(median, zip(*visits, strict=True)))


def main(chapter: str | None = None) -> int:
    chapter, ours, stock, last = measure(chapter)
    print(f"{chapter} in German against stock Voila, medians of {ROUNDS} visits")
    status = report(
        Figure(
            name,
            f"{mine:.0f} {unit} / {theirs:.0f} {unit} = {mine / theirs:.2f}",
            f"at most {target}",
            mine / theirs <= target,
        )
        for (name, unit, target), mine, theirs in zip(TARGETS, ours, stock, strict=False)
    )
    ratio, target = last / stock.click_ms, f"at most {CLASS_TARGET}"
    value = f"{last:.0f} ms / {stock.click_ms:.0f} ms = {ratio:.2f}"
    name = f"the last first answer of a class of {CLASS}, without browsers"
    status |= report([Figure(name, value, target, ratio <= CLASS_TARGET)])
    print(
        f"     until the first answer: {ours.text_ms:.0f} ms for the page,"
        f" {ours.kernel_ms - ours.text_ms:.0f} ms more for the kernel and the notebook,"
        f" {ours.click_ms - ours.kernel_ms:.0f} ms to open the boards and answer"
    )
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
