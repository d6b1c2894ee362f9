"""Seals a save for the browser.

Like an envelope at the table, it keeps a secret code from a glance but not from a cheat: a key
would make saves unreadable on another server.
"""

import base64
import json
import zlib

from mixbook.engine import BadInput, Json, Refusal
from mixbook.engine.jsonfile import MAX_BYTES, read_json

VERSION = 1
_BLOCK = 4096


def seal(state: Json) -> str:
    content = json.dumps(state, separators=(",", ":")).encode()
    if len(content) >= MAX_BYTES:
        raise Refusal("save.too-large", megabytes=MAX_BYTES // 1_000_000)
    # In blocks, so that a save that grows at its end begins as it did before.
    packer, blocks = zlib.compressobj(level=3, memLevel=5), range(0, len(content), _BLOCK)
    packed = b"".join(
        packer.compress(content[at : at + _BLOCK]) + packer.flush(zlib.Z_SYNC_FLUSH)
        for at in blocks
    )
    packed += packer.flush()
    return f"{VERSION}.{base64.b64encode(packed).decode()}"


def unseal(sealed: str) -> Json:
    version, _, body = sealed.partition(".")
    if version != str(VERSION):
        newer = version.isdecimal() and len(version) < 4 and int(version) > VERSION
        raise BadInput("save.newer" if newer else "save.unreadable")
    try:
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(base64.b64decode(body, validate=True), MAX_BYTES)
    except (ValueError, zlib.error):
        raise BadInput("save.unreadable") from None
    if not unpacker.eof:
        raise BadInput("save.unreadable")
    return read_json(content)
