"""What events, ceremonies and loot bring: each word of `Gain` made to happen."""

from collections.abc import Callable
from itertools import count

from mixbook.games.mix import building, gear
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Effects, Gain
from mixbook.games.mix.crypt import cells
from mixbook.games.mix.draft import Draft, shuffled_in
from mixbook.games.mix.state import ARMOUR, TOOLS, Job, Player, Skeleton

_UNTIL_TOMORROW_NIGHT = 2


def receive(draft: Draft, effects: Effects, rule: str, card: str) -> None:
    with draft.because_of(card):
        for kind, amount in effects:
            happened = _GAINS[Gain(kind)](draft, amount, rule)
            if happened is not None:
                draft.tell(ev.Gain(rule, Gain(kind), happened))


def in_forest(player: Player) -> list[Skeleton]:
    return [own for own in player.skeletons if own.job is Job.FOREST and not own.busy]


def lock_up(draft: Draft, amount: int, rule: str) -> None:
    kept = max(0, min(amount, cells(draft.me, draft.cards) - draft.me.prisoners))
    draft.me = draft.me._replace(prisoners=draft.me.prisoners + kept)
    rule = rule if kept == amount else "mix.house.limits"
    draft.tell(ev.PrisonersGained(rule, kept, turned_away=amount - kept))


def add_skeleton(draft: Draft) -> int:
    """A newcomer with the lowest free number, who works from tomorrow."""
    band = draft.me.skeletons
    number = next(number for number in count(1) if draft.me.skeleton(number) is None)
    newcomer = Skeleton(number, draft.house.skeleton_level, busy=1)
    draft.me = draft.me._replace(skeletons=tuple(sorted((*band, newcomer))))
    return number


def raise_skeleton(draft: Draft, rule: str) -> None:
    number = add_skeleton(draft)
    draft.tell(ev.SkeletonRaised(rule, number))
    gear.equip_from_store(draft, number)


def promote(draft: Draft, skeleton: Skeleton, rule: str) -> None:
    draft.put_skeleton(skeleton._replace(level=skeleton.level + 1))
    draft.tell(ev.LevelGained(rule, skeleton.number, level=skeleton.level + 1))


def draw_spells(draft: Draft, amount: int, rule: str) -> int:
    drawn, draft.spell_pile = draft.draw(draft.spell_pile, amount)
    draft.me = draft.me._replace(spells=shuffled_in(draft.me.spells, *drawn))
    if drawn:
        draft.whisper(ev.CardsDrawn(rule, drawn))
    return len(drawn)


# Each of these returns the amount for a plain "gain" event, or None if it has told its own.


def _haul_doubled(draft: Draft, amount: int, rule: str) -> int:
    haul = draft.me.haul
    draft.me = draft.me._replace(haul=2 * haul)
    return haul


def _haul_lost(draft: Draft, amount: int, rule: str) -> int:
    return _haul_loss(draft, draft.me.haul, rule)


def _haul_loss(draft: Draft, amount: int, rule: str) -> int:
    lost = min(amount, draft.me.haul)
    draft.me = draft.me._replace(haul=draft.me.haul - lost)
    return lost


def _resources(draft: Draft, amount: int, rule: str) -> int:
    draft.me = draft.me._replace(resources=draft.me.resources + amount)
    return amount


def _rival_resources(draft: Draft, amount: int, rule: str) -> None:
    draft.rival = draft.rival._replace(resources=draft.rival.resources + amount)
    draft.tell(ev.Gain(rule, Gain.RIVAL_RESOURCES, amount), 1 - draft.active)


def _building(draft: Draft, amount: int, rule: str) -> None:
    building.build(draft, amount)


def _escape(draft: Draft, amount: int, rule: str) -> int:
    gone = min(amount, draft.me.prisoners)
    draft.me = draft.me._replace(prisoners=draft.me.prisoners - gone)
    return gone


def _delay(draft: Draft, amount: int, rule: str) -> None:
    late = in_forest(draft.me)[-amount:]
    for skeleton in late:
        draft.put_skeleton(skeleton._replace(busy=_UNTIL_TOMORROW_NIGHT))
    draft.tell(ev.Delayed(rule, tuple(skeleton.number for skeleton in late)))


def _skeleton(draft: Draft, amount: int, rule: str) -> int | None:
    raised = min(amount, draft.house.max_skeletons - len(draft.me.skeletons))
    for _ in range(raised):
        raise_skeleton(draft, rule)
    return None if raised > 0 else 0


def _level(draft: Draft, amount: int, rule: str) -> int | None:
    for given in range(amount):
        pupils = [own for own in draft.me.skeletons if own.level < draft.house.max_level]
        if not pupils:
            return None if given else 0
        promote(draft, min(pupils, key=lambda skeleton: skeleton.level), rule)
    return None


def _weapon(draft: Draft, amount: int, rule: str) -> None:
    for _ in range(amount):
        _find(draft, draft.pick(tuple(draft.cards.weapons)), rule)


def _tool(draft: Draft, amount: int, rule: str) -> None:
    for _ in range(amount):
        _find(draft, draft.pick(TOOLS), rule)


def _armour(draft: Draft, amount: int, rule: str) -> None:
    for _ in range(amount):
        _find(draft, ARMOUR, rule)


def _find(draft: Draft, item: str, rule: str) -> None:
    draft.tell(ev.Found(rule, item))
    gear.receive(draft, item)


def _room(draft: Draft, amount: int, rule: str) -> int:
    drawn, draft.room_pile = draft.draw(draft.room_pile, amount)
    building.take_into_hand(draft, *drawn)
    if drawn:
        draft.whisper(ev.CardsDrawn(rule, drawn))
    return len(drawn)


_GAINS: dict[Gain, Callable[[Draft, int, str], int | None]] = {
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
