"""What a hit does, and who takes those that are not aimed."""

from mixbook.games.mix.state import NECROMANCER, Adventurer, Condition
from mixbook.games.mix.table import Table

INTRUDERS = "intruders"
DEFENDERS = "defenders"
RULE = "mix.house.hits"


def put_adventurer(table: Table, changed: Adventurer) -> None:
    party = [changed if member.card == changed.card else member for member in table.attack.party]
    table.attack = table.attack._replace(party=tuple(party))


def hit_intruders(table: Table, count: int) -> None:
    if table.attack.wave:
        kill_peasants(table, count)
        return
    for _ in range(count):
        if living := [member for member in table.attack.party if member.alive]:
            hit_adventurer(table, min(living, key=lambda member: member.level))


def hit_defenders(table: Table, count: int) -> None:
    """Spare hits are lost, so none passes a falling bodyguard."""
    levels = {skeleton.number: skeleton.level for skeleton in table.me.skeletons}
    for _ in range(count):
        if standing := table.fight.defenders:
            hit_defender(table, min(standing, key=lambda number: levels.get(number, 0)))


def kill_peasants(table: Table, count: int) -> None:
    count = min(count, table.attack.peasants)
    if count:
        left, total = table.attack.peasants - count, table.me.peasants_killed + count
        table.attack = table.attack._replace(peasants=left)
        table.me = table.me._replace(peasants_killed=total)
        table.tell(
            "peasants-killed",
            "mix.end.winner",
            count=count,
            left=left,
            total=total,
            room=table.attack.at,
        )


def hit_adventurer(table: Table, member: Adventurer) -> None:
    fight = table.attack.fight
    if fight and fight.theirs.wards:
        table.fight = fight._replace(theirs=fight.theirs._replace(wards=fight.theirs.wards - 1))
        table.tell("ward-held", "mix.house.adventurers", target=INTRUDERS)
    elif member.armour:
        put_adventurer(table, member._replace(armour=False))
        table.tell("armour-held", "mix.house.gear", who=member.card)
    else:
        put_adventurer(table, member._replace(alive=False))
        table.me = table.me._replace(adventurers_killed=table.me.adventurers_killed + 1)
        table.tell("adventurer-killed", RULE, adventurer=member.card)


def kill_necromancer(table: Table, rule: str) -> None:
    table.attack = table.attack._replace(killed=True)
    table.me = table.me._replace(died_on=(*table.me.died_on, table.day))
    table.tell("necromancer-killed", rule, day=table.day)


def hit_defender(table: Table, number: int) -> None:
    fight = table.fight
    if fight.ours.wards:
        table.fight = fight._replace(ours=fight.ours._replace(wards=fight.ours.wards - 1))
        table.tell("ward-held", "mix.house.spells", target=DEFENDERS)
        return
    if number == NECROMANCER:
        kill_necromancer(table, "mix.house.last-stand")
    else:
        skeleton = table.skeleton(number, RULE)
        if skeleton.armour and not skeleton.dented:
            table.put_skeleton(skeleton._replace(dented=True))
            table.tell("armour-held", "mix.house.gear", who=number)
            return
        rested = skeleton.condition is Condition.RESTED
        condition = Condition.KNOCKED_OUT if rested else Condition.CRUSHED
        table.put_skeleton(skeleton._replace(condition=condition))
        rule = "mix.reading.knocked-out" if rested else "mix.guard.crushed"
        table.tell("skeleton-hit", rule, skeleton=number, condition=condition)
    table.fight = fight._replace(defenders=tuple(own for own in fight.defenders if own != number))
