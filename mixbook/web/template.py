"""The HTML that the server sends: a page is complete before its kernel is up."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from urllib.parse import quote

from htpy import Node
from markupsafe import Markup

from mixbook.book.outline import Block
from mixbook.book.pages import HOME, PageInfo, page_info
from mixbook.i18n import Translator
from mixbook.render import assets, icons, kit, shell
from mixbook.render import tags as h
from mixbook.render.links import page_href, retarget
from mixbook.web.body import page_main
from mixbook.web.parts import Widget
from mixbook.web.runs import Run

_PROGRESS = Block("play", "progress")


@cache
def page_assets() -> Mapping[str, str | bytes]:
    """By their addresses below `assets/`. These change with the text, so they keep for ever."""
    files = {
        "book.css": assets.stylesheet(font_beside=True),
        **assets.modules("head-start.js"),
        **{entry: assets.bundle(entry) for entry in ("web.js", "friends.js")},
    }
    digest = hashlib.sha256("".join(files.values()).encode()).hexdigest()[:12]
    served: dict[str, str | bytes] = {**files, assets.FONT: assets.font()}
    return {f"{digest}/{name}": text for name, text in served.items()}


def is_live(run: Run) -> bool:
    """Whether a reader needs a kernel. The overview of their progress does without."""
    return any(widget.block != _PROGRESS for widget in run.widgets)


def book_page(
    run: Run,
    t: Translator,
    own_pages: Sequence[PageInfo],
    *,
    redrawn: Mapping[str, str],
    unknown_language: bool,
    full: bool,
    report_presence: bool,
) -> str:
    """`redrawn` has this reader's own boards by anchor. `full` says that no kernel is free."""

    def draw_widget(widget: Widget, html: str) -> Node:
        board = Markup(redrawn.get(widget.anchor, html))
        return h.div(".cell", data_widget=widget.anchor)[board] if run.needs_voila else board

    page, live = run.page, is_live(run)
    notices = [
        unknown_language and shell.unknown_language_notice(t),
        bool(run.widgets) and h.noscript[kit.notice("info", h.p[_needs_script(t)])],
    ]
    # Our own boards name their language with each request.
    fixed = f"?lang={t.language}" if run.needs_voila else ""
    addresses = {
        "data-channels": live and f"{quote(page.id)}.ipynb/channels{fixed}",
        "data-voila": run.needs_voila,
        "data-progress": bool(run.widgets) and not live and "progress",
        "data-presence": report_presence and "presence",
    }
    content = [
        shell.masthead(page, t, own=own_pages),
        page_main(run, t, own_pages, draw_widget, notices),
        live and connection_notices(t, full),
    ]
    return document(page, shell.document_title(page, t), content, t, addresses)


def error_page(status: int, t: Translator, root: str) -> str:
    """`root` leads from the address that was asked for to the book's folder."""
    if status < 500:
        title = t("web.missing.title", "There is no such page")
        text = t("web.missing.text", "The address may be mistyped. These are the book’s pages:")
    else:
        title = t("web.broken.title", "This page cannot be shown")
        text = t("web.broken.text", "The fault is ours. The book’s other pages may still work:")
    home = page_info(HOME)
    content = [
        shell.masthead(home, t),
        h.main("#main")[
            h.div(".title-block")[h.h1[title], h.p(".lede")[text]],
            h.div(".all-pages")[shell.book_contents(t)],
            h.p[h.a(".btn.primary", href=page_href(HOME, t))[t("web.home", "To the first page")]],
        ],
    ]
    html = document(home, f"{title} · {shell.NAME}", content, t, {}, root)
    return retarget(html, lambda page, query, _: f"{root}{page}.ipynb?{query}".rstrip("?"))


def document(
    page: PageInfo,
    title: str,
    content: Node,
    t: Translator,
    addresses: Mapping[str, str | bool],
    root: str = "",
    own_script: str | None = None,
) -> str:
    """`addresses` tell the page's script what it may ask of the server."""
    at = {name.partition("/")[2]: f"{root}assets/{name}" for name in page_assets()}
    return str(
        h.html({**t.attributes, **addresses})[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title[title],
                h.meta(name="description", content=page.summary(t)),
                h.meta(name="color-scheme", content="light dark"),
                h.link(rel="icon", href=_icon()),
                bool(addresses.get("data-channels")) and h.script(src=at["head-start.js"]),
                h.link(rel="stylesheet", href=at["book.css"]),
                h.script(type="module", async_=True, src=at["web.js"]),
                own_script and h.script(type="module", src=at[own_script]),
            ],
            h.body(".mixbook", data_part=page.part)[content],
        ]
    )


def connection_notices(t: Translator, full: bool) -> Node:
    """What the page may have to say about its kernel; `line.js` picks one."""
    states = {
        "starting": kit.notice("info", h.p[t("web.starting", "Setting up the table…")]),
        "lost": _with_retry(
            t("web.lost", "The connection to the game is lost. Your moves are safe."),
            t("web.resume", "Resume"),
        ),
        "full": _with_retry(
            t("web.full", "The tables are full. You can read on and play a little later."),
            t("web.retry", "Try again"),
        ),
    }
    return [
        h.div("#connection", role="status", data_shows="full" if full else "")[
            full and states["full"]
        ],
        [h.template(id=f"connection-{name}")[notice] for name, notice in states.items()],
    ]


def _with_retry(text: str, label: str) -> Node:
    return kit.notice("warn", h.p[text], h.button(".btn.primary", type="button")[label])


def _needs_script(t: Translator) -> str:
    return t("web.no-script", "You can read everything here, but the games need JavaScript.")


def _icon() -> str:
    return f"data:image/svg+xml,{quote(icons.logo())}"
