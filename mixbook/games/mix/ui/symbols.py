"""What the pictures on the table stand for."""

from htpy import Node

from mixbook.games.mix.state import Skeleton
from mixbook.games.mix.ui import pieces
from mixbook.games.mix.ui.art import icon
from mixbook.i18n import Translator
from mixbook.render import tags as h


def figure(t: Translator) -> Node:
    meanings = [
        (icon("resource"), t("mix.symbol.resource", "Resources. You pay with them.")),
        (
            icon("building"),
            t(
                "mix.symbol.building",
                "Building points: the work that a room takes, or has had so far.",
            ),
        ),
        (
            icon("prisoner"),
            t("mix.symbol.prisoner", "Your prisoners, and how many your cells can hold."),
        ),
        (
            pieces.skeleton(Skeleton(number=1, level=2, weapon="sword", tool="pickaxe"), t),
            t(
                "mix.symbol.skeleton",
                "A skeleton with its number, tool and weapon. The stars are its level.",
            ),
        ),
    ]
    return [
        h.h2[t("mix.symbol.title", "What the pictures mean")],
        h.ul(".mx-symbols")[[h.li[sign, h.span[meaning]] for sign, meaning in meanings]],
    ]
