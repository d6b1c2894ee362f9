"""Stores a picture of each board in its notebook, for those who read it without running it."""

import base64
import io
import shutil
import zlib
from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec
from typing import Any

from mixbook.engine import Json
from mixbook.render import assets
from mixbook.widgets.board import WIDGET_VIEW

_WIDTH, _MOST_HEIGHT = 720, 760
_PNG = "image/png"


def earlier_pictures(notebook: Any) -> dict[str, str]:
    """By the drawing that each shows, so that an unchanged board keeps its picture."""
    outputs = (output for output in _outputs(notebook) if "drawing" in output.get("metadata", ()))
    return {output.metadata.drawing: output.data[_PNG] for output in outputs if _PNG in output.data}


def put_pictures(notebooks: Sequence[Any], earlier: Mapping[str, str]) -> None:
    """In place of the widgets of notebooks that have just run. New ones need the dev extra."""
    wanted: list[tuple[Any, str]] = []
    look = zlib.crc32(assets.stylesheet().encode())
    for notebook in notebooks:
        stored: Json = notebook.metadata.pop("widgets", {})
        models = {name: model for part in stored.values() for name, model in part["state"].items()}
        for output in _outputs(notebook):
            # Without its kernel, a widget would show as an error.
            view = output.get("data", {}).pop(WIDGET_VIEW, None)
            if html := view and "".join(_boards(view["model_id"], models)):
                output.metadata.drawing = f"{zlib.crc32(html.encode(), look):08x}"
                wanted.append((output, html))
    new = {output.metadata.drawing: html for output, html in wanted}
    pictures = {**earlier, **_photograph({k: html for k, html in new.items() if k not in earlier})}
    for output, _ in wanted:
        if picture := pictures.get(output.metadata.drawing):
            output.data[_PNG] = picture


def _outputs(notebook: Any) -> Iterator[Any]:
    return (output for cell in notebook.cells for output in cell.get("outputs", ()))


def _boards(model_id: str, models: Json) -> Iterator[str]:
    state = models.get(model_id, {}).get("state", {})
    if html := state.get("first_drawing"):
        yield f'<section class="activity"><div class="frame">{html}</div></section>'
    for child in state.get("children", ()):
        yield from _boards(child.removeprefix("IPY_MODEL_"), models)


def _photograph(drawings: Mapping[str, str]) -> dict[str, str]:
    if not (drawings and find_spec("playwright") and find_spec("PIL")):
        return {}
    from playwright.sync_api import sync_playwright

    styles = f"<style>{assets.stylesheet()} .mixbook .activity {{ margin: 0 }}</style>"
    pictures = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": _WIDTH, "height": 1}, reduced_motion="reduce")
        for key, html in drawings.items():
            page.set_content(f'<!doctype html>{styles}<body class="mixbook">{html}')
            height = min(_MOST_HEIGHT, page.evaluate("document.body.scrollHeight"))
            clip: Any = {"x": 0, "y": 0, "width": _WIDTH, "height": height}
            pictures[key] = _compact(page.screenshot(full_page=True, clip=clip))
    return pictures


def _compact(png: bytes) -> str:
    """In base64, and in 256 colours, which take a quarter of the bytes."""
    from PIL import Image

    shot = Image.open(io.BytesIO(png))
    picture = shot.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    picture.save(compact := io.BytesIO(), "png", optimize=True)
    return base64.b64encode(compact.getvalue()).decode()
