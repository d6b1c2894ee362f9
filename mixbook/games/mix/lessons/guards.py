"""Who stands guard, and what becomes of them."""

from collections.abc import Sequence
from typing import Any

from mixbook.book.exercises.line import Line
from mixbook.book.exercises.problem import Deal, Mistake, Problem
from mixbook.games.mix import events as ev
from mixbook.games.mix.lessons import making as m
from mixbook.games.mix.positions import position
from mixbook.games.mix.state import Condition, State

POST = ("guard-post", "bedroom")


def at_the_post(party: Sequence[str], **more: Any) -> State:
    return position(party=party, at=1, **{"rooms": POST, **more})


def posted(line: Line) -> list[tuple[int, ...]]:
    return [event.skeletons for event in line.happened(ev.Guards)]


def left_out(line: Line, skeleton: int) -> bool:
    return any(skeleton not in guards for guards in posted(line))


def post_guards(deal: Deal) -> Problem:
    room = m.CARDS.rooms["narrow-bridge"]
    everyone = [str(number) for number in range(1, room.guards + 2)]
    return m.task(
        at_the_post(m.party(3), rooms=[room.id, "bedroom"], skeletons=len(everyone)),
        posted,
        [" ".join(["guards", *everyone[:-1]])],
        Mistake(
            "crowded",
            "mix.house.guard-limit",
            [" ".join(["guards", *everyone])],
            refused="mix.too-many-guards",
        ),
        Mistake(
            "few",
            "mix.guard.choose",
            ["guards 1"],
            when=lambda line: any(len(guards) < room.guards for guards in posted(line)),
        ),
    )


def rested_first(deal: Deal) -> Problem:
    band = ["sword level=2 knocked-out", "", "axe crushed"]
    return m.task(
        at_the_post(m.party(2), skeletons=band),
        posted,
        ["guards 2"],
        Mistake("tired", "mix.guard.knocked-out", ["guards 1"], refused="mix.rested-first"),
        Mistake("crushed", "mix.guard.crushed", ["guards 3"], refused="mix.crushed"),
        Mistake("nobody", "mix.guard.rested-first", ["guards"]),
    )


def coffee(deal: Deal) -> Problem:
    rooms = ["guard-post", "coffee-station", "bedroom"]
    return m.task(
        at_the_post(m.party(2), rooms=rooms, skeletons=["sword level=3 knocked-out", ""]),
        lambda line: any(1 in guards for guards in posted(line)),
        ["coffee 1", "guards 1"],
        Mistake("tired", "mix.guard.knocked-out", ["guards 1"], refused="mix.rested-first"),
        Mistake(
            "idle",
            "mix.guard.choose",
            ["coffee 1", "guards 2"],
            when=lambda line: left_out(line, 1) and line.happened(ev.Coffee),
        ),
        Mistake(
            "benched", "mix.house.starter-rooms", ["guards 2"], when=lambda line: left_out(line, 1)
        ),
        verbs="coffee",
        show={"cards": ["coffee-station"]},
    )


def last_resort(deal: Deal) -> Problem:
    rooms = ["guard-post", "barracks", "bedroom"]
    return m.task(
        at_the_post(m.party(1, "level=2 used"), rooms=rooms, skeletons=1),
        m.saw(ev.SkeletonHit, lambda e: e.condition == Condition.CRUSHED),
        ["guards 1", "fight", "guards 1", "fight"],
        Mistake("nobody", "mix.guard.choose", ["guards"]),
        Mistake(
            "spared",
            "mix.guard.knocked-out",
            ["guards 1", "fight", "guards"],
            when=lambda line: () in posted(line),
        ),
        dice=[2, 4, 3, 5],
        panels="crypt",
    )


def morning_after(deal: Deal) -> Problem:
    tired, crushed = deal.chance.die(3), deal.chance.die(2)
    band = ["", *["knocked-out"] * tired, *["crushed"] * crushed]
    return m.question(
        at_the_post(m.party(1), skeletons=band, guards=[1]),
        ["fight"],
        lambda line: len(m.owner(line).skeletons),
        m.Lure("tired", "mix.house.healing", 1),
        m.Lure("crushed", "mix.reading.crushed", len(band)),
        dice=[m.HOUSE.melee_die, 1],
        panels="skeletons",
        show=m.TELL_RECOVERY,
        values={"tired": tired, "crushed": crushed},
    )


def make_a_champion(deal: Deal) -> Problem:
    budget = m.HOUSE.armour_price + m.HOUSE.training_price
    start = position(day=9, skeletons=2, rooms=["workbench", "training-hall"], resources=budget)

    def champion(line: Line) -> bool:
        band = m.owner(line).skeletons
        return any(own.armour and own.level > m.HOUSE.skeleton_level for own in band)

    def bought_a_weapon(line: Line) -> bool:
        return any(own.weapon for own in m.owner(line).skeletons)

    return m.task(
        start,
        champion,
        ["buy-gear armour", "train 1"],
        Mistake("weapon", "mix.house.gear", ["buy-gear sword"], when=bought_a_weapon),
        Mistake("twice", "mix.house.levels", ["train 1", "train 1"], refused="mix.daily-limit"),
        panels="supplies skeletons",
        verbs="buy-gear train give stow",
    )
