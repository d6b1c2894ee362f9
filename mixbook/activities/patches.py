"""Sends a drawing and a save as changes to those that the browser has. See `patches.js`."""

import re
import secrets
from functools import lru_cache
from itertools import pairwise

from mixbook.activities.runner import Frame
from mixbook.engine import Json

# HTML is cut before each tag, and base64 before one of its letters.
_PIECE = re.compile(r"[<+][^<+]*|[^<+]+")
_LONG = ("html", "save")
_WORTH_COPYING = 12

#: New text, or `[first, count]` for pieces of the old text followed by the new text so far.
Patch = list[str | list[int]]


@lru_cache(maxsize=4)
def _pieces(text: str) -> list[str]:
    """What is new at one tap is old at the next."""
    return _PIECE.findall(text)


def patch(old: str, new: str) -> Patch:
    at, pieces = len(_pieces(old)), [*_pieces(old), *_pieces(new), ""]
    end, pairs = len(pieces) - 1, list(pairwise(pieces))
    # Where a piece was seen, and, for a better guess, where with the same one after it.
    seen: dict[object, int] = dict(zip(pieces, range(at), strict=False))
    seen.update(zip(pairs, range(at), strict=False))
    steps: Patch = []
    text = ""
    while at < end:
        first, count = seen.get(pairs[at], seen.get(pieces[at])), 0
        while (
            first is not None and at + count < end and pieces[first + count] == pieces[at + count]
        ):
            count += 1
        if first is not None and sum(map(len, pieces[at : at + count])) >= _WORTH_COPYING:
            steps += [text, [first, count]] if text else [[first, count]]
            at, text = at + count, ""
        else:
            seen[pieces[at]] = seen[pairs[at]] = at
            at, text = at + 1, text + pieces[at]
    return [*steps, text] if text else steps


class Patcher:
    """For one board. A browser that may have missed a frame gets the next one whole."""

    def __init__(self) -> None:
        self._sent: dict[str, str] = {}
        self._version = ""

    def shorten(self, frame: Frame, request: Json = None) -> Frame:
        """`request` says which version the browser `has`."""
        short, texts = dict(frame), {key: frame[key] for key in _LONG if key in frame}
        if self._version and isinstance(request, dict) and request.get("has") == self._version:
            short["base"] = self._version
            short |= {key: patch(self._sent.get(key, ""), text) for key, text in texts.items()}
        else:
            self._sent = {}
        self._sent |= texts
        self._version = short["version"] = secrets.token_hex(4)
        return short
