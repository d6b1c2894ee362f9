"""The book's addresses. They are the same in `mixbook serve` and in a Jupyter server."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, RedirectHandler, authenticated

from mixbook.book.pages import HOME, all_pages
from mixbook.i18n import negotiate, translator
from mixbook.i18n.languages import Negotiated
from mixbook.web.body import progress_frame
from mixbook.web.capacity import Capacity
from mixbook.web.channels import ChannelsHandler
from mixbook.web.drawer import Drawer
from mixbook.web.health import Health
from mixbook.web.template import (
    book_page,
    error_page,
    has_activities,
    page_assets,
    page_text,
    parameters_of,
    usual_text,
)

LANGUAGE_COOKIE = "mixbook-language"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'self'"
)

Route = tuple[str, type, dict[str, Any]]


class Book:
    """What all of a server's requests share. Binder and JupyterHub stop a server when unused."""

    def __init__(self, capacity: Capacity, *, stops_when_unused: bool = False) -> None:
        self.capacity = capacity
        self.stops_when_unused = stops_when_unused
        self.drawer = Drawer()
        self.health = Health(capacity)


class BookHandler(JupyterHandler):
    def initialize(self, root: str, book: Book) -> None:
        self.root = root
        self.book = book

    def note_presence(self) -> None:
        """Jupyter counts every setting whose name ends like this one's as a sign of use."""
        self.settings["mixbook_last_activity"] = datetime.now(UTC)

    @property
    def content_security_policy(self) -> str:
        return _POLICY

    def set_default_headers(self) -> None:
        super().set_default_headers()
        # On Binder the first address holds the token.
        self.set_header("Referrer-Policy", "no-referrer")

    def decode_argument(self, value: bytes, name: str | None = None) -> str:
        return value.decode(errors="replace")

    def reader_language(self) -> Negotiated:
        return negotiate(
            self.get_query_argument("lang", None),
            self.get_cookie(LANGUAGE_COOKIE),
            self.request.headers.get("Accept-Language", ""),
        )

    def write_error(self, status_code: int, **_details: Any) -> None:
        depth = self.request.path.removeprefix(self.root).count("/")
        root = "../" * depth if self.request.path.startswith(self.root) else self.root
        self.finish(error_page(status_code, translator(self.reader_language().language), root))


class PageHandler(BookHandler):
    """Starts no kernel: only the page's script does, so a crawler takes nobody's seat."""

    @authenticated
    async def get(self, page_id: str = HOME) -> None:
        self.note_presence()
        language, unknown = self.reader_language()
        if self.get_query_argument("lang", None) and not unknown:
            self.set_cookie(
                LANGUAGE_COOKIE, language, path=self.base_url, expires_days=365, samesite="Lax"
            )
        self.set_header("Cache-Control", "private, no-cache")
        t = translator(language)
        self.set_header("Content-Language", t.tag)
        self.set_header("Vary", "Accept-Language, Cookie")
        given = (name for name in parameters_of(page_id) if name in self.request.query_arguments)
        query = {name: self.get_query_argument(name) for name in given}
        own_text = query and await self.book.drawer.draw(
            page_text, page_id, language, unknown, query
        )
        # If the drawer is swamped, the page's kernel takes up the query a moment later.
        text = own_text or usual_text(page_id, t, unknown)
        full, presence = self.book.capacity.full, self.book.stops_when_unused
        self.finish(book_page(page_id, t, text, full=full, report_presence=presence))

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
        self.set_header("Content-Type", f"text/{language}; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.finish(page_assets()[name])


class HealthHandler(BookHandler):
    @allow_unauthenticated
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        capacity, well = self.book.capacity, self.book.health.check(self.kernel_manager)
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
        (at + _one_of(all_pages()), PageHandler, shared),
        (
            at + _one_of(filter(has_activities, all_pages())) + "/channels",
            ChannelsHandler,
            {"capacity": book.capacity},
        ),
        (at + "assets/(.+)", AssetHandler, shared),
        (at + "progress", ProgressHandler, shared),
        (at + "presence", PresenceHandler, shared),
        (at + "health", HealthHandler, shared),
        (re.escape(root.rstrip("/")), RedirectHandler, {"url": root, "permanent": False}),
    ]


def _one_of(page_ids: Iterable[str]) -> str:
    return rf"({'|'.join(map(re.escape, page_ids))})\.ipynb"
