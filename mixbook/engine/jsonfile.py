"""Reads JSON from outside: any Unicode encoding, within limits of size and depth."""

import json
import re

from mixbook.engine.errors import BadRecord
from mixbook.engine.game import Json

MAX_BYTES = 5_000_000
MAX_DEPTH = 32

# An unclosed string runs to the end of the text, which keeps the scan linear.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', re.DOTALL)
_OBJECT_START = re.compile(r'\s*\{\s*(?:["“„«\']|\Z)')
_BINARY = re.compile(r"[\x00-\x08]")


def read_json(content: bytes | str) -> Json:
    if len(content) > MAX_BYTES:
        raise BadRecord("record.too-large", megabytes=MAX_BYTES // 1_000_000)
    text = _decode(content).lstrip("\ufeff").rstrip("\x1a\0")
    if not text.strip():
        raise BadRecord("record.empty")
    try:
        return _parse(text)
    except BadRecord:
        if _OBJECT_START.match(text) or ("mixbook-record" in text and not _BINARY.search(text)):
            raise
        # Where a photo breaks the rules of JSON is of no help to anybody.
        raise BadRecord("record.not-a-record") from None


def _parse(text: str) -> Json:
    unclosed = _check_depth(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        move = len(re.findall(r'"move"\s*:', text[: error.pos])) or None
        if unclosed and text.count("}", error.pos) == 0:
            raise BadRecord("record.truncated", move=move) from None
        raise BadRecord("record.not-json", line=error.lineno, move=move) from None
    except ValueError:  # a number with thousands of digits
        raise BadRecord("record.not-a-record") from None


def _decode(content: bytes | str) -> str:
    if isinstance(content, str):
        return content
    # A file cut in the middle of a character should still be reported as truncated.
    return content.decode(json.detect_encoding(content), errors="replace")


def _check_depth(text: str) -> int:
    """Refuse deep nesting before the parser recurses into it; return the brackets left open."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_DEPTH:
            raise BadRecord("record.too-deep", depth=MAX_DEPTH)
    return depth
