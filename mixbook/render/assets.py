"""The stylesheets and the board's script, which every edition shares."""

from mixbook import paths
from mixbook.render.mix import art
from mixbook.render.older_browsers import with_fallbacks

STATIC = paths.PACKAGE / "widgets" / "static"

_FIRST = ("theme.css", "page.css", "kit.css", "rule-marks.css")
_BOARD = ("morph.js", "saves.js", "scrolling.js", "controls.js", "files.js", "board.js")


def text_stylesheet() -> str:
    """Enough for rules and headings."""
    return with_fallbacks(_joined(*(f"css/{name}" for name in _FIRST)))


def picture_stylesheet() -> str:
    """What figures and games need besides."""
    rest = sorted(path.name for path in STATIC.glob("css/*.css") if path.name not in _FIRST)
    return with_fallbacks(_joined(*(f"css/{name}" for name in rest)) + art.stylesheet())


def stylesheet() -> str:
    return f"{text_stylesheet()}\n{picture_stylesheet()}"


def board_script() -> str:
    """board.js and the modules that it imports as one module, since anywidget loads just one."""
    return _module(*_BOARD, "widget.js")


def web_script() -> str:
    """The one script of a page that `mixbook serve` sends."""
    return _module(*_BOARD, "connection.js", "presence.js", "progress.js", "reading.js", "web.js")


def _module(*names: str) -> str:
    lines = _joined(*names).splitlines()
    return "\n".join(line for line in lines if not line.startswith("import "))


def _joined(*names: str) -> str:
    return "\n".join((STATIC / name).read_text("utf-8") for name in names)
