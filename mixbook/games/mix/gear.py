"""Tools, weapons and armour: buying them and handing them round."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.crypt import perk
from mixbook.games.mix.draft import Draft, without
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import ARMOUR, TOOL_FOR, TOOLS, Condition, Skeleton

RULE = "mix.house.gear"


def carried(skeleton: Skeleton) -> list[str]:
    items = (skeleton.weapon, skeleton.tool, ARMOUR if skeleton.armour else None)
    return [item for item in items if item]


def in_place_of(skeleton: Skeleton, item: str) -> str | None:
    """What the skeleton would have to put down to take `item`."""
    if item == ARMOUR:
        return ARMOUR if skeleton.armour else None
    return skeleton.tool if item in TOOLS else skeleton.weapon


def holding(skeleton: Skeleton, item: str, holds: bool = True) -> Skeleton:
    if item == ARMOUR:
        return skeleton._replace(armour=holds)
    held = item if holds else None
    return skeleton._replace(tool=held) if item in TOOLS else skeleton._replace(weapon=held)


def receive(draft: Draft, item: str, rule: str = RULE) -> None:
    """Hand a new item to whoever can best use it, which saves the player a decision."""
    takers = [
        skeleton
        for skeleton in draft.me.skeletons
        if in_place_of(skeleton, item) is None and skeleton.condition is not Condition.CRUSHED
    ]
    if takers:
        taker = next((own for own in takers if TOOL_FOR[own.job] == item), takers[0])
        draft.put_skeleton(holding(taker, item))
        draft.tell(ev.Equipped(rule, item, taker.number))
    else:
        store(draft, item, None)


def store(draft: Draft, item: str, skeleton: int | None) -> None:
    draft.me = draft.me._replace(store=tuple(sorted((*draft.me.store, item))))
    draft.tell(ev.Stowed(RULE, item, skeleton))


def equip_from_store(draft: Draft, number: int) -> None:
    """Fill a newcomer's empty hands."""
    for item in draft.me.store:
        skeleton = draft.skeleton(number, RULE)
        if in_place_of(skeleton, item) is None:
            _hand_over(draft, skeleton, item)


def buy_tool(draft: Draft, move: Move) -> None:
    if move.name not in TOOLS:
        raise RuleViolation("mix.plan.buy-tool", "mix.not-a-tool", item=move.name)
    _buy(draft, move.name, numbers.TOOL_PRICE, "mix.plan.buy-tool")


def buy_gear(draft: Draft, move: Move) -> None:
    if move.name != ARMOUR and move.name not in draft.cards.weapons:
        raise RuleViolation(RULE, "mix.not-for-sale", item=move.name)
    if not perk(draft.me, Perk.SMITHY, draft.cards):
        raise RuleViolation(RULE, "mix.no-smithy")
    price = draft.house.armour_price if move.name == ARMOUR else draft.house.weapon_price
    _buy(draft, move.name, price, RULE)


def give(draft: Draft, move: Move) -> None:
    skeleton = draft.skeleton(move.number, RULE)
    if move.name not in draft.me.store:
        raise RuleViolation(RULE, "mix.not-in-store", item=move.name)
    if old := in_place_of(skeleton, move.name):
        store(draft, old, skeleton.number)
    _hand_over(draft, skeleton, move.name)


def stow(draft: Draft, move: Move) -> None:
    skeleton = draft.skeleton(move.number, RULE)
    if move.name not in carried(skeleton):
        raise RuleViolation(RULE, "mix.not-carried", item=move.name, skeleton=move.number)
    draft.put_skeleton(holding(skeleton, move.name, holds=False))
    store(draft, move.name, skeleton.number)


def _buy(draft: Draft, item: str, price: int, rule: str) -> None:
    draft.pay(price, rule)
    draft.tell(ev.Bought(rule, item, price))
    receive(draft, item)


def _hand_over(draft: Draft, skeleton: Skeleton, item: str) -> None:
    draft.me = draft.me._replace(store=without(draft.me.store, item))
    draft.put_skeleton(holding(skeleton, item))
    draft.tell(ev.Equipped(RULE, item, skeleton.number))
