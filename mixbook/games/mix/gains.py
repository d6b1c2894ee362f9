"""What events, ceremonies and loot bring: each word of `Gain` made to happen."""

from collections.abc import Callable
from itertools import count

from mixbook.games.mix import building, gear
from mixbook.games.mix.cards import Effects, Gain
from mixbook.games.mix.crypt import cells
from mixbook.games.mix.state import ARMOUR, TOOLS, Job, Player, Skeleton
from mixbook.games.mix.table import Table, shuffled_in

_UNTIL_TOMORROW_NIGHT = 2


def receive(table: Table, effects: Effects, rule: str, card: str) -> None:
    with table.because_of(card):
        for kind, amount in effects:
            happened = _GAINS[Gain(kind)](table, amount, rule)
            if happened is not None:
                table.tell("gain", rule, gain=kind, amount=happened)


def in_forest(player: Player) -> list[Skeleton]:
    return [own for own in player.skeletons if own.job is Job.FOREST and not own.busy]


def lock_up(table: Table, amount: int, rule: str) -> None:
    kept = max(0, min(amount, cells(table.me, table.cards) - table.me.prisoners))
    table.me = table.me._replace(prisoners=table.me.prisoners + kept)
    rule = rule if kept == amount else "mix.house.limits"
    table.tell("prisoners-gained", rule, count=kept, turned_away=amount - kept)


def add_skeleton(table: Table) -> int:
    """A newcomer with the lowest free number, who works from tomorrow."""
    band = table.me.skeletons
    number = next(number for number in count(1) if table.me.skeleton(number) is None)
    newcomer = Skeleton(number, table.house.skeleton_level, busy=1)
    table.me = table.me._replace(skeletons=tuple(sorted((*band, newcomer))))
    return number


def raise_skeleton(table: Table, rule: str) -> None:
    number = add_skeleton(table)
    table.tell("skeleton-raised", rule, skeleton=number)
    gear.equip_from_store(table, number)


def promote(table: Table, skeleton: Skeleton, rule: str) -> None:
    table.put_skeleton(skeleton._replace(level=skeleton.level + 1))
    table.tell("level-gained", rule, skeleton=skeleton.number, level=skeleton.level + 1)


def draw_spells(table: Table, amount: int, rule: str) -> int:
    drawn, table.spell_pile = table.draw(table.spell_pile, amount)
    table.me = table.me._replace(spells=shuffled_in(table.me.spells, *drawn))
    if drawn:
        table.whisper("cards-drawn", rule, cards=drawn)
    return len(drawn)


# Each of these returns the amount for a plain "gain" event, or None if it has told its own.


def _haul_doubled(table: Table, amount: int, rule: str) -> int:
    haul = table.me.haul
    table.me = table.me._replace(haul=2 * haul)
    return haul


def _haul_lost(table: Table, amount: int, rule: str) -> int:
    return _haul_loss(table, table.me.haul, rule)


def _haul_loss(table: Table, amount: int, rule: str) -> int:
    lost = min(amount, table.me.haul)
    table.me = table.me._replace(haul=table.me.haul - lost)
    return lost


def _resources(table: Table, amount: int, rule: str) -> int:
    table.me = table.me._replace(resources=table.me.resources + amount)
    return amount


def _rival_resources(table: Table, amount: int, rule: str) -> None:
    table.rival = table.rival._replace(resources=table.rival.resources + amount)
    table.tell("gain", rule, gain=Gain.RIVAL_RESOURCES, amount=amount, player=1 - table.active)


def _building(table: Table, amount: int, rule: str) -> None:
    building.build(table, amount)


def _escape(table: Table, amount: int, rule: str) -> int:
    gone = min(amount, table.me.prisoners)
    table.me = table.me._replace(prisoners=table.me.prisoners - gone)
    return gone


def _delay(table: Table, amount: int, rule: str) -> None:
    late = in_forest(table.me)[-amount:]
    for skeleton in late:
        table.put_skeleton(skeleton._replace(busy=_UNTIL_TOMORROW_NIGHT))
    table.tell("delayed", rule, skeletons=tuple(skeleton.number for skeleton in late))


def _skeleton(table: Table, amount: int, rule: str) -> int | None:
    raised = min(amount, table.house.max_skeletons - len(table.me.skeletons))
    for _ in range(raised):
        raise_skeleton(table, rule)
    return None if raised > 0 else 0


def _level(table: Table, amount: int, rule: str) -> int | None:
    for given in range(amount):
        pupils = [own for own in table.me.skeletons if own.level < table.house.max_level]
        if not pupils:
            return None if given else 0
        promote(table, min(pupils, key=lambda skeleton: skeleton.level), rule)
    return None


def _weapon(table: Table, amount: int, rule: str) -> None:
    for _ in range(amount):
        _find(table, table.pick(tuple(table.cards.weapons)), rule)


def _tool(table: Table, amount: int, rule: str) -> None:
    for _ in range(amount):
        _find(table, table.pick(TOOLS), rule)


def _armour(table: Table, amount: int, rule: str) -> None:
    for _ in range(amount):
        _find(table, ARMOUR, rule)


def _find(table: Table, item: str, rule: str) -> None:
    table.tell("found", rule, item=item)
    gear.receive(table, item)


def _room(table: Table, amount: int, rule: str) -> int:
    drawn, table.room_pile = table.draw(table.room_pile, amount)
    building.take_into_hand(table, *drawn)
    if drawn:
        table.whisper("cards-drawn", rule, cards=drawn)
    return len(drawn)


_GAINS: dict[Gain, Callable[[Table, int, str], int | None]] = {
    Gain.HAUL_DOUBLED: _haul_doubled,
    Gain.HAUL_LOST: _haul_lost,
    Gain.HAUL_LOSS: _haul_loss,
    Gain.RESOURCES: _resources,
    Gain.RIVAL_RESOURCES: _rival_resources,
    Gain.BUILDING: _building,
    Gain.PRISONERS: lock_up,
    Gain.ESCAPE: _escape,
    Gain.DELAY: _delay,
    Gain.SKELETON: _skeleton,
    Gain.LEVEL: _level,
    Gain.WEAPON: _weapon,
    Gain.TOOL: _tool,
    Gain.ROOM: _room,
    Gain.SPELL: draw_spells,
    Gain.ARMOUR: _armour,
}
