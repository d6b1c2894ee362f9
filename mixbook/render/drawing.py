"""A drawing is HTML together with the actions that its controls offer."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple

from htpy import Node

from mixbook.render import tags as h

_offers: ContextVar[set[str] | None] = ContextVar("offers", default=None)


class Drawing(NamedTuple):
    html: str
    actions: frozenset[str]

    @classmethod
    def of(cls, draw: Callable[[], Node]) -> "Drawing":
        actions: set[str] = set()
        token = _offers.set(actions)
        try:
            return cls(h.text_of(draw()), frozenset(actions))
        finally:
            _offers.reset(token)


@dataclass(frozen=True, slots=True)
class Offer:
    """Stands unseen inside a control, so that only a control that is written out counts."""

    action: str

    def __html__(self) -> str:
        if (actions := _offers.get()) is not None:
            actions.add(self.action)
        return ""
