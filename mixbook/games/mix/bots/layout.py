"""Which room to place next, and where.

The crypt is one corridor, so that intruders meet everything, with dead ends to its sides. Living
quarters close it in time for an attack, and afterwards it goes on behind them.
"""

from collections.abc import Sequence

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.bots import worth
from mixbook.games.mix.bots.outlook import DAILY_YIELD, Outlook
from mixbook.games.mix.cards import RoomCard, Strike
from mixbook.games.mix.moves import Move, Verb, of_verb

_WORTH_BUILDING = 0.28  # peasants for a point of building
_SLACK = 4.0  # building; with more to spare there may still be time to buy something better
_SHARE_WHILE_GROWING = 0.9  # of the labour; the rest goes into summoning
_LAST_GUARD_ROOMS = 2


def placement(look: Outlook, legal: Sequence[Move]) -> Move | None:
    moves = of_verb(legal, Verb.PLACE)
    names = {move.name: None for move in moves}
    if card := _next_room(look, [look.cards.rooms[name] for name in names]):
        spots = [move.number for move in moves if move.name == card.id]
        return Move(Verb.PLACE, card.id, (_spot(look, card, spots),))
    return None


def building_due(look: Outlook) -> int:
    """The building that the planned hiding place still needs."""
    hideouts = [number for number, card in enumerate(look.placed) if card.quarters]
    return crypt.building_left(look.me, look.cards, hideouts[-1]) if hideouts else 0


def wanted(look: Outlook) -> list[RoomCard]:
    """The cards in hand that the bot means to build."""
    return [card for card in look.hand if _merit(look, card) >= _WORTH_BUILDING]


def _next_room(look: Outlook, cards: list[RoomCard]) -> RoomCard | None:
    """The most useful room that leaves time for the finale: guard rooms, and then quarters."""
    closer = _closer(look, cards)
    time = look.sure_labour - look.queue
    finale = [*_guard_rooms(look, cards, time - closer.build), closer] if closer else []
    spare = look.sure_labour * (_SHARE_WHILE_GROWING if look.growing else 1) - look.queue
    # Placing only what could be begun today leaves room for better cards.
    busy = look.queue > DAILY_YIELD * len(look.workers) + 1
    if finale == [closer] and not _exposed(look, closer):
        finale = []
    reserved = sum(card.build for card in finale or ([closer] if closer else []))
    merits = {}
    for card in cards:
        if busy or card.quarters or card.guards:
            continue
        if closer and (finale or not card.dead_end):
            fits = card.build + reserved <= spare
        else:
            in_time = card.build + look.queue <= look.labour(look.days_left)
            fits = in_time and (card.dead_end or not (look.last_act and card.trap))
        if fits:
            merits[card.id] = _merit(look, card)
    best = max(merits, key=merits.__getitem__, default=None)
    if best and merits[best] >= _WORTH_BUILDING:
        return look.cards.rooms[best]
    if not look.style.seasoned and finale and finale[0].guards:
        return finale[0]
    # Tomorrow there will be a day's labour less.
    if finale and spare - DAILY_YIELD * len(look.workers) / 2 <= reserved + _SLACK:
        return finale[0]
    return None if busy else _way_on(look, cards, spare - reserved if closer else spare)


def _way_on(look: Outlook, cards: list[RoomCard], time: float) -> RoomCard | None:
    """A cheap passage, if a good dead end has nowhere to go without it."""
    placeable = {card.id for card in cards}
    if all(card.id in placeable for card in wanted(look) if card.dead_end and not card.quarters):
        return None
    passages = [card for card in cards if not (card.dead_end or card.quarters)]
    cheapest = min(passages, key=lambda card: card.build, default=None)
    return cheapest if cheapest and 2 * cheapest.build <= time else None


def _merit(look: Outlook, card: RoomCard) -> float:
    if card.id not in look.merits:
        look.merits[card.id] = _fresh_merit(look, card)
    return look.merits[card.id]


def _fresh_merit(look: Outlook, card: RoomCard) -> float:
    if _rearms(card) and (look.growing or not any(_springs_once(other) for other in look.hand)):
        return 0  # the place behind it would go to something that it cannot rearm
    value = worth.room(look, card, look.placed)
    if value and _springs_once(card) and _rearms(look.placed[look.corridor[-1]]):
        value += worth.kills(look, card.trap, numbers.WAVE_SIZE) * (worth.WAVES - 1)
    return value / max(card.build, 1)


def _guard_rooms(look: Outlook, cards: list[RoomCard], time: float) -> list[RoomCard]:
    """Guards stand behind the traps, where fewer intruders reach them. The largest room is last."""
    chosen: list[RoomCard] = []
    merits = {card.id: _merit(look, card) for card in cards if card.guards and not card.quarters}
    for name in sorted(merits, key=merits.__getitem__, reverse=True)[:_LAST_GUARD_ROOMS]:
        card = look.cards.rooms[name]
        if merits[name] >= _WORTH_BUILDING and card.build <= time + _SLACK / 2:
            chosen.append(card)
            time -= card.build
    return sorted(chosen, key=lambda card: card.guards)


def _closer(look: Outlook, cards: list[RoomCard]) -> RoomCard | None:
    """The quarters for the coming attack. The last and the best are kept for the peasants."""
    quarters = [card for card in cards if card.quarters]
    if look.last_act:
        time = look.sure_labour - look.queue

        def appeal(card: RoomCard) -> float:
            return worth.hideout(look, card) - 0.3 * card.build - 5 * max(0, card.build - time - 1)

        return max(quarters, key=appeal, default=None)
    housed = any(card.quarters for card in look.placed)
    last_card = sum(card.quarters for card in look.hand) < 2
    if housed and (last_card or look.attack_day == numbers.FIRST_ATTACK_DAY):
        return None
    passages = [card for card in quarters if not card.dead_end]
    return min(passages, key=lambda card: (card.temple, card.build), default=None)


def _exposed(look: Outlook, closer: RoomCard | None) -> bool:
    """Whether these quarters would be safer than the last ones."""
    for number in reversed(look.corridor):
        card = look.placed[number]
        if card.quarters:
            return bool(look.last_act and closer and closer.temple)
        if _defends(card):
            return not (look.placed[-1].quarters and look.placed[-1].dead_end)
    return True


def _defends(card: RoomCard) -> bool:
    return bool(card.trap or card.guards)


def _rearms(card: RoomCard) -> bool:
    return bool(card.trap) and Strike.REARM in dict(card.trap)


def _springs_once(card: RoomCard) -> bool:
    return bool(card.trap) and not card.always_active


def _spot(look: Outlook, card: RoomCard, spots: list[int]) -> int:
    corridor = look.corridor
    if not card.dead_end or card.quarters:
        return corridor[-1] if corridor[-1] in spots else spots[-1]
    free = crypt.free_exits(look.me, look.settings)
    sides = [number for number in spots if number != corridor[-1] or free[number] > 1] or spots
    on_the_way = [number for number in sides if number in corridor] or sides
    if card.trap:
        return max(on_the_way, key=lambda number: (_rearms(look.placed[number]), -number))
    return on_the_way[-1]
