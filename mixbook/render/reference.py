"""The home page's links to the pages that are for looking things up."""

from collections.abc import Iterable

from htpy import Node

from mixbook.book.pages import REFERENCE, PageInfo, pages_in
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.links import page_href
from mixbook.render.shell import part_name


def figure(t: Translator) -> Node:
    return tiles(REFERENCE, pages_in(REFERENCE), t)


def tiles(part: str, pages: Iterable[PageInfo], t: Translator) -> Node:
    links = [
        h.li[h.a(href=page_href(page.id, t))[h.b[page.title(t)], " ", h.span[page.summary(t)]]]
        for page in pages
    ]
    return [h.h2[part_name(part, t)], h.ul(".tiles")[links]]
