"""The archives that the browser gets. They come out the same for the same files."""

import gzip
import io
import json
import lzma
import zipfile
from collections.abc import Mapping


def bundled(files: Mapping[str, bytes]) -> bytes:
    """A line of names and sizes, then the contents, so that the worker unpacks it with no copy."""
    names = sorted(files)
    listing = json.dumps([[name, len(files[name])] for name in names]).encode()
    return b"".join([listing, b"\n", *(files[name] for name in names)])


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Only stored: one gzip stream over it all is smaller, and Python need not inflate it."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def for_the_browser(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def for_python(content: bytes) -> bytes:
    """A quarter smaller, but a browser cannot unpack it by itself."""
    return lzma.compress(content)
