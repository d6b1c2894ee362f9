"""Binder's launch links, which follow from `Repository` under [project.urls] in pyproject.toml."""

import re
import tomllib
from importlib import metadata
from urllib.parse import quote, urlencode

from mixbook import paths
from mixbook.book.pages import HOME
from mixbook.engine import BadInput

# Below a Jupyter server's base URL.
BOOK_PATH = "voila/render/notebooks/"
BINDER = "https://mybinder.org"

_REPOSITORY = re.compile(
    r"(?:https://|git@)(?P<host>[\w.-]+(?::\d+)?)[/:](?P<path>[\w.~-]+(?:/[\w.~-]+)*)/?", re.ASCII
)


def repository() -> str | None:
    """A checkout's own file counts, so that a change there needs no new install."""
    project_file = paths.NOTEBOOKS.parent / "pyproject.toml"
    if project_file.exists():
        urls = tomllib.loads(project_file.read_text("utf-8-sig"))["project"].get("urls", {})
    else:
        entries = metadata.metadata("mixbook").get_all("Project-URL", [])
        urls = dict(entry.split(", ", 1) for entry in entries)
    return urls.get("Repository") or None


def binder_url(page_id: str = HOME, language: str = "", anchor: str = "") -> str | None:
    """The link that opens a page on Binder; None while the project has no public address."""
    address = repository()
    return book_link(address, page_id, language, anchor) if address else None


def book_link(address: str, page_id: str = HOME, language: str = "", anchor: str = "") -> str:
    query = f"?lang={language}" if language else ""
    return _link(address, f"{BOOK_PATH}{page_id}.ipynb{query}" + (f"#{anchor}" if anchor else ""))


def lab_link(address: str) -> str:
    return _link(address, "lab/tree/notebooks/start.ipynb")


def _link(address: str, destination: str) -> str:
    found = _REPOSITORY.fullmatch(address.strip())
    if not found or (found["host"] == "github.com" and found["path"].count("/") != 1):
        raise BadInput("links.bad-repository", address=address)
    host, path = found["host"], found["path"]
    name = path.removesuffix(".git")
    providers = {"github.com": f"gh/{name}", "gitlab.com": f"gl/{quote(name, safe='')}"}
    source = providers.get(host) or "git/" + quote(f"https://{host}/{path}", safe="")
    return f"{BINDER}/v2/{source}/HEAD?{urlencode({'urlpath': destination})}"
