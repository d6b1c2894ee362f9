"""The book's addresses. They are the same in `mixbook serve` and in a Jupyter server."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, RedirectHandler, authenticated

from mixbook.book.pages import HOME
from mixbook.i18n import translator
from mixbook.i18n.languages import Negotiated
from mixbook.web.body import board_for, progress_frame
from mixbook.web.book import Book
from mixbook.web.channels import ChannelsHandler
from mixbook.web.language import LANGUAGE_COOKIE, reader_language
from mixbook.web.runs import Run
from mixbook.web.template import book_page, error_page, page_assets

_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self' 'unsafe-inline'",
    "img-src": "'self' data:",
    "font-src": "'self' data:",
    "connect-src": "'self'",
    "form-action": "'self'",
    "base-uri": "'none'",
    "frame-ancestors": "'self'",
}
# Voila's front end compiles schemas, and loads each widget's script from its text.
_FOR_VOILA = {"script-src": "'self' 'unsafe-eval' blob: data:", "img-src": "'self' data: blob:"}

Route = tuple[str, type, dict[str, Any]]


class BookHandler(JupyterHandler):
    def initialize(self, root: str, book: Book) -> None:
        self.root = root
        self.book = book

    def note_presence(self) -> None:
        """Jupyter counts every setting whose name ends like this one's as a sign of use."""
        self.settings["mixbook_last_activity"] = datetime.now(UTC)

    @property
    def content_security_policy(self) -> str:
        return _header(_POLICY)

    def set_default_headers(self) -> None:
        super().set_default_headers()
        # On Binder the first address holds the token.
        self.set_header("Referrer-Policy", "no-referrer")

    def decode_argument(self, value: bytes, name: str | None = None) -> str:
        return value.decode(errors="replace")

    def reader_language(self) -> Negotiated:
        return reader_language(self)

    def write_error(self, status_code: int, **_details: Any) -> None:
        depth = self.request.path.removeprefix(self.root).count("/")
        root = "../" * depth if self.request.path.startswith(self.root) else self.root
        self.finish(error_page(status_code, translator(self.reader_language().language), root))


class PageHandler(BookHandler):
    """Starts no kernel: only the page's script does, so a crawler takes nobody's place."""

    @authenticated
    async def get(self, page_id: str = HOME) -> None:
        self.note_presence()
        page = self.book.site.pages.get(page_id)
        if page is None:
            raise HTTPError(404)
        language, unknown = self.reader_language()
        if self.get_query_argument("lang", None) and not unknown:
            self.set_cookie(
                LANGUAGE_COOKIE, language, path=self.base_url, expires_days=365, samesite="Lax"
            )
        self.set_header("Cache-Control", "private, no-cache")
        t = translator(language)
        self.set_header("Content-Language", t.tag)
        self.set_header("Vary", "Accept-Language, Cookie")
        run = await self.book.runs.latest(page, t)
        if run is None:
            self.send_error(500)
            return
        if run.needs_voila:
            self.set_header("Content-Security-Policy", _header(_POLICY | _FOR_VOILA))
        html = book_page(
            run,
            t,
            self.book.site.own_pages,
            redrawn=await self._redrawn(run, language),
            unknown_language=unknown,
            full=self.book.capacity.full,
            report_presence=self.book.stops_when_unused,
        )
        self.finish(html)

    async def _redrawn(self, run: Run, language: str) -> dict[str, str]:
        """Other parameters, such as a tracker's, mean nothing."""
        drawn: dict[str, str] = {}
        for widget in run.widgets:
            given = (name for name in widget.parameters if name in self.request.query_arguments)
            query = {name: self.get_query_argument(name) for name in given}
            if widget.block and query:
                html = await self.book.drawer.draw(board_for, widget.block, language, query)
                # If the drawer is swamped, the page's kernel takes up the query a moment later.
                drawn |= {widget.anchor: html} if html else {}
        return drawn

    head = get


class ProgressHandler(BookHandler):
    """The answer follows from the request alone and nothing changes, so it needs no login."""

    def check_xsrf_cookie(self) -> None:
        pass

    @allow_unauthenticated
    async def post(self) -> None:
        language = self.reader_language().language
        frame = await self.book.drawer.draw(progress_frame, self.request.body, language)
        self.set_status(200 if frame else 503)
        # For the page's script; a browser that is sent here must not show it as a page.
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(frame)


class PresenceHandler(BookHandler):
    @authenticated
    def get(self) -> None:
        self.note_presence()
        self.set_header("Cache-Control", "no-store")
        self.finish()


class AssetHandler(BookHandler):
    @allow_unauthenticated
    def get(self, name: str) -> None:
        if name not in page_assets():
            raise HTTPError(404)
        language = "css" if name.endswith(".css") else "javascript"
        kind = "font/ttf" if name.endswith(".ttf") else f"text/{language}; charset=utf-8"
        self.set_header("Content-Type", kind)
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.finish(page_assets()[name])


class HealthHandler(BookHandler):
    @allow_unauthenticated
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        capacity, well = self.book.capacity, self.book.health.check()
        self.set_status(200 if well else 503)
        status = "ok" if well else "kernels do not start"
        self.finish(
            {"status": status, "readers": len(capacity.taken), "max_readers": capacity.limit}
        )

    head = get


class MissingHandler(BookHandler):
    @allow_unauthenticated
    def get(self) -> None:
        raise HTTPError(404)

    head = get


def book_routes(root: str, book: Book) -> list[Route]:
    """`root` is the path of the book's folder and ends in a slash."""
    at = re.escape(root)
    shared = {"root": root, "book": book}
    return [
        (at, PageHandler, shared),
        (at + r"([^/]+)\.ipynb", PageHandler, shared),
        (at + r"([^/]+)\.ipynb/channels", ChannelsHandler, {"book": book}),
        (at + "assets/(.+)", AssetHandler, shared),
        (at + "progress", ProgressHandler, shared),
        (at + "presence", PresenceHandler, shared),
        (at + "health", HealthHandler, shared),
        (re.escape(root.rstrip("/")), RedirectHandler, {"url": root, "permanent": False}),
    ]


def _header(policy: Mapping[str, str]) -> str:
    return "; ".join(f"{name} {sources}" for name, sources in policy.items())
