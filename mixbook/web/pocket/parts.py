"""The files that the worker loads: three to start with, and the rest when they are needed."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict
from importlib import import_module, metadata
from pathlib import Path

from mixbook import paths
from mixbook.book.outline import OUTLINE
from mixbook.book.search.index import build_image
from mixbook.extras import Extras, extras
from mixbook.i18n import translator
from mixbook.i18n.languages import translated_languages
from mixbook.plugins import GROUP, plugins
from mixbook.web.pocket import libraries
from mixbook.web.pocket.archives import bundled, for_python, for_the_browser, zipped
from mixbook.web.pocket.bytecode import compiled
from mixbook.web.pocket.runtime import Files

_NOT_FOR_BROWSERS = re.compile(
    r"mixbook/(_bundled|cli|widgets|games/\w+/commands)/"
    r"|mixbook/web/(?!__init__|pocket/(__init__|inside|links)\.)"
    r"|.*/(__pycache__|static|locales|\.[^/]*)/|.*\.ipynb$"
)


def parts(runtime: Files) -> Files:
    groups = {
        "standard": libraries.standard_library(runtime),
        "libraries": libraries.dependencies(),
        "numpy": libraries.numpy(runtime),
        "book": _book(),
    }
    code = compiled(groups, runtime, keep_asserts="book")
    first = {
        "standard": zipped(code["standard"]),
        "libraries": bundled(code["libraries"]),
        "book": bundled(code["book"]),
    }
    later = {"numpy": bundled(code["numpy"]), "search": build_image()}
    for language in translated_languages():
        words = json.dumps(translator(language).catalogue, ensure_ascii=False, sort_keys=True)
        later[f"words-{language}"] = words.encode()
    return {name: for_the_browser(content) for name, content in first.items()} | {
        name: for_python(content) for name, content in later.items()
    }


def _book() -> Files:
    """mixbook and the installed games, laid out as their wheels would be."""
    games = [entry for entry in metadata.entry_points(group=GROUP) if entry.name in plugins()]
    entries = sorted({f"{entry.name} = {entry.value}" for entry in games})
    files = {
        "mixbook-0.dist-info/METADATA": b"Name: mixbook\n",
        "mixbook-0.dist-info/entry_points.txt": "\n".join([f"[{GROUP}]", *entries]).encode(),
        "mixbook/_bundled/extras.json": json.dumps(asdict(Extras(pack=extras().pack))).encode(),
        f"mixbook/_bundled/notebooks/{OUTLINE}": (paths.NOTEBOOKS / OUTLINE).read_bytes(),
    }
    # These only say which languages there are.
    for language in translated_languages():
        files[f"mixbook/_bundled/locales/{language}/LC_MESSAGES/mixbook.po"] = b""
    for package in {"mixbook", *(entry.module.partition(".")[0] for entry in games)}:
        files |= _files_of(package)
    return files


def _files_of(package: str) -> Iterable[tuple[str, bytes]]:
    module = import_module(package)
    for place in map(Path, getattr(module, "__path__", [str(module.__file__)])):
        for path in filter(Path.is_file, (place, *place.rglob("*"))):
            name = path.relative_to(place.parent).as_posix()
            if not _NOT_FOR_BROWSERS.match(name):
                yield name, path.read_bytes()
