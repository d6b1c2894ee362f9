"""All of MIX on paper. Every sheet fits both A4 and Letter at full size: see `mix-print.css`."""

from htpy import Node

from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.ui import equipment
from mixbook.games.mix.ui.printing import deck, mats, pieces
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.links import page_href
from mixbook.render.shell import credits_note


def figure(t: Translator) -> Node:
    settings = hosted_game().settings
    others = [*mats.sheets(settings, t), *pieces.sheets(settings, t)]
    cards = deck.sheets(settings, t)
    backs = t(
        "mix.print.backs",
        "Card backs: {with_backs} sheets in all, or {without} with no backs",
        with_backs=1 + len(others) + cards.with_backs,
        without=1 + len(others) + cards.without,
    )
    steps = [
        t(
            "mix.print.how",
            "Print this page from your browser’s menu: A4 or Letter, at 100%, on one side. "
            "The ruler on each sheet must measure 10 cm.",
        ),
        t(
            "mix.print.fold",
            "Cards: fold the sheet along its dashed middle and glue. Then cut along the solid "
            "lines.",
        ),
        t(
            "mix.print.stand",
            "Standees and hiding markers: cut first, then fold and glue. Bend the feet outwards.",
        ),
        t(
            "mix.print.sort",
            "Cards with a star make one starter set for each player. Traps go with the rooms, and "
            "ceremonies with the spells. Sort the rest by kind, and the events by act.",
        ),
    ]
    uses = [
        t(
            "mix.print.use-planned",
            "Number your planned rooms in building order. A finished room has no number.",
        ),
        t(
            "mix.print.use-hiding",
            "To hide, lay “Here I am” face down on your quarters, and “Empty” on your other "
            "finished rooms.",
        ),
        t("mix.print.use-used", "“Used” marks a trap that has gone off in this attack."),
    ]
    aid = t("mix.print.aid", "The rules on one sheet")
    return h.div(".mx-kit")[
        h.input("#print-backs.no-print", type="checkbox", checked=True),
        h.label(".toggle", for_="print-backs")[backs],
        h.input("#print-low-ink.no-print", type="checkbox"),
        h.label(".toggle", for_="print-low-ink")[t("mix.print.low-ink", "Save ink")],
        h.ol[[h.li[step] for step in steps]],
        h.h2[t("mix.print.bring", "What to bring")],
        equipment.to_bring(settings, t),
        h.h2[t("mix.print.markers", "Our markers")],
        h.ul[[h.li[use] for use in uses]],
        h.a(".btn.no-print", href=page_href("player-aids", t, "aid-mix"))[aid],
        h.div(".print-only")[credits_note(t)],
        h.div(".mx-sheets", aria_hidden="true", inert=True)[others, cards.drawn],
    ]
