"""Most of a screen is the same after a tap, so its parts are drawn once and kept as text."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, cast

from htpy import Node
from markupsafe import Markup

from mixbook.render.drawing import Drawing, Offer

P = ParamSpec("P")


def kept(most: int) -> Callable[[Callable[P, Node]], Callable[P, Node]]:
    """For a drawing that depends on nothing but its arguments. Its buttons are offered anew."""

    def keep(draw: Callable[P, Node]) -> Callable[P, Node]:
        @wraps(draw)
        def drawn(*args: P.args, **named: P.kwargs) -> Node:
            html, actions = Drawing.of(lambda: draw(*args, **named))
            return (Markup(html), *map(Offer, actions))

        return cast("Callable[P, Node]", lru_cache(maxsize=most)(drawn))

    return keep
