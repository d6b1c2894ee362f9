"""The MIX exercises in other words. `statements.py` says how to read them."""

from mixbook.games.mix import events as ev
from tests.book.exercises.statements import answer, did, made, shown

TOOLS = {"build": "pickaxe", "forest": "shovel", "village": "club"}
COLOURS = {"build": "blue", "forest": "green", "village": "white"}


def before(line):
    return line.start.players[line.start.active]


def now(line):
    return line.state.players[line.start.active]


def jobs(line):
    """Each skeleton's job, by the learner's moves."""
    given = {int(number): job for number, job in made(line, "job")}
    return [given.get(own.number, own.job) for own in before(line).skeletons]


def days(line):
    return len(made(line, "collect"))


def ends_with(line, verb):
    return bool(line.moves) and line.moves[-1].split()[0] == verb


def new_rooms(line):
    return sorted(room.card for room in now(line).rooms[len(before(line).rooms) :])


def in_front_of(line, card):
    rooms, cards = now(line).rooms, []
    front = next((room.behind for room in rooms if room.card == card), None)
    while front is not None:
        cards.append(rooms[front].card)
        front = rooms[front].behind
    return cards


def built(line, card):
    return any(room.card == card and room.built for room in now(line).rooms)


def guards(line):
    return [[int(number) for number in group] for group in made(line, "guards")]


def alive(line):
    """The adventurers who were there at the start and have not been killed."""
    return len(line.start.attack.party) - len(line.happened(ev.AdventurerKilled))


def hurt(line):
    return bool(line.happened(ev.SkeletonHit))


def numbers(line, name):
    return sorted(map(int, shown(line, name).split(" · ")), reverse=True)


def pairs(line, without=None):
    theirs = [total for total in numbers(line, "theirs") if total != without]
    return list(zip(numbers(line, "ours"), theirs, strict=False))


def fallen(line, without=None):
    return sum(ours >= theirs for ours, theirs in pairs(line, without))


def faces(line):
    return [die.face for die in before(line).dice]


def halves(line):
    return sum(face // 2 for face in faces(line))


def card(line):
    return line.problem.display["cards"][0]


def bowl(line):
    return (
        "other"
        if card(line) == "armour"
        else "tools"
        if card(line) in TOOLS.values()
        else "weapons"
    )


def fault(line):
    me = before(line)
    wrong = {
        "resources": me.resources != 7,
        "skeletons": len(me.skeletons) != 3,
        "weapons": sum(own.weapon is not None for own in me.skeletons) != 1,
        "market": line.start.market,
        "rooms": not me.hand,
    }
    return " and ".join(key for key in wrong if wrong[key]) or "nothing"


def right_tool(line):
    return [[TOOLS[jobs(line)[0]]]]


def helpers(line):
    return [int(number) for group in made(line, "summon") for number in group]


def catchers(line):
    went = enumerate(jobs(line), 1)
    return [number for number, job in went if job == "village" and number not in helpers(line)]


def wanted_dice(line):
    return all(jobs(line).count(job) == shown(line, COLOURS[job]) for job in COLOURS)


def suited(line):
    band = zip(before(line).skeletons, jobs(line), strict=True)
    return [own.number for own, job in band if own.tool == TOOLS[job]]


def rerolled(line):
    return sorted(int(number) for (number,) in made(line, "reroll"))


def levelled(line):
    """Who got the two levels, which follow the armour."""
    return [name for (name,) in made(line, "trick")[1:]]


def lead(line):
    return now(line).peasants_killed - shown(line, "theirs")


def tie_winner(line):
    ours, theirs = shown(line, "ours"), shown(line, "theirs")
    return "me" if ours > theirs else "opponent" if theirs > ours else "both"


STATEMENTS = {
    "first-day": {
        "task": lambda line: days(line) and sorted(jobs(line)) == ["build", "forest", "forest"],
        "no-builder": lambda line: "build" not in jobs(line),
        "no-gatherer": lambda line: "forest" not in jobs(line),
        "two-builders": lambda line: jobs(line).count("build") == 2,
    },
    "first-trap": {
        "task": lambda line: days(line) == 1 and "pit" in now(line).hand,
        "no-gatherer": lambda line: not days(line) and set(jobs(line)) == {"build"},
        "late": lambda line: days(line) and now(line).resources >= 3 and ends_with(line, "roll"),
    },
    "first-visitors": {
        "task": lambda line: (
            built(line, "bedroom")
            and line.happened(ev.Trap, lambda e: e.card == "pit")
            and len(line.happened(ev.AdventurerKilled)) == 3
        ),
        "no-bed": lambda line: "build" not in jobs(line),
    },
    "choose-cards": {
        "task": did("keep mad-architect", "keep slippery-stairs"),
        "necromancer": lambda line: line.moves[0] != "keep mad-architect",
        "entrance": lambda line: line.moves[-1] == "keep iron-gate",
    },
    "bowls": answer(
        bowl,
        {
            "tool": lambda line: bowl(line) == "tools",
            "weapon": lambda line: bowl(line) == "weapons",
            "other": lambda line: card(line) == "armour",
        },
    ),
    "spot-the-fault": answer(
        fault,
        {
            key: lambda line, key=key: fault(line) == key
            for key in ("resources", "skeletons", "weapons", "market", "rooms", "nothing")
        },
    ),
    "hand-out": {
        "task": lambda line: len(line.moves) == 3 and not now(line).store,
        "two-weapons": lambda line: any(
            ["sword", number] in made(line, "give") and ["spear", number] in made(line, "give")
            for number in "12"
        ),
    },
    "day-die": answer(lambda line: "opponent"),
    "starter-rooms": {
        "task": lambda line: (
            new_rooms(line) == ["bedroom", "dungeon", "tripwire"] and not made(line, "draw-rooms")
        ),
        "other": lambda line: set(new_rooms(line)) - {"bedroom", "dungeon", "tripwire"},
        "twice": lambda line: new_rooms(line).count("bedroom") == 2,
        "bought": lambda line: now(line).resources < before(line).resources,
    },
    "dead-end": {
        "task": lambda line: "tripwire" in in_front_of(line, "bedroom"),
        "exposed": lambda line: len(in_front_of(line, "bedroom")) == 1,
    },
    "way-on": {"task": lambda line: new_rooms(line) == ["guard-post", "workbench"]},
    "temple": {
        "task": lambda line: new_rooms(line) == ["bone-temple"],
        "no-bed": lambda line: new_rooms(line) in (["barracks"], ["library"]),
    },
    "second-temple": {
        "task": lambda line: line.moves[-1:] == ["place throne-room 2"],
        "shallow": lambda line: (
            new_rooms(line) == ["throne-room"] and "pit" not in in_front_of(line, "throne-room")
        ),
    },
    "three-jobs": {
        "task": lambda line: made(line, "roll") and sorted(jobs(line)) == sorted(TOOLS),
        "same": lambda line: set(TOOLS) - set(jobs(line)),
    },
    "first-prisoner": {
        "task": lambda line: now(line).prisoners and line.state.day <= 11,
        "missed": lambda line: (
            line.state.day == 11
            and not now(line).prisoners
            and (line.state.attack or not built(line, "dungeon"))
        ),
    },
    "buy-a-tool": {
        "task": lambda line: made(line, "buy-tool") == right_tool(line) and made(line, "roll"),
        "late": did("roll"),
        "wrong": lambda line: made(line, "buy-tool") not in ([], right_tool(line)),
    },
    "buy-a-trap": {
        "task": lambda line: now(line).hand == ("pit",) and "barracks" in line.state.market,
        "market": lambda line: now(line).hand == ("library",),
        "kept": lambda line: now(line).hand == ("barracks",),
    },
    "quarters-in-time": {
        "task": lambda line: built(line, "bedroom") and days(line) <= 2,
        "queue": lambda line: (
            days(line) and now(line).rooms[2].card == "gas-cellar" and not built(line, "bedroom")
        ),
        "in-hand": lambda line: "bedroom" in now(line).hand,
    },
    "fourth-skeleton": {
        "task": lambda line: len(now(line).skeletons) == 4 and line.state.day <= 11,
        "missed": lambda line: (
            line.state.day == 11
            and not made(line, "summon")
            and (line.state.attack or now(line).prisoners < 5)
        ),
    },
    "full-cells": {
        "task": lambda line: days(line) == 1 and helpers(line) and catchers(line),
        "full": lambda line: days(line) and catchers(line) and not helpers(line),
        "helper": lambda line: "village" in jobs(line) and not catchers(line),
        "no-catcher": lambda line: not catchers(line),
    },
    "colours": {
        "task": lambda line: made(line, "roll") and wanted_dice(line),
        "colour": lambda line: not wanted_dice(line),
    },
    "halve": answer(
        halves,
        {
            "whole": lambda line: int(line.picked) == sum(faces(line)),
            "up": lambda line: int(line.picked) == sum((face + 1) // 2 for face in faces(line)),
            "sum": lambda line: int(line.picked) == sum(faces(line)) // 2,
        },
    ),
    "reroll": {
        "task": lambda line: days(line) and rerolled(line) == suited(line),
        "unused": lambda line: len(suited(line)) == 1 and not rerolled(line),
    },
    "only-once": {
        "task": lambda line: days(line) and rerolled(line) == [1, 3],
        "unused": lambda line: len(rerolled(line)) < 2,
    },
    "bonus": answer(
        lambda line: halves(line) + 1,
        {
            "forgot": lambda line: int(line.picked) == halves(line),
            "each": lambda line: int(line.picked) == halves(line) + 3,
        },
    ),
    "builders-first": answer(lambda line: "stay"),
    "whole-day": {
        "task": lambda line: days(line) and suited(line) == [1, 2, 3] and rerolled(line) == [3],
        "mismatch": lambda line: len(suited(line)) < 3,
        "unused": lambda line: jobs(line)[2] == "build" and not rerolled(line),
    },
    "troll": {
        "task": did("collect", "choose pay-the-toll"),
        "fight": lambda line: line.happened(ev.EventRolled, lambda e: not e.success),
        "wade": lambda line: 0 < now(line).resources - before(line).resources < halves(line),
    },
    "empty-purse": {
        "task": lambda line: now(line).spells,
        "declined": did("choose decline"),
    },
    "how-many-events": answer(
        lambda line: int("forest" in jobs(line)),
        {
            "one": lambda line: "forest" in jobs(line),
            "none": lambda line: "forest" not in jobs(line),
        },
    ),
    "used-card": answer(lambda line: "away"),
    "acts": answer(lambda line: 1 + (shown(line, "day") > 11) + (shown(line, "day") > 17)),
    "first-spell": {
        "task": lambda line: days(line) == 1 and now(line).spells,
        "short": lambda line: days(line) and "study 2" not in line.moves,
    },
    "ceremony": {
        "task": lambda line: built(line, "bedroom"),
        "gold": lambda line: (
            now(line).resources > before(line).resources and not now(line).prisoners
        ),
    },
    "tonight": answer(
        lambda line: {11: "few", 17: "many", 23: "peasants"}.get(shown(line, "day"), "nobody")
    ),
    "hide": {"task": did("hide 3"), "exposed": did("hide 1")},
    "no-quarters": answer(lambda line: "entrance"),
    "tricks": {
        "task": lambda line: len(levelled(line)) == 2 and len(set(levelled(line))) == 1,
        "spread": lambda line: len(set(levelled(line))) == 2,
    },
    "steer": {
        "task": lambda line: "go 4" in line.moves and "go 1" not in line.moves,
        "pit": lambda line: "go 1" in line.moves,
    },
    "mischief": {
        "task": lambda line: sorted(line.moves) == ["go 1", "go 2"],
        "hasty": lambda line: "go 3" in line.moves and len(line.moves) < 3,
    },
    "trap-dice": answer(lambda line: sum(face >= 4 for face in numbers(line, "faces"))),
    "way-back": answer(
        lambda line: "yes" if card(line) in ("pendulum", "ember-walk") else "no",
        {
            "spent": lambda line: card(line) in ("tripwire", "pit"),
            "active": lambda line: card(line) in ("pendulum", "ember-walk"),
        },
    ),
    "every-wave": {
        "task": lambda line: "pendulum" in in_front_of(line, "bedroom"),
        "once": lambda line: in_front_of(line, "bedroom")[:-1] == ["pit"],
        "in-front": lambda line: len(in_front_of(line, "bedroom")) == 1,
    },
    "next-door": {
        "task": lambda line: in_front_of(line, "arrow-slits")[:1] == ["guard-post"],
        "too-far": lambda line: in_front_of(line, "arrow-slits")[0] != "guard-post",
    },
    "which-first": {
        "task": lambda line: alive(line) == 1,
        "armour": lambda line: line.happened(ev.ArmourHeld),
    },
    "loop": answer(lambda line: 2),
    "post-guards": {
        "task": lambda line: list(map(len, guards(line))) == [2],
        "few": lambda line: len(guards(line)[0]) < 2,
    },
    "rested-first": {"task": lambda line: any(guards(line)), "nobody": did("guards")},
    "coffee": {
        "task": lambda line: any(1 in group for group in guards(line)),
        "benched": lambda line: not made(line, "coffee"),
        "idle": lambda line: "coffee 1" in line.moves and 1 not in guards(line)[0],
    },
    "last-resort": {
        "task": did("guards 1", "fight", "guards 1", "fight"),
        "nobody": did("guards"),
        "spared": lambda line: hurt(line) and guards(line)[-1] == [],
    },
    "morning-after": answer(lambda line: 1 + shown(line, "tired")),
    "make-a-champion": {
        "task": lambda line: any(own.armour and own.level == 2 for own in now(line).skeletons),
        "weapon": lambda line: made(line, "buy-gear")[-1] != ["armour"] and now(line).resources < 9,
    },
    "melee": answer(fallen, {"tie": lambda line: sum(a == b for a, b in pairs(line)) == 1}),
    "shoot-first": {
        "task": lambda line: not alive(line) and not line.happened(ev.Melee),
        "nobody": did("guards"),
        "no-bow": lambda line: guards(line)[0] in ([1], [3], [1, 3]),
    },
    "two-archers": answer(lambda line: "both"),
    "extra-shots": answer(lambda line: 1 if shown(line, "theirs") >= 4 else 2),
    "one-spell": {
        "task": lambda line: not alive(line) and not hurt(line),
        "late": lambda line: hurt(line) and not made(line, "cast"),
    },
    "ability": {
        "task": hurt,
        "saved": lambda line: not alive(line) and not made(line, "ability"),
    },
    "cobwebs": answer(lambda line: shown(line, "penalty")),
    "bodyguard": {
        "task": lambda line: not alive(line) and not hurt(line),
        "unarmed": lambda line: "bodyguard 1" in line.moves and hurt(line) and not alive(line),
    },
    "protected": answer(lambda line: "bodyguard"),
    "sacrifice": {
        "task": lambda line: not alive(line) and not made(line, "fight"),
        "plain": lambda line: made(line, "cast") and alive(line),
        "late": lambda line: line.happened(ev.Melee) and now(line).spells,
    },
    "revive": {
        "task": lambda line: made(line, "drain") and "1" not in made(line, "drain")[0],
        "veteran": lambda line: "1" in made(line, "drain")[0],
    },
    "last-skeleton": answer(lambda line: 2),
    "loot": answer(lambda line: sum(not member.alive for member in line.start.attack.party)),
    "swarm": answer(lambda line: shown(line, "swarm") + 1),
    "fleeing": answer(lambda line: fallen(line, without=1)),
    "next-wave": answer(lambda line: shown(line, "wave")),
    "crowd-spell": {
        "task": did("cast plague-wind"),
        "small": did("cast finger-of-death"),
        "late": lambda line: made(line, "fight") and not made(line, "cast"),
    },
    "win": {
        "task": lambda line: now(line).died_on and lead(line) > 0,
        "outlast": lambda line: (
            len(made(line, "fight")) > 1 and now(line).peasants_killed == shown(line, "ours")
        ),
        "behind": lambda line: lead(line) < 0 and "finger-of-death" in now(line).spells,
    },
    "tie": answer(tie_winner),
}
