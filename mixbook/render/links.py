"""Addresses within the book. They are relative, so they work below any path."""

import re
from collections.abc import Callable
from urllib.parse import quote, urlencode

from mixbook.book.outline import Block, page_of, page_with
from mixbook.book.pages import HOME
from mixbook.i18n import Translator

_BOOK_LINK = re.compile(r'\b(href|action)="([^"/:?#]+)\.ipynb(?:\?([^"#]*))?(#[^"]*)?"')


def page_href(page_id: str, t: Translator, anchor: str = "", **query: str) -> str:
    parameters = urlencode({"lang": t.language, **query})
    return f"{quote(page_id)}.ipynb?{parameters}" + (f"#{anchor}" if anchor else "")


def rule_href(rule_id: str, t: Translator) -> str:
    page_id = page_of(rule_id)
    return page_href(page_id, t, rule_id) if page_id else page_href("explorer", t, q=rule_id)


def block_href(block: Block, t: Translator, **query: str) -> str:
    return page_href(page_with(block) or HOME, t, block.anchor, **query)


def retarget(html: str, address: Callable[[str, str, str], str]) -> str:
    """Rewrite the book's links for another edition: `address(page_id, query, "#anchor")`."""
    return _BOOK_LINK.sub(lambda m: f'{m[1]}="{address(m[2], m[3] or "", m[4] or "")}"', html)


def for_jupyterlab(html: str) -> str:
    """JupyterLab takes a link for a file's path, so it must have no query."""
    return retarget(html, lambda page_id, _query, anchor: f"{page_id}.ipynb{anchor}")
