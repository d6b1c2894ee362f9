"""A whole page's text, drawn from its notebook without running it."""

from collections.abc import Callable, Mapping

import htpy as h
from htpy import Node
from markupsafe import Markup

from mixbook.activities.blocks import activity_titles, create_activity, draw_text_block
from mixbook.activities.progress import Overview
from mixbook.activities.runner import Runner
from mixbook.book.outline import Block, blocks_of
from mixbook.book.pages import PageInfo
from mixbook.engine import BadInput
from mixbook.engine.jsonfile import read_json
from mixbook.i18n import Translator, translator
from mixbook.render import shell


def waiting_activity(block: Block, t: Translator, query: Mapping[str, str] | None = None) -> Node:
    """The activity as it starts, so that nothing moves when its widget takes over."""
    activity = create_activity(block)
    frame = Runner(activity, t).handle({"type": "open", "saved": None, "query": dict(query or {})})
    return h.section(
        id=block.anchor,
        class_={"activity": True, "wide": activity.wide},
        aria_label=activity.title(t),
        data_save_key=activity.save_key,
        data_reads_saves=activity.reads_saves,
    )[h.div(".frame")[Markup(frame["html"])]]


def progress_frame(saves: bytes, language: str) -> str:
    """The home page's overview, for a JSON object of sealed saves by their keys."""
    try:
        others = read_json(saves)
    except BadInput:
        others = {}
    request = {"type": "open", "saved": None, "others": others}
    return str(Runner(Overview(), translator(language)).handle(request)["html"])


def page_main(
    page: PageInfo,
    t: Translator,
    notices: Node = None,
    draw_activity: Callable[[Block, Translator], Node] = waiting_activity,
) -> Node:
    """Everything below the masthead. It belongs in `<body class="mixbook" data-part=...>`."""
    blocks = [
        draw_activity(block, t) if block.is_activity else draw_text_block(block, t, parallel=True)
        for block in blocks_of(page.id)
    ]
    title = shell.title_block(page, t, activity_titles(page.id, t), toggle=True)
    return [
        h.main("#main")[notices, title, blocks, shell.page_turns(page, t)],
        h.footer[shell.credits_note(t)],
    ]
