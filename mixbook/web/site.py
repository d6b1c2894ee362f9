"""The notebooks that are published: the book's, and over them those of a host's folder."""

import contextlib
import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from mixbook.book.outline import LAB_ONLY
from mixbook.book.pages import OWN, PageInfo, all_pages, own_page
from mixbook.engine import BadInput

MAX_NOTEBOOK_BYTES = 50_000_000
MAX_PAGES = 500


class Site:
    """The folder is looked at anew for each request, so new and edited notebooks count at once."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder and folder.resolve()
        #: The titles that the host's notebooks gave themselves when they last ran.
        self.titles: dict[str, str] = {}
        if folder and not folder.is_dir():
            raise BadInput("site.no-folder", path=folder)
        if len(self._notebooks()) > MAX_PAGES:
            raise BadInput("site.crowded", path=folder, limit=MAX_PAGES)

    @property
    def pages(self) -> Mapping[str, PageInfo]:
        pages = dict(all_pages())
        for path in self._notebooks()[:MAX_PAGES]:
            if _is_published(path, _changed_at(path)):
                page = pages.get(path.stem) or own_page(path.stem, self.titles.get(path.stem, ""))
                pages[path.stem] = replace(page, notebook=path)
        return pages

    @property
    def own_pages(self) -> list[PageInfo]:
        return [page for page in self.pages.values() if page.part == OWN]

    def _notebooks(self) -> list[Path]:
        """A name that starts with a dot or an underscore is a draft."""
        return sorted(self._folder.glob("[!._]*.ipynb")) if self._folder else []


def version_of(notebook: Path) -> tuple[tuple[str, int], ...]:
    """Changes with the notebook, and with any picture, module or data file beside it."""
    beside = (path for path in notebook.parent.glob("[!._]*") if path.suffix != ".ipynb")
    return tuple(sorted((path.name, _changed_at(path)) for path in (notebook, *beside)))


def read_notebook(path: Path) -> NotebookNode:
    try:
        if path.stat().st_size > MAX_NOTEBOOK_BYTES:
            raise BadInput("site.too-large", path=path, megabytes=MAX_NOTEBOOK_BYTES // 10**6)
        text = json.dumps(json.loads(path.read_bytes()))
        notebook: NotebookNode = nbformat.reads(text, 4)  # type: ignore[no-untyped-call]
        for cell in notebook.cells:
            cell.pop("outputs", None)
            cell.metadata.tags = list(cell.metadata.get("tags", ()))
    except BadInput:
        raise
    except Exception as error:
        # nbformat has no one error for a file that is no notebook.
        raise BadInput("site.no-notebook", path=path, cause=str(error)) from None
    return notebook


@lru_cache(maxsize=MAX_PAGES)
def _is_published(path: Path, _version: int) -> bool:
    """A damaged one is, so that its page reports the damage."""
    with contextlib.suppress(BadInput):
        cells = read_notebook(path).cells
        return any(LAB_ONLY not in cell.metadata.get("tags", ()) for cell in cells)
    return True


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
