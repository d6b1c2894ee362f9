"""Turns the cells of a notebook that has run into the parts of a web page."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html import unescape
from itertools import count
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode

from mixbook.book.cells import cell_message, cell_text
from mixbook.book.outline import Block
from mixbook.book.pages import OWN, PageInfo
from mixbook.engine import Json
from mixbook.i18n import Translator
from mixbook.render import tags as h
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
    """`cell` is set on a Markdown cell's part, and `about` on what `Page` has shown."""

    html: str
    widget: Widget | None = None
    cell: NotebookNode | None = None
    about: Mapping[str, Json] = MappingProxyType({})


def parts_of(cells: Sequence[NotebookNode], page: PageInfo, t: Translator) -> Iterator[Part]:
    widgets, folder = iter(widgets_in(cells)), page.notebook.parent
    for cell in cells:
        if cell.cell_type == "markdown":
            text = cell.source if page.part == OWN else cell_text(page, cell, t)
            # An author may write HTML, but a catalogue may not.
            escape = page.part != OWN and t.translates(cell_message(page.id, cell))
            drawn = _markdown(text, folder, cell.get("attachments", {}), escape=escape)
            yield Part(_prose(drawn), cell=cell)
        for output in cell.get("outputs", ()):
            about = output.get("metadata", {}).get("mixbook", {})
            if WIDGET_VIEW in output.get("data", ()):
                widget = next(widgets)
                yield Part(output.data.get("text/html", "") if widget.ours else "", widget)
            elif (html := _output(output, folder)) or about:
                yield Part(html, about=about)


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


def about_the_page(parts: Sequence[Part]) -> dict[str, str]:
    """What `Page` said of it, or else its first heading."""
    for part in (part for part in parts if "page" in part.about):
        return dict(part.about["page"])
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


def _markdown(text: str, folder: Path, attachments: Json, *, escape: bool = False) -> Markup:
    """Pictures go into the page, so that no route has to serve a file."""
    renderer = IPythonRenderer(
        escape=escape,
        embed_images=True,
        exclude_anchor_links=True,
        path=str(folder),
        attachments=attachments,
    )
    return Markup(MarkdownWithMath(renderer=renderer).render(text))


def _prose(content: h.Node) -> str:
    return str(h.div(".cell")[content])
