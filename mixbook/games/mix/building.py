"""Room cards: buying them, placing them and building them."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import crypt, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.draft import Draft, shuffled_in, without
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import HIDDEN, Phase, Player, Room

MARKET = "mix.house.market"
BUY = "mix.plan.buy-room"
PLAN = "mix.plan.plan-building"


def draw_rooms(draft: Draft, move: Move) -> None:
    draft.pay(numbers.ROOM_PRICE, BUY)
    if not draft.room_pile:
        raise RuleViolation(MARKET, "mix.room-pile-empty")
    drawn, draft.room_pile = draft.draw(draft.room_pile, draft.house.rooms_drawn)
    draft.me = draft.me._replace(dealt=drawn)
    draft.tell(ev.RoomsDrawn(BUY, len(drawn), numbers.ROOM_PRICE))
    # Twins are asked about too: skipping the question would show which card is kept.
    if len(drawn) == 1:
        _keep(draft, drawn[0])
    else:
        draft.phase = Phase.KEEP_ROOM


def keep_room(draft: Draft, move: Move) -> None:
    if move.name not in draft.me.dealt:
        raise RuleViolation(MARKET, "mix.not-dealt", card=move.name)
    _keep(draft, move.name)


def buy_room(draft: Draft, move: Move) -> None:
    if move.name not in draft.market:
        raise RuleViolation(MARKET, "mix.not-in-market", card=move.name)
    draft.pay(numbers.ROOM_PRICE, BUY)
    draft.market = without(draft.market, move.name)
    take_into_hand(draft, move.name)
    draft.tell(ev.RoomBought(BUY, move.name, numbers.ROOM_PRICE))


def take_into_hand(draft: Draft, *cards: str) -> None:
    draft.me = draft.me._replace(hand=shuffled_in(draft.me.hand, *cards))


def place(draft: Draft, move: Move) -> None:
    me, behind = draft.me, move.number
    if move.name not in me.hand:
        raise RuleViolation(PLAN, "mix.not-in-hand", card=move.name)
    front = draft.room(behind, "mix.house.layout")
    card = draft.cards.rooms[move.name]
    free = crypt.free_exits(me, draft.settings)
    if draft.cards.places[front.card].dead_end:
        raise RuleViolation("mix.rooms.dead-end", "mix.dead-end", room=behind)
    if card.temple and crypt.has_temple(me, draft.cards):
        raise RuleViolation("mix.temple.only-one", "mix.second-temple")
    if free[behind] <= 0:
        exits = crypt.exits(front.card, draft.settings)
        raise RuleViolation("mix.house.layout", "mix.no-free-exit", room=behind, exits=exits)
    if card.dead_end and sum(free) == 1:
        raise RuleViolation("mix.house.way-on", "mix.last-way-on")
    draft.me = me._replace(hand=without(me.hand, card.id), rooms=(*me.rooms, Room(card.id, behind)))
    draft.tell(ev.RoomPlanned(PLAN, len(me.rooms), behind))
    draft.whisper(ev.OwnRoom("mix.house.face-down", len(me.rooms), card.id))


def can_take_back(player: Player, number: int) -> bool:
    room = player.rooms[number]
    return number == len(player.rooms) - 1 and not (room.built or room.progress)


def take_back(draft: Draft, move: Move) -> None:
    rule = "mix.reading.plan-building"
    room = draft.room(move.number, rule)
    if not can_take_back(draft.me, move.number):
        raise RuleViolation(rule, "mix.cannot-take-back", room=move.number)
    draft.me = draft.me._replace(rooms=draft.me.rooms[:-1])
    take_into_hand(draft, room.card)
    draft.tell(ev.RoomTakenBack(rule, move.number))


def build(draft: Draft, amount: int) -> None:
    """Spend building on the planned rooms, in order."""
    for number, room in enumerate(draft.me.rooms):
        if room.built or not amount:
            continue
        card = draft.cards.places[room.card]
        spent = min(amount, card.build - room.progress)
        amount -= spent
        draft.tell(ev.Building("mix.house.building", number, spent))
        if room.progress + spent < card.build:
            draft.put_room(number, room._replace(progress=room.progress + spent))
            continue
        shown = card.works_by_day or room.face_up
        draft.put_room(number, Room(room.card, room.behind, built=True, face_up=shown))
        draft.tell(ev.RoomBuilt("mix.parts.room-cards", number, card.id if shown else HIDDEN))
        draft.reveals |= shown
    if amount:
        draft.tell(ev.BuildingWasted("mix.house.building", amount))


def _keep(draft: Draft, card: str) -> None:
    rest = without(draft.me.dealt, card)
    draft.me = draft.me._replace(dealt=())
    take_into_hand(draft, card)
    draft.whisper(ev.RoomKept(BUY, card))
    for other in rest:
        draft.market += (other,)
        draft.tell(ev.MarketAdded(MARKET, other))
        draft.reveals = True
    while len(draft.market) > draft.house.market_size:
        oldest, draft.market = draft.market[0], draft.market[1:]
        draft.room_pile = shuffled_in(draft.room_pile, oldest)
        draft.tell(ev.MarketDropped(MARKET, oldest))
