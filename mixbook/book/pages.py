"""The book's pages, in teaching order."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mixbook import paths
from mixbook.book import texts
from mixbook.book.lookup import look_up
from mixbook.book.numbers import numbers_of
from mixbook.i18n import Message, Translator
from mixbook.plugins import plugins

HOME = "index"
HOME_PART = "home"
OWN = "own"
REFERENCE = "reference"


@dataclass(frozen=True, slots=True)
class PageInfo:
    """`part` is a game's name, `reference`, `home` or `own`. The id is the notebook's name."""

    id: str
    part: str
    messages: Mapping[str, Message]
    notebook: Path

    def title(self, t: Translator) -> str:
        return t.say(self.messages["title"], **numbers_of(self.part))

    def summary(self, t: Translator) -> str:
        return t.say(self.messages["summary"], **numbers_of(self.part))


#: Where JupyterLab opens. It is no page of the website.
START = PageInfo("start", OWN, {}, paths.NOTEBOOKS / "start.ipynb")


@cache
def all_pages() -> Mapping[str, PageInfo]:
    parts = [HOME_PART, *plugins(), REFERENCE]
    entries = sorted(texts.load("page").values(), key=lambda e: parts.index(e.data["part"]))
    return {
        e.id: PageInfo(e.id, e.data["part"], e.messages, _folder(e.game) / f"{e.id}.ipynb")
        for e in entries
    }


def notebook_folders() -> list[Path]:
    return list(dict.fromkeys(map(_folder, ("", *plugins()))))


def _folder(game: str) -> Path:
    own = game and not plugins()[game].built_in
    return plugins()[game].folder / "notebooks" if own else paths.NOTEBOOKS


def page_info(page_id: str) -> PageInfo:
    return look_up(page_id, all_pages(), "page")


def own_page(name: str, title: str = "", summary: str = "") -> PageInfo:
    """A page that an author adds to the book."""
    title = title or name.replace("-", " ").replace("_", " ").capitalize()
    texts = {"title": Message("", title), "summary": Message("", summary)}
    return PageInfo(name, OWN, texts, Path(f"{name}.ipynb"))


def pages_in(part: str) -> list[PageInfo]:
    return [page for page in all_pages().values() if page.part == part]


def neighbours(page_id: str) -> tuple[PageInfo | None, PageInfo | None]:
    """The page before this one and the page after it."""
    if page_id not in all_pages():
        return None, None
    order: list[PageInfo | None] = [None, *all_pages().values(), None]
    place = order.index(page_info(page_id))
    return order[place - 1], order[place + 1]
