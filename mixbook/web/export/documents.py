"""The HTML files of the static edition. All their links are relative, and none has a script."""

from collections.abc import Mapping, Sequence
from html import unescape
from urllib.parse import parse_qs, quote

from htpy import Node
from markupsafe import Markup

from mixbook.book.pages import HOME, PageInfo, page_info
from mixbook.i18n import Translator, language_name
from mixbook.render import icons, kit, shell
from mixbook.render import tags as h
from mixbook.render.links import retarget
from mixbook.web.body import page_main
from mixbook.web.export.lighter import lighter
from mixbook.web.export.live import LiveBook
from mixbook.web.parts import Widget
from mixbook.web.runs import Run

ICON = "icon.svg"


def stylesheet_of(page_id: str) -> str:
    return f"styles/{page_id}.css"


def static_page(run: Run, t: Translator, own: Sequence[PageInfo], live: LiveBook | None) -> str:
    page = run.page

    def address(page_id: str, query: str, anchor: str) -> str:
        language = parse_qs(unescape(query)).get("lang", [t.language])[0]
        folder = "" if language == t.language else f"../{language}/"
        return f"{folder}{page_id}.html{anchor}"

    # Starting a Binder takes too long to settle a question; the index of rules is quicker.
    search = live.page("explorer") if live and not live.on_binder else None
    body = [
        shell.masthead(
            page, t, lambda code: f"../{code}/{quote(page.id)}.html", search=search, own=own
        ),
        page_main(
            run, t, own, lambda widget, html: _still(page, widget, html, t, live), playable=False
        ),
    ]
    return lighter(retarget(document(page, t, _styles(page, "../"), body, root="../"), address))


def front_door(translators: Sequence[Translator]) -> str:
    """Without a script or a server, the reader has to choose the language."""
    home = page_info(HOME)
    doors = [
        h.li[
            h.a(t.attributes, href=f"{t.language}/{HOME}.html", hreflang=t.tag)[
                h.b[language_name(t.language)], " ", h.span[home.title(t)]
            ]
        ]
        for t in translators
    ]
    title = h.div(".title-block")[h.h1[icons.logo(), " ", shell.NAME]]
    body = h.main[title, h.ul(".tiles")[doors]]
    return document(home, translators[0], _styles(home, ""), body, root="")


def _styles(page: PageInfo, root: str) -> Node:
    return h.link(rel="stylesheet", href=root + quote(stylesheet_of(page.id)))


def document(
    page: PageInfo,
    t: Translator,
    links: Node,
    body: Node,
    *,
    root: str,
    attributes: Mapping[str, str] | None = None,
) -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="description", content=page.summary(t)),
        h.title[shell.document_title(page, t)],
        h.link(rel="icon", href=root + ICON),
        links,
    ]
    html = h.html({**t.attributes, **(attributes or {})})
    return str(html[head, h.body(".mixbook", data_part=page.part)[body]])


def _still(page: PageInfo, widget: Widget, html: str, t: Translator, live: LiveBook | None) -> Node:
    if page.id == HOME:
        way_to_play: Node = None
    elif live:
        href = live.activity(page.id, t.language, widget.anchor)
        way_to_play = kit.actions(h.a(".btn.primary", href=href)[t("export.play", "Play this")])
    else:
        way_to_play = h.p(".caption")[
            t(
                "export.not-live",
                "This copy is for reading. In the live rulebook you can play this.",
            )
        ]
    return still_with(way_to_play, widget, html)


def still_with(note: Node, widget: Widget, html: str) -> Node:
    start = Markup(
        html.removesuffix("</section>") or f'<section id="{widget.anchor}" class="cell">'
    )
    return [start, h.div(".no-print")[note], Markup("</section>")]
