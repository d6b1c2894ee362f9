"""The stylesheets and scripts, which every edition shares."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from urllib.parse import quote

import fontpkg_lilita_one as typeface

from mixbook import paths
from mixbook.plugins import plugins
from mixbook.render.older_browsers import with_fallbacks

STATIC = paths.PACKAGE / "widgets" / "static"
FONT = "LilitaOne-Regular.ttf"

_FIRST = ("theme.css", "page.css", "kit.css", "rule-marks.css")
_NEIGHBOUR = re.compile(r'(?<=from ")\./([\w-]+\.js)(?=";)')
_IMPORT = re.compile(r'^import ({[\w, ]+}) from "\./([\w-]+\.js)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|class|const) (\w+)", re.MULTILINE)


def text_stylesheet() -> str:
    """Enough for rules and headings."""
    return _joined(sheet for name in _FIRST for sheet in _sheets() if sheet.name == name)


def picture_stylesheet() -> str:
    """What figures and games need besides."""
    rest = sorted((sheet for sheet in _sheets() if sheet.name not in _FIRST), key=lambda s: s.name)
    return _joined(rest) + "".join(plugin.styles() for plugin in plugins().values())


def stylesheet(*, font_beside: bool = False) -> str:
    """The typeface is in it, unless the file FONT lies beside it."""
    source = FONT if font_beside else f"data:font/ttf;base64,{b64encode(font()).decode()}"
    face = f'@font-face{{font-family:"{typeface.FAMILY}";src:url("{source}");font-display:swap}}'
    return f"{face}\n{text_stylesheet()}\n{picture_stylesheet()}"


def font() -> bytes:
    return Path(typeface.ROOT, "files", FONT).read_bytes()


def font_licence() -> bytes:
    return Path(typeface.ROOT, "LICENSE").read_bytes()


def modules(entry: str) -> Mapping[str, str]:
    """A script and all that it imports, by their names. Each comes after its own imports."""
    source = (STATIC / entry).read_text("utf-8")
    imported = (modules(name).items() for name in _NEIGHBOUR.findall(source))
    return {name: text for found in imported for name, text in found} | {entry: source}


def bundle(entry: str) -> str:
    """A script and its imports as one file, since a phone waits for each request by itself."""
    written = ["const modules = {};\n"]
    for name, source in modules(entry).items():
        body = _EXPORT.sub(r"\1 \2", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        exported = ", ".join(exported for _, exported in _EXPORT.findall(source))
        written.append(f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n')
    return "".join(written)


@cache
def self_contained(entry: str) -> str:
    """A widget's script has no address that others could lie beside, so they are `data:` URLs."""
    return _NEIGHBOUR.sub(
        lambda name: f"data:text/javascript,{quote(self_contained(name[1]), safe=' (){}=;,.:')}",
        (STATIC / entry).read_text("utf-8"),
    )


def _sheets() -> list[Path]:
    folders = (STATIC / "css", *(plugin.folder / "static" for plugin in plugins().values()))
    return [sheet for folder in folders for sheet in folder.glob("*.css")]


def _joined(sheets: Iterable[Path]) -> str:
    return with_fallbacks("\n".join(sheet.read_text("utf-8") for sheet in sheets))
