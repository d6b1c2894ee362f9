"""The calendar of a game, and what one of its days holds."""

from htpy import Node

from mixbook.games.mix import combat, numbers
from mixbook.games.mix.game import Mix
from mixbook.games.mix.party import PARTIES, recruit
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import art, pieces
from mixbook.games.mix.ui.table.crypt_map import crypt_figure
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_ACTS = [
    range(before + 1, last + 1)
    for before, last in zip((0, *numbers.ATTACK_DAYS), numbers.ATTACK_DAYS, strict=False)
]
_ACT_RULES = ("mix.overview.days1-11", "mix.overview.days12-17", "mix.overview.days18-23")
_ATTACK_RULES = (
    "mix.overview.first-attack",
    "mix.overview.second-attack",
    "mix.overview.final-attack",
)


def _act_of(day: int) -> int:
    return next(index for index, days in enumerate(_ACTS) if day in days)


def _act_name(index: int, t: Translator) -> str:
    return t("timeline.act", "Act {number}", number=index + 1)


def day_name(day: int, t: Translator) -> str:
    return t("timeline.day", "Day {day}", day=day)


def evening(day: int, t: Translator) -> str:
    if day in PARTIES:
        count, level, _ = PARTIES[day]
        return t(
            "timeline.adventurers",
            "In the evening, {count} adventurers of level {level} attack.",
            count=count,
            level=level,
        )
    if day == numbers.DAYS:
        return t(
            "timeline.peasants",
            "In the evening the peasants come, in waves of {count}, until you are dead.",
            count=combat.wave(1).peasants,
        )
    return t.plural(
        "timeline.quiet",
        "A quiet night. The next attack is {n} day away.",
        "A quiet night. The next attack is {n} days away.",
        _ACTS[_act_of(day)][-1] - day,
    )


def rule_of_day(day: int) -> str:
    return (_ATTACK_RULES if day in numbers.ATTACK_DAYS else _ACT_RULES)[_act_of(day)]


def track(today: int = 0) -> Node:
    """All the days as a picture, an act to a row."""

    def field(day: int) -> Node:
        visitor = day in numbers.ATTACK_DAYS and ("adventurer" if day in PARTIES else "peasant")
        return h.span(class_={"today": day == today})[day, visitor and art.icon(visitor)]

    return h.div(".mx-track", aria_hidden="true")[[h.div[map(field, days)] for days in _ACTS]]


def calendar(today: int, t: Translator) -> Node:
    return h.div(".timeline")[
        [
            h.fieldset(".choice")[
                h.legend[_act_name(index, t)], h.div[[_day_button(day, today, t) for day in days]]
            ]
            for index, days in enumerate(_ACTS)
        ]
    ]


def _day_button(day: int, today: int, t: Translator) -> Node:
    attacked = day in numbers.ATTACK_DAYS
    name = day_name(day, t)
    return kit.button(
        [day, attacked and art.icon("adventurer" if day in PARTIES else "peasant")],
        f"day {day}",
        style="timeline-attack" if attacked else "",
        label=f"{name}. {evening(day, t)}" if attacked else name,
        pressed=day == today,
    )


def day_card(game: Mix, morning: State, t: Translator) -> Node:
    day, player = morning.day, morning.players[0]
    attacked = day in numbers.ATTACK_DAYS
    routine = t("timeline.routine", "Plan, work, hear what happens in the forest, finish studies.")
    example = t("timeline.example", "That morning, in a game played by the computer")
    return h.div(".timeline-day")[
        h.div(data_key=day, data_reveal=True)[
            h.h3[day_name(day, t)],
            h.p[routine, " ", h.b[evening(day, t)] if attacked else evening(day, t)],
            h.div(".timeline-pieces")[_visitors(game, day, t)],
            kit.rule_link(rule_of_day(day), t),
        ],
        h.div[
            h.p(".caption")[example],
            h.div(".timeline-pieces")[
                [pieces.skeleton(own, t) for own in player.skeletons],
                pieces.counter("resource", player.resources, t),
                bool(player.prisoners) and pieces.counter("prisoner", player.prisoners, t),
            ],
            crypt_figure(player, game.settings, t),
        ],
    ]


def _visitors(game: Mix, day: int, t: Translator) -> Node:
    if day not in PARTIES:
        return day == numbers.DAYS and pieces.peasants(combat.wave(1).peasants, t)
    count, level, _ = PARTIES[day]
    cards = list(game.cards.adventurers)[:count]
    return [pieces.adventurer(recruit(card, level, game.cards), t) for card in cards]


def overview(t: Translator) -> Node:
    """The three acts and their attacks, for a page without buttons."""
    return h.ol[
        [
            h.li[
                kit.rule_link(_ACT_RULES[index], t),
                h.p[h.b[day_name(days[-1], t)], ": ", evening(days[-1], t)],
            ]
            for index, days in enumerate(_ACTS)
        ]
    ]
