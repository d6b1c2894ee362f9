"""When the adventurers find the necromancer, and afterwards."""

from collections.abc import Sequence
from typing import Any

from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import Strike
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import State

_LOST_ROUND = (1, *[m.HOUSE.melee_die] * numbers.FIRST_ADVENTURERS)


def _showdown(party: Sequence[str], **more: Any) -> State:
    return position(party=party, **{"rooms": ["bedroom"], "at": 1, **more})


def bodyguard(deal: Deal) -> Problem:
    band = ["", "sword", "axe level=3 knocked-out"]
    return m.task(
        _showdown(m.party(1), skeletons=band),
        m.saw(ev.FightOver, lambda e: e.won),
        ["bodyguard 2", "fight"],
        Mistake("tired", "mix.guard.knocked-out", ["bodyguard 3"], refused="mix.rested-first"),
        Mistake(
            "unarmed", "mix.parts.weapons", ["bodyguard 1", "fight"], when=m.saw(ev.SkeletonHit)
        ),
        dice=[4, 4],
    )


def protected(deal: Deal) -> Problem:
    return m.question(
        _showdown(m.party(3), guards=[1]),
        ["fight"],
        lambda line: "both" if line.happened(ev.NecromancerKilled) else "bodyguard",
        m.Lure("dead", "mix.showdown.protected"),
        choices=("bodyguard", "necromancer", "both"),
        dice=_LOST_ROUND,
    )


def sacrifice(deal: Deal) -> Problem:
    spell = "finger-of-death"
    hits = m.strength(m.CARDS.spells[spell].combat, Strike.HITS)
    start = _showdown(
        m.party(min(hits * m.HOUSE.temple_factor, numbers.SECOND_ADVENTURERS)),
        day=numbers.SECOND_ATTACK_DAY,
        rooms=["dungeon", "bone-temple"],
        at=2,
        guards=[1],
        spells=[spell],
        prisoners=m.HOUSE.temple_prisoners + 1,
    )
    return m.task(
        start,
        m.saw(ev.FightOver, lambda e: e.won),
        [f"sacrifice {spell}"],
        Mistake("plain", "mix.temple.sacrifice", [f"cast {spell}"]),
        Mistake("late", "mix.showdown.spells", ["fight"]),
        panels="supplies",
        verbs="cast sacrifice",
    )


def revive(deal: Deal) -> Problem:
    band = ["sword level=3 knocked-out", "", "", "crushed", "shovel"]
    return m.task(
        _showdown(m.party(2), skeletons=band, guards=[]),
        m.saw(ev.Revived),
        ["fight", "drain 2 3"],
        Mistake("crushed", "mix.reading.revival", ["fight", "drain 2 4"], refused="mix.crushed"),
        Mistake(
            "veteran",
            "mix.showdown.revive",
            ["fight", "drain 1 2"],
            when=lambda line: any(1 in event.skeletons for event in line.happened(ev.Revived)),
        ),
        dice=_LOST_ROUND[:3],
        show=m.TELL_RECOVERY,
    )


def last_skeleton(deal: Deal) -> Problem:
    return m.question(
        _showdown(m.party(2), skeletons=["knocked-out"], guards=[]),
        ["fight"],
        lambda line: len(m.owner(line).skeletons),
        m.Lure("over", "mix.overview.death-not-final", "over"),
        m.Lure("fewer", "mix.house.too-few-skeletons"),
        choices=("over", *range(m.HOUSE.min_skeletons + 1)),
        dice=_LOST_ROUND[:3],
        panels="skeletons",
        show=m.TELL_RECOVERY,
    )


def loot(deal: Deal) -> Problem:
    size = numbers.SECOND_ADVENTURERS
    dead = m.in_turn(deal, (2, 4, 3))
    party = [*m.party(size, "dead")[:dead], *m.party(size)[dead:]]
    start = _showdown(
        party, day=numbers.SECOND_ATTACK_DAY, skeletons=["knocked-out"] * 2, guards=[]
    )
    return m.question(
        start,
        ["fight"],
        lambda line: len(line.happened(ev.Loot)),
        m.Lure("none", "mix.house.loot", 0),
        m.Lure("count", "mix.attack.loot"),
        choices=(0, 1, dead, size),
        dice=_LOST_ROUND[: 1 + size - dead],
        show=m.TELL_GAINS,
    )
