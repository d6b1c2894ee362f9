import contextlib
import json
import sys

from playwright import sync_api as playwright

from tests.browser.crack import PAGE, hand
from tests.web.club import SLIDERS, write_notebook
from tests.web.hosts import JUPYTER_RUNS, Host, free_port, wait_until


def run_all(page):
    """JupyterLab drops the command until the notebook has the focus and its kernel."""

    def begun():
        page.locator(".jp-Notebook .jp-InputPrompt").locator("visible=true").first.click()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('[data-command="runmenu:run-all"]').click()
        with contextlib.suppress(playwright.TimeoutError):
            page.locator("section.activity[data-ready]").first.wait_for(
                state="attached", timeout=30_000
            )
            return True

    page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
    wait_until(begun, 90)


def test_a_board_plays_and_changes_language_in_jupyterlab(visit, tmp_path):
    # The user's own "python3" kernel, which has no mixbook.
    foreign = tmp_path / "data/kernels/python3"
    foreign.mkdir(parents=True)
    spec = {"argv": ["false"], "display_name": "Other", "language": "python"}
    (foreign / "kernel.json").write_text(json.dumps(spec))
    env = {
        "JUPYTER_PATH": str(tmp_path / "data"),
        "JUPYTER_DATA_DIR": str(tmp_path / "data"),
        "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        "JUPYTER_TOKEN": "sesame",
    }
    (tmp_path / "book").mkdir()
    write_notebook(tmp_path / "book/mine.ipynb", SLIDERS)
    port = free_port()
    command = [sys.executable, "-m", "mixbook", "lab", tmp_path / "book", "--no-browser"]
    visitor = visit(f"http://localhost:{port}/lab/tree/")
    with Host([*command, "--port", port], JUPYTER_RUNS, env=env):
        tab = visitor.open(PAGE, wait=False, token="sesame")
        page = tab.page
        run_all(page)
        page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()

        def scroll_to(selector):
            page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 0)")
            page.locator(selector).first.scroll_into_view_if_needed()
            return page.locator(selector).first

        scroll_to('[data-action="peg 3"]').click()
        scroll_to('[data-action="language nb"]').click()
        crack = page.locator('.activity:has([data-action="guess"])').first
        crack.and_(page.locator('[lang="nb"]')).locator('[data-action="peg 4"]').click()
        wait_until(lambda: hand(tab) == [3, 4])
        assert page.locator('.mixbook[lang="nb"] h1').count() == 1
        assert page.locator('.jp-OutputArea [data-mime-type$="stderr"]').count() == 0
        page.close()

        # The first workspace would bring its notebook back, and that might take the focus.
        second = visit(f"http://localhost:{port}/lab/workspaces/second/tree/")
        page = second.open("mine", wait=False, token="sesame").page
        run_all(page)
        page.get_by_role("button", name="More").click()
        for action in ("peg 7", "peg 1", "peg 2", "peg 3", "guess"):
            page.locator(f'section.activity:not([data-waiting]) [data-action="{action}"]').click()
        page.get_by_text("moves: ['guess 7123']").wait_for()
        page.close()
