"""A page of the pocket edition: a served page's text and first drawings, with relative links."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote

from htpy import Node
from markupsafe import Markup

from mixbook.book.pages import PageInfo
from mixbook.i18n import Translator
from mixbook.render import kit, shell
from mixbook.render import tags as h
from mixbook.web.body import page_main
from mixbook.web.export.documents import document, still_with
from mixbook.web.parts import Widget
from mixbook.web.pocket.links import relinked
from mixbook.web.runs import Run
from mixbook.web.template import connection_notices

MANIFEST = "manifest.webmanifest"
APP_ICON = "icon.png"
GATE = "pocket-gate.js"


class Release(NamedTuple):
    """`parts` has the worker's files, by their addresses from the folder of the scripts."""

    version: str
    parts: Mapping[str, str]

    @property
    def folder(self) -> str:
        return f"pocket/{self.version}/"

    def first_styles(self, page_id: str) -> str:
        """Just what the page needs as it comes. The whole stylesheet follows with the scripts."""
        return f"{self.folder}first-{page_id}.css"


def pocket_page(
    run: Run, stills: Run | None, t: Translator, own: Sequence[PageInfo], release: Release
) -> str:
    """`stills` is needed if a board is made by the notebook's own code."""
    page, assets = run.page, f"../{release.folder}"
    pictures = {p.widget.anchor: p.html for p in (stills.parts if stills else ()) if p.widget}

    def draw_widget(widget: Widget, html: str) -> Node:
        if widget.block:
            return Markup(html)
        why = t("pocket.own-board", "This one runs in its notebook, so it needs the live rulebook.")
        return still_with(h.p(".caption")[why], widget, pictures.get(widget.anchor, ""))

    blocks = {w.anchor: " ".join(w.block) for w in run.widgets if w.block}
    head = [
        h.meta(name="color-scheme", content="light dark"),
        h.link(rel="stylesheet", href=f"../{quote(release.first_styles(page.id))}"),
        h.link(rel="manifest", href=MANIFEST),
        h.link(rel="apple-touch-icon", href=f"../{APP_ICON}"),
        h.script(src=assets + GATE, defer=True),
    ]
    body = [
        shell.masthead(page, t, lambda code: f"../{code}/{quote(page.id)}.html", own=own),
        page_main(run, t, own, draw_widget, bool(blocks) and _why_games_are_off(t)),
        h.aside(
            "#pocket.no-print", data_blocks=json.dumps(blocks), data_parts=json.dumps(release.parts)
        )[_about_offline(t)],
        bool(blocks) and connection_notices(t, full=False),
    ]
    html = document(page, t, head, body, root="../", attributes={"data-pocket": release.version})
    return relinked(html, t.language)


def _why_games_are_off(t: Translator) -> Node:
    reasons = {
        "disk": t(
            "pocket.off.disk",
            "You can read everything here, but the games cannot run from a file. "
            "Open the book at its web address.",
        ),
        "browser": t(
            "pocket.off.browser",
            "You can read everything here, but the games need a recent browser with WebAssembly.",
        ),
    }
    script = t("web.no-script", "You can read everything here, but the games need JavaScript.")
    return [
        h.noscript[kit.notice("info", h.p[script])],
        [h.div(data_off=why)[kit.notice("info", h.p[text])] for why, text in reasons.items()],
    ]


def _about_offline(t: Translator) -> Node:
    states = {
        "saving": t("pocket.saving", "Saving the book on this device…"),
        "ready": t("pocket.ready", "✓ The whole book is on this device and works offline."),
        "incomplete": t("pocket.incomplete", "Not everything is saved yet. Stay online to play."),
        "unavailable": t(
            "pocket.unavailable", "This browser cannot keep the book for offline use here."
        ),
        "update": t(
            "pocket.update", "A new version starts once you have closed all the book’s tabs."
        ),
    }
    return [h.p(".caption", data_when=state)[text] for state, text in states.items()]
