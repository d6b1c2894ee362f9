"""Ask the rulebook, in any of its languages and in your own words. See docs/search.md."""

from mixbook.book.search.answer import MAX_LENGTH, Answer, search
from mixbook.book.search.gist import gist
from mixbook.book.search.index import index as _index

__all__ = ["MAX_LENGTH", "Answer", "gist", "prepare", "search"]


def prepare() -> None:
    """Build the index now, so that no reader has to wait for it."""
    _index()
