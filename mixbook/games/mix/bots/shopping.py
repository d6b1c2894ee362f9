"""What to spend resources on, and who carries what."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mixbook.games.mix import gear, numbers
from mixbook.games.mix.bots import layout, worth
from mixbook.games.mix.bots.outlook import Outlook
from mixbook.games.mix.cards import Perk, RoomCard
from mixbook.games.mix.moves import Move, Verb, of_verb
from mixbook.games.mix.state import ARMOUR, TOOL_FOR, TOOLS, Job, Skeleton

_TOOL_YIELD = 0.25
_BARGAIN = 0.26  # peasants for a point of work; less will do as the days run out
_BUILDING_SHARE = 0.5  # of all labour
_DAYS_OF_BACKLOG = 4
_DAYS_TO_ARM = 4
_ARMED_GUARDS = 4
_URGENT = 2.0


class _Offer(NamedTuple):
    merit: float  # peasants for each point of work, building included
    move: Move
    price: int


def purchase(look: Outlook, legal: Sequence[Move]) -> Move | None:
    """The best buy, or nothing if it is better to save up."""
    house = look.house
    if look.me.resources < min(numbers.ROOM_PRICE, house.weapon_price, house.training_price):
        return None
    bargain = _BARGAIN * min(1, look.days_left / 6, 8 / max(look.me.resources, 1))
    offers = [*_known_gear(look), *_tools(look), *_rooms(look)]
    for merit, move, price in sorted(offers, key=lambda offer: -offer.merit):
        if merit <= bargain:
            break
        if move in legal:
            return move
        if price > look.me.resources and look.days_left > 1:
            break
    return None


def handover(look: Outlook, legal: Sequence[Move]) -> Move | None:
    """Take something from the store if it does more good than what it replaces."""
    if not look.me.store:
        return None
    gains = {
        move: _gain(look, skeleton, move.name)
        for move in of_verb(legal, Verb.GIVE)
        if (skeleton := look.me.skeleton(move.number))
        and move.name != gear.in_place_of(skeleton, move.name)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > 0 else None


def card_worth(look: Outlook, card: RoomCard) -> float:
    """What one more room card would add, once it is built."""
    owned = look.owned
    value = worth.room(look, card, owned)
    if card.quarters:
        attacks = look.attacks_left
        spare = sum(own.quarters for own in look.hand) - attacks
        spare += (
            any(own.quarters for own in look.placed) and look.attack_day < numbers.ACT_TWO_START
        )
        if spare < 0 and not (card.dead_end and attacks > 1):
            value += 3 + 2 * look.style.traps
        if card.temple:
            value = 0 if any(own.temple for own in owned) else value + worth.hideout(look, card)
    return value


def card_merit(look: Outlook, card: RoomCard) -> float:
    return card_worth(look, card) / (numbers.ROOM_PRICE + card.build)


def _gain(look: Outlook, skeleton: Skeleton, item: str) -> float:
    if item in TOOLS:
        return 0 if skeleton.tool else 1 + (TOOL_FOR[skeleton.job] == item)
    key = item, look.attacks_left, skeleton
    if (gain := look.known.get(key)) is None:
        armed = gear.holding(skeleton, item)
        gain = look.known[key] = worth.promise(look, armed) - worth.promise(look, skeleton)
    return float(gain)


def _known_gear(look: Outlook) -> list[_Offer]:
    me, perks = look.me, look.perks
    shops = perks[Perk.SMITHY], perks[Perk.TRAINING], me.done_today.count(Verb.TRAIN)
    key = look.attacks_left, look.days_to_attack <= _DAYS_TO_ARM, shops, me.store, look.jobless
    if key not in look.known:
        look.known[key] = [*_gear(look)]
    offers: list[_Offer] = look.known[key]
    return offers


def _gear(look: Outlook) -> Iterator[_Offer]:
    house, band, care = look.house, look.me.skeletons, look.style.skeletons
    if not (care and band):
        return
    if look.perks[Perk.SMITHY]:
        for item in (ARMOUR, *look.cards.weapons):
            if item in look.me.store:
                continue
            # A new item goes to the first free hand, and only otherwise to the store.
            takers = [own for own in band if gear.in_place_of(own, item) is None][:1] or band
            gain = max(_gain(look, own, item) for own in takers) * care * look.bias(item)
            if item != ARMOUR and _short_of_arms(look):
                gain *= _URGENT
            price = house.armour_price if item == ARMOUR else house.weapon_price
            yield _Offer(gain / price, Move(Verb.BUY_GEAR, item), price)
    if look.perks[Perk.TRAINING] and look.me.done_today.count(Verb.TRAIN) < house.trainings_per_day:
        for own in band:
            gain = worth.promise(look, own._replace(level=own.level + 1)) - worth.promise(look, own)
            move = Move(Verb.TRAIN, "", (own.number,))
            # A day without training cannot be made up for.
            yield _Offer(1.5 * care * gain / house.training_price, move, house.training_price)


def _short_of_arms(look: Outlook) -> bool:
    """Whether adventurers are about to meet guards with bare hands."""
    soon = not look.last_act and look.days_to_attack <= _DAYS_TO_ARM
    armed = sum(own.weapon is not None for own in look.me.skeletons)
    return look.style.seasoned and soon and armed < min(_ARMED_GUARDS, len(look.me.skeletons))


def _tools(look: Outlook) -> Iterator[_Offer]:
    held = [own.tool for own in look.me.skeletons]
    if None not in held:
        return
    for job, use in ((Job.FOREST, 0.75), (Job.BUILD, 0.55)):
        tool = TOOL_FOR[job]
        gain = look.days_left * _TOOL_YIELD * worth.WORK * use / (1 + held.count(tool))
        merit = gain * look.style.tools / numbers.TOOL_PRICE
        yield _Offer(merit, Move(Verb.BUY_TOOL, tool), numbers.TOOL_PRICE)


def _rooms(look: Outlook) -> Iterator[_Offer]:
    if look.last_act and not any(card.quarters for card in look.hand):
        return  # the corridor is closed for good
    backlog = look.queue + sum(card.build for card in layout.wanted(look))
    time = _BUILDING_SHARE * look.labour(look.days_left) - backlog - 2
    patience = 1 / max(1, backlog / (_BUILDING_SHARE * look.labour(_DAYS_OF_BACKLOG) + 1)) ** 0.5

    def merit(card: RoomCard) -> float:
        return card_merit(look, card) * patience if card.build <= time else 0

    for name in look.view.market:
        yield _Offer(merit(look.cards.rooms[name]), Move(Verb.BUY_ROOM, name), numbers.ROOM_PRICE)
    if not look.view.rooms_left or time <= 0:
        return
    if look.style.seasoned:
        pile = [(merit(card), card.copies) for card in look.cards.rooms.values() if card.copies]
        hope = _best_of(pile, look.house.rooms_drawn)
    else:
        hope = worth.WORK * patience * (time > 4)
    yield _Offer(hope, Move(Verb.DRAW_ROOMS), numbers.ROOM_PRICE)


def _best_of(pile: list[tuple[float, int]], drawn: int) -> float:
    """The mean of the best of some cards, from their merits and copies."""
    size, below, mean = sum(copies for _, copies in pile), 0, 0.0
    for merit, copies in sorted(pile):
        mean += merit * (((below + copies) / size) ** drawn - (below / size) ** drawn)
        below += copies
    return mean
