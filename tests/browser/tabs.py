"""Drives the book in Chromium as a reader does."""

import json
import shutil
from urllib.parse import urlencode, urlsplit

from axe_playwright_python.sync_playwright import Axe

PATIENCE_MS = 60_000
PHONE = 360
DESKTOP = 1280
# Even headless, each profile would load these pages: a sixth of the work of a visit.
_NO_ADDRESS_BAR = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"

_SETTLED = """() => [...document.querySelectorAll("section.activity:not(.still)")]
    .every((board) => "ready" in board.dataset && !("waiting" in board.dataset))"""

_TURN_TO = """async (anchor) => {
    const board = document.getElementById(anchor);
    if (!board?.closest(".path-board") || board.checkVisibility()) return false;
    await new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = anchor;
    });
    return true;
}"""
_SMALL_TARGETS = """() => {
    const inSentence = (control) => getComputedStyle(control).display.startsWith("inline")
        && [...control.parentElement.childNodes].some(
            (node) => node.nodeType === Node.TEXT_NODE && /\\p{L}/u.test(node.data));
    const small = (control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
    };
    return [...document.querySelectorAll("a[href], button:enabled, input, select, summary")]
        .filter((control) => control.checkVisibility() && small(control) && !inSentence(control))
        .map((control) => control.outerHTML.slice(0, 160));
}"""

# Text that reaches past the screen, or past an ancestor that hides what overflows.
_CLIPPED = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const found = [];
    while (walker.nextNode()) {
        const node = walker.currentNode;
        if (!node.data.trim() || !node.parentElement.checkVisibility()) continue;
        if (node.parentElement.closest(".skip, svg")) continue;
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect();
        const sticksOut = (box) => text.left < box.left - 1 || text.right > box.right + 1;
        let cut = sticksOut({ left: 0, right: innerWidth });
        for (let at = node.parentElement; at !== document.body; at = at.parentElement) {
            const style = getComputedStyle(at);
            if (style.overflowX === "visible") continue;
            const box = at.getBoundingClientRect();
            // It scrolls, or is there for screen readers alone.
            if (/auto|scroll/.test(style.overflowX) || box.width <= 1) {
                cut = false;
                break;
            }
            cut ||= sticksOut(box) || text.bottom > box.bottom + parseFloat(style.fontSize) / 2;
        }
        if (cut) found.push(node.parentElement.outerHTML.slice(0, 160));
    }
    return found;
}"""


def launch_chromium(playwright, *arguments):
    """The system's Chromium, or else the one that Playwright installed."""
    system = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    return playwright.chromium.launch(
        executable_path=system,
        args=[_NO_ADDRESS_BAR, *arguments],
        # Readers have the back-forward cache, which Playwright turns off.
        ignore_default_args=["--disable-back-forward-cache"],
    )


class Visitor:
    """One fresh browser profile. `faults` gathers console errors and requests to other hosts."""

    def __init__(self, browser, url, *, width=DESKTOP, dark=False, **context_options):
        self.url = url
        self.faults = []
        options = {
            "viewport": {"width": width, "height": 740 if width < 600 else 900},
            "color_scheme": "dark" if dark else "light",
            "reduced_motion": "reduce",
            "locale": "en-GB",
        }
        self.context = browser.new_context(**options | context_options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note_console)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", self._note_request)

    def open(self, page_id="index", lang=None, *, wait=True, **query):
        """Open a page in a new tab and wait until its boards answer."""
        return self.blank_tab().go(page_id, lang, wait=wait, **query)

    def blank_tab(self):
        return Tab(self, self.context.new_page())

    def forgive(self, text):
        """Forget the faults that a test has caused on purpose."""
        self.faults[:] = [fault for fault in self.faults if text not in fault]

    def _note_console(self, message):
        if message.type == "error":
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.netloc != urlsplit(self.url).netloc:
            self.faults.append(f"request to {request.url}")


class Tab:
    """`page` is Playwright's. `within` is an activity's anchor, such as "play-mix.full-game"."""

    def __init__(self, visitor, page):
        self.visitor = visitor
        self.page = page

    def go(self, page_id, lang=None, *, wait=True, **query):
        parameters = urlencode({**({"lang": lang} if lang else {}), **query})
        self.page.goto(f"{self.visitor.url}{page_id}.ipynb?{parameters}".rstrip("?"))
        return self.settle() if wait else self

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until every board has answered all that it was asked."""
        self._wait(_SETTLED)
        assert self.page.locator(".activity .failure").count() == 0, "an activity raised"
        return self

    def rest(self):
        """Wait until, besides, no board is busy with work of its own, such as a bot's turn."""
        self._wait(f"() => ({_SETTLED})() && !document.querySelector('.activity[data-busy]')")
        return self.settle()

    def _wait(self, condition):
        # The page's security policy forbids the eval that wait_for_function needs.
        done = self.page.evaluate(
            f"""async () => {{
                const deadline = performance.now() + {PATIENCE_MS};
                while (!({condition})()) {{
                    if (performance.now() > deadline) return false;
                    await new Promise((resolve) => setTimeout(resolve, 4));
                }}
                return true;
            }}"""
        )
        assert done, f"the boards did not answer; {self.visitor.faults}"

    def step(self, exercise_id):
        """Jump to an exercise's step on the chapter's path."""
        anchor = self.page.locator(f'.step[data-exercise="{exercise_id}"]').get_attribute("id")
        self.page.locator(f'.path-sheet a[href="#{anchor}"]').dispatch_event("click")
        return self.settle()

    def board(self, within=None):
        """A board that the path is not showing is turned to first."""
        if within and self.page.evaluate(_TURN_TO, within):
            self.settle()
        return self.page.locator(f'[id="{within}"]' if within else "main")

    def button(self, action, within=None):
        selector = f"[data-action={json.dumps(action, ensure_ascii=False)}]:enabled"
        return self.board(within).locator(selector).locator("visible=true").first

    def actions(self, within=None):
        """The actions that can be clicked now."""
        buttons = self.board(within).locator("[data-action]:enabled")
        return buttons.evaluate_all(
            "all => all.filter(b => b.checkVisibility()).map(b => b.dataset.action)"
        )

    def click(self, *actions, within=None):
        """Click each action's button and wait for its answer."""
        for action in actions:
            self.button(action, within).click()
            self.settle()
        return self

    def press(self, *actions, within=None):
        """The same by keyboard."""
        for action in actions:
            self.button(action, within).press("Enter")
            self.settle()
        return self

    def command(self, name, within=None):
        """Click a `kit.client_button`, such as "dismiss"."""
        self.board(within).locator(f'[data-client="{name}"]').first.click()
        return self.settle()

    def download(self, within=None, command="download"):
        with self.page.expect_download() as pending:
            self.command(command, within)
        return pending.value.path().read_bytes()

    def upload(self, content, within=None):
        with self.page.expect_file_chooser() as pending:
            self.command("upload", within)
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        pending.value.set_files(file)
        return self.settle()

    def switch_language(self, language):
        self.page.locator(".languages > summary").click()
        self.page.locator(f'a[data-language="{language}"]').click()
        self.page.locator(f'html[lang="{language}"]').wait_for(state="attached")
        return self.settle()

    def text(self, within=None):
        return self.board(within).inner_text()

    def overflow(self):
        """How many pixels the page scrolls sideways."""
        return self.page.evaluate("document.documentElement.scrollWidth - innerWidth")

    def clipped(self):
        """The elements whose text is cut off."""
        return self.page.evaluate(_CLIPPED)

    def unfold(self):
        """Open every disclosure in the text."""
        self.page.locator("main details").evaluate_all("all => all.forEach(d => d.open = true)")

    def small_targets(self):
        """Controls below 44 px. As in WCAG, those within a sentence do not count."""
        return self.page.evaluate(_SMALL_TARGETS)

    def axe(self):
        """What axe-core finds, a line for each element."""
        found = Axe().run(self.page).response["violations"]
        return [
            f"{fault['id']}: {node['target']}: {node['failureSummary']}"
            for fault in found
            for node in fault["nodes"]
        ]
