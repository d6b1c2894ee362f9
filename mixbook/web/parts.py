"""Turns the cells of a notebook that has run into the parts of a web page."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import count
from pathlib import Path
from typing import NamedTuple

import htpy as h
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode

from mixbook.book.outline import Block
from mixbook.engine import Json
from mixbook.widgets.board import WIDGET_VIEW

_PICTURES = ("image/png", "image/jpeg", "image/gif")


class Widget(NamedTuple):
    """`ours` is a Board. One of the book's own has a `block`, and may read `parameters`."""

    anchor: str
    output: Json
    ours: bool
    block: Block | None = None
    parameters: Sequence[str] = ()


class Part(NamedTuple):
    html: str
    widget: Widget | None = None


def parts_of(cells: Sequence[NotebookNode], folder: Path) -> Iterator[Part]:
    widgets = iter(widgets_in(cells))
    for cell in cells:
        if cell.cell_type == "markdown":
            yield Part(_prose(_markdown(cell.source, folder, cell.get("attachments", {}))))
        for output in cell.get("outputs", ()):
            if WIDGET_VIEW in output.get("data", ()):
                widget = next(widgets)
                yield Part(output.data.get("text/html", "") if widget.ours else "", widget)
            elif html := _output(output, folder):
                yield Part(html)


def widgets_in(cells: Sequence[NotebookNode]) -> list[Widget]:
    """Every run of a notebook gives them the same anchors."""
    found: dict[str, Widget] = {}
    for output in (output for cell in cells for output in cell.get("outputs", ())):
        if WIDGET_VIEW in output.get("data", ()):
            about = output.metadata.get("mixbook", {})
            name = about.get("anchor", "widget")
            anchor = next(
                a for n in count(1) if (a := f"{name}-{n}" if n > 1 else name) not in found
            )
            block = Block(*about["block"].split()) if "block" in about else None
            parameters = about.get("parameters", "").split()
            found[anchor] = Widget(anchor, output, bool(about), block, parameters)
    return list(found.values())


def about_the_page(cells: Sequence[NotebookNode], parts: Sequence[Part]) -> dict[str, str]:
    """What `Page` said of it, or else its first heading."""
    for output in (output for cell in cells for output in cell.get("outputs", ())):
        if about := output.get("metadata", {}).get("mixbook", {}).get("page"):
            return dict(about)
    heading = re.search(r"<h1[^>]*>(.*?)</h1>", "".join(part.html for part in parts), re.DOTALL)
    return {"title": unescape(re.sub("<[^>]*>", "", heading[1]))} if heading else {}


def _output(output: NotebookNode, folder: Path) -> str:
    """Warnings and tracebacks are not for readers."""
    if output.get("name") == "stdout":
        return _prose(h.pre[output.text])
    data = output.get("data", {})
    if "mixbook" in output.get("metadata", ()):
        return str(data.get("text/html", ""))
    if "text/html" in data:
        return _prose(Markup(data["text/html"]))
    if "text/markdown" in data:
        return _prose(_markdown(data["text/markdown"], folder, {}))
    if "image/svg+xml" in data:
        return _prose(Markup(data["image/svg+xml"][data["image/svg+xml"].find("<svg") :]))
    for kind in (kind for kind in _PICTURES if kind in data):
        about = output.metadata.get(kind, {})
        source, alt = f"data:{kind};base64,{data[kind].strip()}", about.get("alt", "")
        return _prose(h.img(src=source, alt=alt, width=about.get("width")))
    return _prose(h.pre[data["text/plain"]]) if "text/plain" in data else ""


def _markdown(text: str, folder: Path, attachments: Json) -> Markup:
    """Pictures go into the page, so that no route has to serve a file."""
    renderer = IPythonRenderer(
        escape=False,
        embed_images=True,
        exclude_anchor_links=True,
        path=str(folder),
        attachments=attachments,
    )
    return Markup(MarkdownWithMath(renderer=renderer).render(text))


def _prose(content: h.Node) -> str:
    return str(h.div(".cell")[content])
