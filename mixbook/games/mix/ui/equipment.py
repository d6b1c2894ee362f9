"""What it takes to play MIX at a real table."""

import htpy as h
from htpy import Node

from mixbook.games.mix import combat, numbers
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import cards, names
from mixbook.i18n import Translator
from mixbook.render.links import page_href


def figure(t: Translator) -> Node:
    settings = hosted_game().settings
    steps = [
        t("mix.equipment.cards", "The original comes without cards or tokens, so print ours."),
        dice_and_counters(settings, t),
        t(
            "mix.equipment.tips",
            "Our tips: {dice} dice of each colour are enough for the work. Keep track of building "
            "points with counters on the room’s card. Any free spot for {market} cards makes a "
            "marketplace.",
            dice=settings.house.max_skeletons,
            market=settings.house.market_size,
        ),
    ]
    return [
        h.h2[t("mix.equipment.title", "What you need at a real table")],
        [h.p[step] for step in steps],
        h.a(".btn", href=page_href(cards.PAGE, t))[t("mix.equipment.print", "The cards to print")],
    ]


def dice_and_counters(settings: Settings, t: Translator) -> str:
    sides = {combat.wave(number).die for number in range(1, numbers.LISTED_WAVES + 1)}
    sides |= {weapon.die for weapon in settings.cards.weapons.values() if weapon.die}
    return t(
        "mix.gallery.needs",
        "You also need blue, green and white d{work}, a handful of {others}, a d{day} to show "
        "who goes first, and counters for resources, prisoners, levels and stones.",
        work=numbers.WORK_DIE_SIDES,
        others=t.join(names.die_name(n, t) for n in sorted(sides)),
        day=numbers.DAY_DIE_SIDES,
    )
