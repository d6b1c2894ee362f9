"""Every MIX card, to browse. `printing` has them on paper."""

from htpy import Node

from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import cards
from mixbook.games.mix.ui.art import icon
from mixbook.games.mix.ui.equipment import print_link
from mixbook.games.mix.ui.gallery.entries import entry
from mixbook.games.mix.ui.gallery.sections import Section, sections
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_TOP = "cards-contents"


def figure(t: Translator) -> Node:
    settings = hosted_game().settings
    parts = sections(settings.cards, settings.house, t)
    contents = t("mix.gallery.contents", "Kinds of card")
    return h.div(".mx-gallery.wide")[
        h.nav(".actions.no-print", id=_TOP, aria_label=contents)[
            [h.a(".btn", href=f"#cards-{part.id}")[icon(part.icon), part.title] for part in parts]
        ],
        h.p(".remark")[cards.cost_legend(t)],
        print_link(t),
        h.div(".mx-deck")[
            [_section(part, settings, t) for part in parts],
            h.a(".btn.mx-up.no-print", href=f"#{_TOP}")["↑ ", contents],
        ],
    ]


def _section(part: Section, settings: Settings, t: Translator) -> Node:
    return h.section(id=f"cards-{part.id}")[
        h.div[h.h2[part.title], kit.rule_link(part.rule, t)],
        h.div(".mx-cards")[[entry(stock, settings, t) for stock in part.stock]],
    ]
