"""What stands below the masthead: a run's parts, and the drawings that depend on the reader."""

from collections.abc import Callable, Mapping, Sequence

from htpy import Node
from markupsafe import Markup

from mixbook.activities.blocks import create_activity
from mixbook.activities.progress import Overview
from mixbook.activities.runner import Runner
from mixbook.activities.sections import section
from mixbook.book.outline import Block
from mixbook.book.pages import HOME_PART, OWN, PageInfo
from mixbook.engine import BadInput
from mixbook.engine.jsonfile import read_json
from mixbook.i18n import Translator, translator
from mixbook.render import reference, shell
from mixbook.render import tags as h
from mixbook.web.parts import Part, Widget
from mixbook.web.path import Chapter, draw_path
from mixbook.web.runs import Run


def page_main(
    run: Run,
    t: Translator,
    own_pages: Sequence[PageInfo],
    draw_widget: Callable[[Widget, str], Node],
    notices: Node = None,
    *,
    playable: bool = True,
) -> Node:
    """It belongs in `<body class="mixbook" data-part=...>`. A widget comes with its own HTML."""

    def draw(part: Part) -> Node:
        widget = part.widget
        return draw_widget(widget, _placed(part.html, widget)) if widget else Markup(part.html)

    chapter, footer = Chapter.of(run.parts), h.footer[shell.credits_note(t)]
    if chapter and playable:
        return [h.main("#main.path")[notices, draw_path(chapter, run.page, draw, t)], footer]
    parts = [draw(part) for part in (chapter.for_reading if chapter else run.parts)]
    if not any("<h1" in part.html for part in run.parts):
        parts.insert(0, shell.title_block(run.page, t, (), toggle=False))
    if run.page.part == HOME_PART and own_pages:
        parts.insert(1, h.div(".figure")[reference.tiles(OWN, own_pages, t)])
    return [h.main("#main")[notices, parts], footer]


def _placed(html: str, widget: Widget) -> str:
    """A board that is shown twice has an anchor for each place."""
    own = widget.output.metadata.get("mixbook", {}).get("anchor")
    return html.replace(f'id="{own}"', f'id="{widget.anchor}"', 1)


def board_for(block: Block, language: str, query: Mapping[str, str]) -> str:
    """One of the book's boards as an address's parameters leave it."""
    drawn = section(create_activity(block), block.anchor, translator(language), query)
    return h.text_of(drawn)


def progress_frame(saves: bytes, language: str) -> str:
    """The home page's overview, for a JSON object of sealed saves by their keys."""
    try:
        others = read_json(saves)
    except BadInput:
        others = {}
    request = {"type": "open", "saved": None, "others": others}
    return str(Runner(Overview(), translator(language)).handle(request)["html"])
