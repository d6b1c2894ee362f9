"""What a hit does, and who takes those that are not aimed."""

from mixbook.games.mix import events as ev
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.state import NECROMANCER, Adventurer, Condition

INTRUDERS = "intruders"
DEFENDERS = "defenders"
RULE = "mix.house.hits"


def put_adventurer(draft: Draft, changed: Adventurer) -> None:
    party = [changed if member.card == changed.card else member for member in draft.attack.party]
    draft.attack = draft.attack._replace(party=tuple(party))


def hit_intruders(draft: Draft, count: int) -> None:
    if draft.attack.wave:
        kill_peasants(draft, count)
        return
    for _ in range(count):
        if living := [member for member in draft.attack.party if member.alive]:
            hit_adventurer(draft, min(living, key=lambda member: member.level))


def hit_defenders(draft: Draft, count: int) -> None:
    """Spare hits are lost, so none passes a falling bodyguard."""
    levels = {skeleton.number: skeleton.level for skeleton in draft.me.skeletons}
    for _ in range(count):
        if standing := draft.fight.defenders:
            hit_defender(draft, min(standing, key=lambda number: levels.get(number, 0)))


def kill_peasants(draft: Draft, count: int) -> None:
    count = min(count, draft.attack.peasants)
    if count:
        left, total = draft.attack.peasants - count, draft.me.peasants_killed + count
        draft.attack = draft.attack._replace(peasants=left)
        draft.me = draft.me._replace(peasants_killed=total)
        draft.tell(ev.PeasantsKilled("mix.end.winner", count, left, total, draft.here))


def hit_adventurer(draft: Draft, member: Adventurer) -> None:
    fight = draft.attack.fight
    if fight and fight.theirs.wards:
        draft.fight = fight._replace(theirs=fight.theirs._replace(wards=fight.theirs.wards - 1))
        draft.tell(ev.WardHeld("mix.house.adventurers", INTRUDERS))
    elif member.armour:
        put_adventurer(draft, member._replace(armour=False))
        draft.tell(ev.ArmourHeld("mix.house.gear", member.card))
    else:
        put_adventurer(draft, member._replace(alive=False))
        draft.me = draft.me._replace(adventurers_killed=draft.me.adventurers_killed + 1)
        draft.tell(ev.AdventurerKilled(RULE, member.card))


def kill_necromancer(draft: Draft, rule: str) -> None:
    draft.attack = draft.attack._replace(killed=True)
    draft.me = draft.me._replace(died_on=(*draft.me.died_on, draft.day))
    draft.tell(ev.NecromancerKilled(rule, draft.day))


def hit_defender(draft: Draft, number: int) -> None:
    fight = draft.fight
    if fight.ours.wards:
        draft.fight = fight._replace(ours=fight.ours._replace(wards=fight.ours.wards - 1))
        draft.tell(ev.WardHeld("mix.house.spells", DEFENDERS))
        return
    if number == NECROMANCER:
        kill_necromancer(draft, "mix.house.last-stand")
    else:
        skeleton = draft.skeleton(number, RULE)
        if skeleton.armour and not skeleton.dented:
            draft.put_skeleton(skeleton._replace(dented=True))
            draft.tell(ev.ArmourHeld("mix.house.gear", number))
            return
        rested = skeleton.condition is Condition.RESTED
        condition = Condition.KNOCKED_OUT if rested else Condition.CRUSHED
        draft.put_skeleton(skeleton._replace(condition=condition))
        rule = "mix.reading.knocked-out" if rested else "mix.guard.crushed"
        draft.tell(ev.SkeletonHit(rule, number, condition))
    draft.fight = fight._replace(defenders=tuple(own for own in fight.defenders if own != number))
