"""The cards on paper. They lie on their sides in two columns, with the fold between them."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from htpy import Node

from mixbook.games.mix import numbers
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import cards, names
from mixbook.games.mix.ui.art import icon, picture
from mixbook.games.mix.ui.gallery import entries
from mixbook.games.mix.ui.gallery.sections import sections
from mixbook.games.mix.ui.printing.sheet import batches, sheet
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.plain import plain_text

_COLUMN = 4
# The type's size in points is this over the root of the text's length, so a long text still fits.
_ROOM = {"event": 200, "other": 150}
# What the unused end of a line is worth in letters.
_LINE_BREAK = 18
_LARGEST_TYPE = 10
# Cards that lie in one pile must have one back.
_PILES = {"trap": "room", "ceremony": "spell"}
_FACE_DOWN = ("room", "spell", "event", "adventurer", "necromancer", "entrance")


class Card(NamedTuple):
    id: str
    pile: str
    starred: bool


class Sheets(NamedTuple):
    drawn: Node
    with_backs: int
    without: int


def sheets(settings: Settings, t: Translator) -> Sheets:
    def column(some: Sequence[Card]) -> Node:
        return h.div(".mx-column")[[h.div[_face(card, settings, t)] for card in some]]

    def folded(some: Sequence[Card]) -> Node:
        backs = h.div(".mx-column.mx-backs")[[h.div[_back(card.pile, t)] for card in some]]
        return sheet("fold", t, column(some), backs)

    every = list(_cards(settings, t))
    hidden = list(batches([card for card in every if card.pile in _FACE_DOWN], _COLUMN))
    shown = list(batches([card for card in every if card.pile not in _FACE_DOWN], 2 * _COLUMN))
    drawn: list[Node] = [
        [sheet("flat", t, [column(some) for some in batches(two, _COLUMN)]) for two in shown],
        # Without their backs, each two of these share a sheet.
        [h.div(".mx-two")[[folded(some) for some in two]] for two in batches(hidden, 2)],
    ]
    return Sheets(drawn, len(shown) + len(hidden), len(shown) + ceil(len(hidden) / 2))


def _cards(settings: Settings, t: Translator) -> Iterator[Card]:
    for part in sections(settings.cards, settings.house, t):
        for stock in part.stock:
            kind = cards.kind_of(stock.card, settings.cards)
            for copy in range(stock.printed):
                starred = copy < stock.starter * numbers.PLAYERS
                yield Card(stock.card, _PILES.get(kind, kind), starred)


def _face(card: Card, settings: Settings, t: Translator) -> Node:
    event, notes = settings.cards.events.get(card.id), entries.star(card.starred, t)
    text = h.div[
        h.b[names.card_name(card.id, t)],
        cards.particulars(card.id, t, settings.cards, settings.house, notes),
        cards.flavour(card.id, t),
        event is not None
        and [
            entries.choices(event, t),
            h.div(".mx-endings")[
                h.b[entries.endings_title(t)], entries.endings(event, settings, t)
            ],
        ],
    ]
    room = _ROOM["event" if event else "other"]
    plain = plain_text(str(text))
    size = min(_LARGEST_TYPE, room / sqrt(len(plain) + _LINE_BREAK * len(plain.splitlines())))
    classes = ["mx-card", cards.kind_of(card.id, settings.cards)]
    return h.div(class_=classes, style=f"font-size:{size:.1f}pt", data_card=card.id)[
        picture(card.id), text, cards.ours(t, card.id)
    ]


def _back(pile: str, t: Translator) -> Node:
    symbol = icon({"event": "forest", "entrance": "room"}.get(pile, pile))
    # The kind "spell" is named for combat spells, but ceremonies have this back too.
    name = t("mix.print.spell", "Spell") if pile == "spell" else cards.kind_name(pile, t)
    return h.div(class_=["mx-card mx-back", pile])[symbol, h.b[name]]
