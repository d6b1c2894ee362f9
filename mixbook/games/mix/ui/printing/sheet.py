"""One sheet of paper, with a ruler to check the printer's scale."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from htpy import Node

from mixbook.i18n import Translator
from mixbook.render import tags as h

_CENTIMETRES = 10
_Thing = TypeVar("_Thing")


def sheet(kind: str, t: Translator, *content: Node) -> Node:
    label = t("mix.print.ruler", "10 cm · MIX by Magnar · this sheet is ours")
    ruler = h.div(".mx-ruler")[h.div[[h.i] * _CENTIMETRES], h.span[label]]
    # As a `mixbook` of its own it takes its colours anew: paper is light on a dark screen too.
    return h.div(class_=["mixbook mx-sheet", f"mx-{kind}"])[h.div[content], ruler]


def batches(things: Sequence[_Thing], size: int) -> Iterator[Sequence[_Thing]]:
    return (things[start : start + size] for start in range(0, len(things), size))
