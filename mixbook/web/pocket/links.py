"""The book's links as the pocket edition has them, in its pages and in its boards alike."""

from html import escape, unescape
from urllib.parse import parse_qsl, urlencode

from mixbook.render.links import retarget


def relinked(html: str, language: str) -> str:
    def address(page_id: str, query: str, anchor: str) -> str:
        parameters = dict(parse_qsl(unescape(query), keep_blank_values=True))
        wanted = parameters.pop("lang", language)
        folder = "" if wanted == language else f"../{wanted}/"
        rest = f"?{escape(urlencode(parameters))}" if parameters else ""
        return f"{folder}{page_id}.html{rest}{anchor}"

    return retarget(html, address)
