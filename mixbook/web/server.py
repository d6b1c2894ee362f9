"""Standalone Voila with the book's routes in place of its file tree."""

import asyncio
import contextlib
import gc
import logging
import signal
import socket
from collections.abc import Callable, Sequence
from typing import Any

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.httpserver import HTTPServer
from tornado.web import Application, RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from mixbook import paths
from mixbook.web.book import Book
from mixbook.web.capacity import Capacity
from mixbook.web.friends import Hall, friends_routes
from mixbook.web.routes import MissingHandler, Route, book_routes
from mixbook.web.site import Site

# The only body is that of the lessons' saves, for the home page.
_MAX_BODY_BYTES = 500_000
_YOUNG_OBJECTS = 20_000
_WAKE_SECONDS = 0.2
# Of Voila's own routes, those that its front end needs. None lists kernels or reads a host's file.
_FRONT_END = ("api/kernels/", "voila/static/", "voila/labextensions/", "voila/api/themes/")


class _Anyone(IdentityProvider):
    """Readers are not told apart, so none gets an identity cookie."""

    def get_user(self, handler: RequestHandler) -> User:
        return User("reader")


class BookServer(Voila):  # type: ignore[misc]
    def __init__(self, base_url: str, config: Config, site: Site, hall: Hall) -> None:
        super().__init__(
            config=config,
            base_url=base_url,
            root_dir=str(paths.NOTEBOOKS),
            identity_provider_class=_Anyone,
            log_level=logging.WARNING,
        )
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        self.book = Book(Capacity(parent=self), site)
        self.hall = hall
        self.book.kernels.log = self.log
        self.connection_dir = self.book.kernels.connection_dir

    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "kernel_manager": self.book.kernels,
            "ws_ping_timeout": 30_000,
            "compress_response": True,
            "log_function": lambda _handler: None,
        }

    def init_handlers(self) -> list[Route]:
        front_end = tuple(self.base_url + start for start in _FRONT_END)
        return [
            *book_routes(self.base_url, self.book),
            # Where Voila's own server would have the notebooks.
            *book_routes(f"{self.base_url}voila/render/", self.book),
            *friends_routes(self.base_url, self.book, self.hall),
            *friends_routes(f"{self.base_url}voila/render/", self.book, self.hall),
            *(route for route in super().init_handlers() if route[0].startswith(front_end)),
            (".*", MissingHandler, {"root": self.base_url, "book": self.book}),
        ]

    async def serve(self, sockets: Sequence[socket.socket], on_ready: Callable[[], None]) -> None:
        """Answer until Ctrl-C or SIGTERM, then leave no kernel behind."""
        _allow_many_open_files()
        # Drawings would otherwise count as old, and bring on pauses for full collections.
        gc.set_threshold(_YOUNG_OBJECTS)
        stopped = _stop_signal()
        settings = self.init_settings()
        application = Application(self.init_handlers(), **settings)
        http = HTTPServer(application, xheaders=True, max_body_size=_MAX_BODY_BYTES)
        http.add_sockets(sockets)
        self.hall.open()
        on_ready()
        warming_up = asyncio.create_task(self.book.warm_up())
        # On Windows a signal does not wake an idle loop, and its handler would never run.
        while not stopped.is_set():
            await asyncio.sleep(_WAKE_SECONDS)
        http.stop()
        warming_up.cancel()
        self.hall.close()
        await self.book.close()


def _stop_signal() -> asyncio.Event:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopped.set())
    return stopped


def _allow_many_open_files() -> None:
    """A reader takes about twenty, and the usual soft limit is 1024 or less."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
