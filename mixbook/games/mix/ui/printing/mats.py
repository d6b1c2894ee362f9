"""The sheets that lie on the table whole: day track, market, work mats and score sheet."""

from htpy import Node

from mixbook.book.rules import rule
from mixbook.games.mix import combat, numbers
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import COLOUR_FOR, TOOL_FOR, Job, WorkDie
from mixbook.games.mix.ui import names, pieces, timeline
from mixbook.games.mix.ui.art import icon
from mixbook.games.mix.ui.printing.sheet import batches, sheet
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_SLOTS_PER_SHEET = 4
_WAVES = 8


def sheets(settings: Settings, t: Translator) -> list[Node]:
    slots = range(1, settings.house.market_size + 1)
    return [
        sheet("mat", t, _days(t)),
        *(sheet("mat", t, _market(list(some), t)) for some in batches(slots, _SLOTS_PER_SHEET)),
        *[sheet("mat", t, _work(t))] * numbers.PLAYERS,
        sheet("mat", t, _score(t)),
    ]


def _rule(rule_id: str, t: Translator) -> Node:
    shown = rule(rule_id)
    return h.p[shown.text(t), " ", kit.kind_badge(shown.kind, t)]


def _days(t: Translator) -> Node:
    attacks = [
        h.p[h.b[timeline.day_name(day, t), ": "], timeline.evening(day, t)]
        for day in numbers.ATTACK_DAYS
    ]
    return [
        h.b[t("mix.print.days", "Day track")],
        timeline.track(),
        attacks,
        [_rule(name, t) for name in ("mix.day.structure", "mix.event.act2", "mix.event.act3")],
    ]


def _market(slots: list[int], t: Translator) -> Node:
    oldest = t("mix.print.oldest", "oldest")
    return [
        h.b[t("mix.print.market", "Marketplace")],
        h.div(".mx-slots")[[h.div[h.b[slot], slot == 1 and oldest] for slot in slots]],
        [_rule(name, t) for name in ("mix.plan.buy-room", "mix.house.market")],
    ]


def _work(t: Translator) -> Node:
    def zone(job: Job) -> Node:
        dice = [WorkDie(0, job, face) for face in range(1, numbers.WORK_DIE_SIDES + 1)]
        yields = [
            h.span[pieces.work_die(die, t), pieces.counter(names.YIELDS[job], die.amount, t)]
            for die in dice
        ]
        tool: list[Node] = [icon(TOOL_FOR[job]), " ", rule(f"mix.work.{TOOL_FOR[job]}").text(t)]
        return h.div(class_=["mx-zone", COLOUR_FOR[job]])[
            h.div[h.b[icon(job), " ", names.job_name(job, t)], yields], h.small[tool]
        ]

    idle = t("mix.print.idle", "Not working today")
    return [
        h.b[t("mix.print.work", "Work mat")],
        [zone(job) for job in Job],
        h.div(".mx-zone")[h.div[h.b[icon("skeleton"), " ", idle]]],
    ]


def _score(t: Translator) -> Node:
    def row(number: int) -> Node:
        wave = combat.wave(number)
        die = names.die_name(wave.die, t) + (f"+{wave.bonus}" if wave.bonus else "")
        boxes = h.span(".mx-boxes")[[h.i] * wave.peasants]
        return h.tr[h.td[number], h.td[die], h.td[wave.swarm], h.td[boxes]]

    headings = (
        t("aid.mix.wave", "Wave"),
        t("aid.mix.die", "Die"),
        t("aid.mix.swarm", "Swarm"),
        t("mix.print.killed", "Peasants killed"),
    )
    totals = (
        t("mix.print.name", "Name"),
        t("mix.print.adventurers", "Adventurers killed"),
        t("mix.print.killed", "Peasants killed"),
    )
    player: list[Node] = [
        h.div(".mx-blanks")[[h.span[label] for label in totals]],
        h.table[h.tr[[h.th[text] for text in headings]], [row(n + 1) for n in range(_WAVES)]],
    ]
    ours = t("mix.print.swarms", "The swarms of waves 2 and 3, and the die from wave 6, are ours.")
    return [
        h.b[t("mix.print.score", "Score sheet")],
        [player] * numbers.PLAYERS,
        h.small[ours],
        _rule("mix.house.tie-break", t),
    ]
