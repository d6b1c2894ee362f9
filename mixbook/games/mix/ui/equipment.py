"""What it takes to play MIX at a real table."""

from htpy import Node

from mixbook.games.mix import combat, numbers
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import names
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.links import page_href

PRINT_PAGE = "print-mix"
_ORDINARY = 6


def figure(t: Translator) -> Node:
    return [
        h.h2[t("mix.equipment.title", "What you need at a real table")],
        h.p[t("mix.equipment.cards", "The original comes without cards or tokens, so print ours.")],
        to_bring(hosted_game().settings, t),
        print_link(t),
    ]


def print_link(t: Translator) -> Node:
    label = t("mix.equipment.print", "Print the whole game")
    return h.a(".btn.no-print", href=page_href(PRINT_PAGE, t))[label]


def to_bring(settings: Settings, t: Translator) -> Node:
    house = settings.house
    lines = [
        t("mix.bring.tools", "Scissors, a glue stick, a pencil and three bowls."),
        t(
            "mix.bring.dice",
            "{n} ordinary dice, for tricks and loot too. With fewer, roll in batches and note the "
            "results. Without blue, green and white ones, roll for one job at a time.",
            n=2 * house.max_skeletons,
        ),
        *(_stand_in(sides, t) for sides in odd_dice(settings)),
        t(
            "mix.bring.day-die",
            "A d{sides} to show who goes first, or the printed “1st” counter.",
            sides=numbers.DAY_DIE_SIDES,
        ),
    ]
    return h.ul[[h.li[line] for line in lines]]


def odd_dice(settings: Settings) -> list[int]:
    house = settings.house
    sides = {combat.wave(number).die for number in range(1, numbers.LISTED_WAVES + 1)}
    sides |= {weapon.die for weapon in settings.cards.weapons.values() if weapon.die}
    return sorted((sides | {house.melee_die, house.hit_die, house.event_die}) - {_ORDINARY})


def _stand_in(sides: int, t: Translator) -> str:
    """Either way, every result is as likely as on the real die."""
    die, half = names.die_name(sides, t), sides // 2
    if sides % 2 or half > _ORDINARY:
        return t(
            "mix.bring.slips",
            "Some {die}, or slips numbered 1 to {sides}: draw one, and put it back.",
            die=die,
            sides=sides,
        )
    return t(
        "mix.bring.halves",
        "Some {die}, or this: roll an ordinary die until it shows 1 to {half}. Roll once more, "
        "and add {half} if that is even.",
        die=die,
        half=half,
    )
