"""Most of the table is the same after a click, so its pieces are drawn once and kept as text."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from htpy import Node
from markupsafe import Markup

from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import cards
from mixbook.i18n import Translator
from mixbook.render import tags as h

# A server draws hundreds of games between devices at once.
_PIECES_KEPT = 10_000


@lru_cache(maxsize=_PIECES_KEPT)
def cached(draw: Callable[..., Node], *arguments: Hashable) -> Markup:
    """`draw(*arguments)`, which must depend on nothing else."""
    return h.text_of(draw(*arguments))


def face(card: str, settings: Settings, t: Translator, *, compact: bool) -> Markup:
    return cached(_face, card, settings, compact, t)


def _face(card: str, settings: Settings, compact: bool, t: Translator) -> Node:
    return cards.face(card, t, cards=settings.cards, house=settings.house, compact=compact)
