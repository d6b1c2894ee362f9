"""Every MIX card: a gallery on screen and, from the same HTML, a deck to cut out on paper."""

from math import ceil

import htpy as h
from htpy import Node

from mixbook.games.mix import numbers
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import cards, names
from mixbook.games.mix.ui.art import icon
from mixbook.games.mix.ui.equipment import dice_and_counters
from mixbook.games.mix.ui.gallery.entries import entry
from mixbook.games.mix.ui.gallery.sections import Section, gear_of, sections
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render.shell import credits_note

CARDS_PER_SHEET = 9
_TOKENS_PER_CARD = 12
_TOP = "cards-contents"


def figure(t: Translator) -> Node:
    settings = hosted_game().settings
    parts = sections(settings.cards, settings.house, t)
    tokens = _tokens(settings, t)
    printed = len(tokens) + sum(stock.printed for part in parts for stock in part.stock)
    contents = t("mix.gallery.contents", "Kinds of card")
    return h.div(".mx-gallery.wide")[
        h.nav(".actions.no-print", id=_TOP, aria_label=contents)[
            [h.a(".btn", href=f"#cards-{part.id}")[icon(part.icon), part.title] for part in parts]
        ],
        h.p(".remark")[cards.cost_legend(t)],
        _printing(ceil(printed / CARDS_PER_SHEET), settings, t),
        h.div(".print-only")[credits_note(t)],
        h.div(".mx-deck")[
            [_section(part, settings, t) for part in parts],
            tokens,
            h.a(".btn.mx-up.no-print", href=f"#{_TOP}")["↑ ", contents],
        ],
    ]


def _section(part: Section, settings: Settings, t: Translator) -> Node:
    return h.section(id=f"cards-{part.id}")[
        h.div(".no-print")[h.h2[part.title], kit.rule_link(part.rule, t)],
        h.div(".mx-cards")[[list(entry(stock, settings, t)) for stock in part.stock]],
    ]


def _tokens(settings: Settings, t: Translator) -> list[Node]:
    """Card-sized blocks of tokens: enough of each piece of gear for every skeleton to have one."""
    blocks = ceil(numbers.PLAYERS * settings.house.max_skeletons / _TOKENS_PER_CARD)
    return [
        h.div(".mx-card.print-only.mx-tokens")[
            [h.span[icon(item), names.gear_name(item, t)]] * _TOKENS_PER_CARD
        ]
        for item in gear_of(settings.cards) * blocks
    ]


def _printing(sheets: int, settings: Settings, t: Translator) -> Node:
    steps = [
        t.plural(
            "mix.gallery.print",
            "Print this page on A4, at 100% and on one side only. You get a cover and {n} sheet "
            "of cards, with the right number of each.",
            "Print this page on A4, at 100% and on one side only. You get a cover and {n} sheets "
            "of cards, with the right number of each.",
            sheets,
        ),
        t(
            "mix.gallery.cut",
            "Cut along the lines. The cards are 63 × 88 mm, so they fit ordinary sleeves. Put a "
            "spare playing card behind each, since many lie face down.",
        ),
        t(
            "mix.gallery.sort",
            "Cards with a star make one starter set for each player. Sort the rest by kind, and "
            "the events by act. The small squares are gear tokens.",
        ),
        dice_and_counters(settings, t),
    ]
    return kit.disclosure(
        t("mix.gallery.printing", "Printing the cards"), h.ol[[h.li[step] for step in steps]]
    )
