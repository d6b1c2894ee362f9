"""Standalone Voila with the book's routes in place of its file tree and kernel API."""

import asyncio
import contextlib
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from typing import Any

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.httpserver import HTTPServer
from tornado.web import Application, RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from mixbook import paths
from mixbook.book import search
from mixbook.web.capacity import Capacity
from mixbook.web.friends import Hall, friends_routes
from mixbook.web.kernel_folder import holds_sockets, new_folder
from mixbook.web.kernel_spec import OwnKernelSpecManager
from mixbook.web.routes import Book, MissingHandler, Route, book_routes

# The only body is that of the lessons' saves, for the home page.
_MAX_BODY_BYTES = 500_000
_WAKE_SECONDS = 0.2


class _Anyone(IdentityProvider):
    """Readers are not told apart, so none gets an identity cookie."""

    def get_user(self, handler: RequestHandler) -> User:
        return User("reader")


class BookServer(Voila):  # type: ignore[misc]
    def __init__(self, base_url: str, config: Config, hall: Hall) -> None:
        super().__init__(
            config=config,
            base_url=base_url,
            root_dir=str(paths.NOTEBOOKS),
            identity_provider_class=_Anyone,
            log_level=logging.WARNING,
        )
        self.voila_configuration = VoilaConfiguration(
            parent=self, kernel_spec_manager_class=OwnKernelSpecManager
        )
        self.book = Book(Capacity(parent=self))
        self.hall = hall

    def init_settings(self) -> dict[str, Any]:
        # Socket files in a private folder: no port to race for, and no other user can listen in.
        self.connection_dir = new_folder()
        if holds_sockets(self.connection_dir):
            self.config.KernelManager.transport = "ipc"
        elif sys.platform != "win32":
            self.log.warning(
                "Kernels use TCP ports on loopback, as %s is too long a path for sockets. "
                "Set TMPDIR to a shorter one.",
                self.connection_dir,
            )
        self.config.MultiKernelManager.shared_context = False
        return {
            **super().init_settings(),
            "compress_response": True,
            "log_function": lambda _handler: None,
        }

    def init_handlers(self) -> list[Route]:
        return [
            *book_routes(self.base_url, self.book),
            # Where Voila's own server would have the notebooks.
            *book_routes(f"{self.base_url}voila/render/", self.book),
            *friends_routes(self.base_url, self.book, self.hall),
            *friends_routes(f"{self.base_url}voila/render/", self.book, self.hall),
            (".*", MissingHandler, {"root": self.base_url, "book": self.book}),
        ]

    async def serve(self, sockets: Sequence[socket.socket], on_ready: Callable[[], None]) -> None:
        """Answer until Ctrl-C or SIGTERM, then leave no kernel behind."""
        _allow_many_open_files()
        stopped = _stop_signal()
        settings = self.init_settings()
        application = Application(self.init_handlers(), **settings)
        http = HTTPServer(application, xheaders=True, max_body_size=_MAX_BODY_BYTES)
        http.add_sockets(sockets)
        self.hall.open()
        on_ready()
        warming_up = asyncio.create_task(self.book.drawer.draw(search.prepare))
        # On Windows a signal does not wake an idle loop, and its handler would never run.
        while not stopped.is_set():
            await asyncio.sleep(_WAKE_SECONDS)
        http.stop()
        warming_up.cancel()
        self.hall.close()
        self.book.drawer.close()
        await self.book.capacity.close()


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
