"""The pictures of MIX. They are decoration: whoever shows one also says what it is.

An icon may be on a page a hundred times, so its drawing is in the stylesheet, once. A card's
picture is rare, so it is drawn where it is used. Neither needs a second file or a script.
"""

from functools import cache

from markupsafe import Markup

from mixbook.games.mix.ui.art.drawings import PEN, VIEW_BOX, drawings, icon_names, svg_shapes
from mixbook.render import tags as h

_UNKNOWN = "unknown"
_SAME_AS = {"build": "building"}


def icon(name: str, *classes: str) -> h.Element:
    """An icon, or a parcel for gear that only an old record has."""
    name = _SAME_AS.get(name, name)
    return h.i(class_=["mx-i", f"mx-{name if name in icon_names() else _UNKNOWN}", *classes])


@cache
def _picture(name: str) -> Markup:
    # Enough of the pen to be recognised in a saved notebook, which lacks the stylesheet.
    pen = f'width="48" fill="none" stroke="{PEN["stroke"]}"'
    root = f'<svg class="mx-art" viewBox="{VIEW_BOX}" {pen} aria-hidden="true">'
    return Markup(f"{root}{svg_shapes(name)}</svg>")


def picture(card_id: str) -> Markup:
    return _picture(card_id if card_id in drawings() else _UNKNOWN)


@cache
def stylesheet() -> str:
    """The pen that pictures are drawn with, and one rule for each icon."""
    pen = ";".join(f"{name}:{value}" for name, value in PEN.items())
    icons = (f'.mx-{name}{{background-image:url("{_data_url(name)}")}}' for name in icon_names())
    return "\n".join([f".mx-art{{{pen}}}", *icons])


def _data_url(name: str) -> str:
    pen = " ".join(f'{key}="{value}"' for key, value in PEN.items())
    root = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{VIEW_BOX}" {pen}>'
    svg = f"{root}{svg_shapes(name)}</svg>"
    return "data:image/svg+xml," + svg.replace('"', "'").replace("#", "%23").replace("<", "%3C")
