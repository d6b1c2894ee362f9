"""The book inside a Jupyter server, as on Binder and JupyterHub.

It answers at Voila's addresses for the folder `notebooks`, and leaves all others to Voila.
"""

from pathlib import Path

from jupyter_server.serverapp import ServerApp

from mixbook.web.book import Book
from mixbook.web.capacity import Capacity
from mixbook.web.launch import BOOK_PATH
from mixbook.web.routes import book_routes
from mixbook.web.site import Site


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    folder = Path(server.root_dir, "notebooks")
    site = Site(folder if folder.is_dir() else None)
    book = Book(Capacity(parent=server), site, stops_when_unused=True)
    routes = book_routes(server.base_url + BOOK_PATH, book)
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
