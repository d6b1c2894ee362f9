"""`mixbook serve`: the web rulebook."""

import argparse
import asyncio
import errno
import os
import re
import socket
import threading
import webbrowser
from pathlib import Path

from tornado.netutil import bind_sockets
from traitlets.config import Config

from mixbook.book.originals import use_folder
from mixbook.cli import extras, friends
from mixbook.engine import BadInput
from mixbook.i18n import Translator, match_language
from mixbook.render.originals import shelf_report
from mixbook.web.site import Site

DEFAULT_PORT = 8866

_PATH = re.compile(r"(/[\w~-][\w.~-]*)*/", re.ASCII)


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    add = parser.add_argument
    own = t("cli.serve.notebooks", "a folder of notebooks to publish beside the book’s")
    add("folder", metavar="DIR", nargs="?", type=Path, help=own)
    add(
        "--host",
        default="127.0.0.1",
        help=t("cli.serve.host", "the address to listen on; 0.0.0.0 lets other devices in"),
    )
    add(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        help=t("cli.serve.port", "the port to listen on; 0 picks a free one"),
    )
    add("--no-browser", action="store_true", help=t("cli.lab.no-browser", "do not open a browser"))
    extras.add_options(parser, t)
    friends.add_options(parser, t)
    add(
        "--max-readers",
        metavar="N",
        type=int,
        help=t(
            "cli.serve.max-readers", "how many may play at once; by default, what memory allows"
        ),
    )
    add(
        "--idle-minutes",
        metavar="N",
        type=float,
        help=t("cli.serve.idle-minutes", "how long an unused page keeps its place"),
    )
    add(
        "--base-url",
        metavar="PATH",
        default="/",
        help=t("cli.serve.base-url", "the path that the book is served under, such as /rules/"),
    )


def run(args: argparse.Namespace, t: Translator) -> int:
    base_url = _base_url(args.base_url)
    config = _config(args)
    if folder := args.originals or os.environ.get("MIXBOOK_ORIGINALS"):
        print(*shelf_report(use_folder(Path(folder)), t), sep="\n")
    site = Site(args.folder)
    sockets = _listen(args.host, args.port)
    hall = friends.open_hall(args, sockets)
    address = _address(args.host, sockets[0]) + base_url
    if language := match_language(args.lang or ""):
        address += f"?lang={language}"

    def announce() -> None:
        print(t("cli.serve.ready", "The rulebook is at {address}", address=address))
        friends.print_way_in(hall, base_url, t)
        print(t("cli.serve.stop", "Ctrl-C stops it."), flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    # Voila takes a second to import, which a mistyped option should not wait for.
    from mixbook.web.server import BookServer

    # ZeroMQ cannot work with Windows' default event loop.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(BookServer(base_url, config, site, hall).serve(sockets, announce))
    return 0


def _base_url(given: str) -> str:
    path = f"/{given.strip('/')}/".replace("//", "/")
    if not _PATH.fullmatch(path):
        raise BadInput("serve.base-url", path=given)
    return path


def _config(args: argparse.Namespace) -> Config:
    config = Config()
    if args.max_readers is not None:
        if args.max_readers < 0:
            raise BadInput("serve.max-readers")
        config.Capacity.limit = args.max_readers
    if args.idle_minutes is not None:
        if not args.idle_minutes > 0:
            raise BadInput("serve.idle-minutes")
        config.Capacity.idle_seconds = args.idle_minutes * 60
    return config


def _listen(host: str, port: int) -> list[socket.socket]:
    if not 0 <= port < 2**16:
        raise BadInput("serve.no-such-port", port=port)
    try:
        return bind_sockets(port, host)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput("serve.port-taken", port=port) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput("serve.cannot-listen", host=host, port=port, cause=cause) from None


def _address(host: str, listening: socket.socket) -> str:
    name = "localhost" if host in ("", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{listening.getsockname()[1]}"
