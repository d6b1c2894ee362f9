"""The MIX player aid. Its lines are in `texts/aid.toml`; its tables come from the engine."""

from htpy import Node

from mixbook.book import texts
from mixbook.book.numbers import numbers_of
from mixbook.games.mix import combat, numbers
from mixbook.games.mix.state import Condition, Job, WorkDie
from mixbook.games.mix.ui import names, pieces
from mixbook.games.mix.ui.art import icon
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.aids import Aid, box, line, sign

# The original gives no swarm for these waves.
_OUR_SWARMS = (2, 3)


def aid(t: Translator) -> Aid:
    titles = {
        "plan": t("aid.mix.plan", "1. Plan"),
        "work": t("aid.mix.work", "2. Work"),
        "evening": t("aid.mix.evening", "3. Forest and studies"),
        "attack": t("aid.mix.attack", "4. Attack"),
        "fight": t("aid.mix.fight", "A fight"),
        "peasants": t("aid.mix.peasants", "The peasants"),
    }
    boxes = [_box(part, heading, t) for part, heading in titles.items()]
    return Aid(t("aid.mix.title", "MIX at a glance"), boxes, _days(t))


def _box(part: str, heading: str, t: Translator) -> Node:
    pictures = {
        "mix.work.halve": _yields,
        "mix.fight.hits": _conditions,
        "mix.peasants.waves": _waves,
    }
    entries = [entry for entry in texts.load("aid").values() if entry.id.startswith(f"mix.{part}.")]
    lines = [
        line(
            entry.data["rule"],
            t.say(entry.messages["text"], **numbers_of("mix")),
            t,
            entry.id in pictures and pictures[entry.id](t),
        )
        for entry in entries
    ]
    return box(heading, entries[0].data["rule"], t, h.ul[lines])


def _days(t: Translator) -> Node:
    """A track for the day die."""
    visitors = dict.fromkeys(numbers.ATTACK_DAYS, "adventurer") | {numbers.DAYS: "peasant"}
    label = t(
        "aid.mix.days",
        "{n} days, with attacks on days {days}",
        n=numbers.DAYS,
        days=t.join(visitors),
    )
    return h.div(".aid-days", role="img", aria_label=label)[
        [h.span[day, day in visitors and icon(visitors[day])] for day in range(1, numbers.DAYS + 1)]
    ]


def _yields(t: Translator) -> Node:
    dice = [WorkDie(0, Job.FOREST, face) for face in range(1, numbers.WORK_DIE_SIDES + 1)]
    return h.div(".aid-strip")[[h.span[pieces.work_die(die, t), h.b[die.amount]] for die in dice]]


def _conditions(t: Translator) -> Node:
    steps = [h.span[pieces.body(step), names.condition_name(step, t)] for step in Condition]
    return h.div(".aid-strip")[steps]


def _waves(t: Translator) -> Node:
    waves = {number: combat.wave(number) for number in range(1, numbers.LISTED_WAVES + 1)}
    ours = sign("mix.reading.swarm-waves", t)
    dice = [
        names.die_name(wave.die, t) + (f"+{wave.bonus}" if wave.bonus else "")
        for wave in waves.values()
    ]
    swarms = [[wave.swarm, number in _OUR_SWARMS and ours] for number, wave in waves.items()]
    return h.table[
        h.tr[
            h.th(scope="row")[t("aid.mix.wave", "Wave")],
            [h.th(scope="col")[number] for number in waves],
        ],
        h.tr[h.th(scope="row")[t("aid.mix.die", "Die")], [h.td[die] for die in dice]],
        h.tr[h.th(scope="row")[t("aid.mix.swarm", "Swarm")], [h.td[swarm] for swarm in swarms]],
    ]
