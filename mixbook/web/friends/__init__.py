"""Games between two devices. The server holds them, with no kernel; see docs/friends.md."""

import re
from typing import Any

from mixbook.render.friends import PAGE
from mixbook.web.book import Book
from mixbook.web.friends.hall import Hall
from mixbook.web.friends.line import LineHandler
from mixbook.web.friends.page import FriendsHandler

__all__ = ["Hall", "friends_routes"]


def friends_routes(root: str, book: Book, hall: Hall) -> list[tuple[str, type, dict[str, Any]]]:
    """`root` is the path of the book's folder and ends in a slash."""
    at = re.escape(root + PAGE)
    return [
        (at, FriendsHandler, {"root": root, "book": book, "hall": hall}),
        (f"{at}/line", LineHandler, {"root": root, "hall": hall}),
    ]
