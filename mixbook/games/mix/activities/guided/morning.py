"""A simple plan for the first act, one move at a time, from whatever the learner has done."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.cards import Perk, RoomCard
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import TOOL_FOR, Job, Player
from mixbook.games.mix.views import View

MARKET_OPENS = 2
SHOP_OPENS = 3

_TEAM = 2  # skeletons on the main job; the others gather
_DAYS_WORK = 4  # building that a team may well roll
_HURRY_FROM = numbers.FIRST_ATTACK_DAY - 3
_LAST_DAY_FOR_DEFENCES = 5
_SLOWEST_ROOM = 7  # the building that a room may take, and still leave time for quarters
_DEFENCES = 3  # rooms to put in front of the first quarters


class Suggestion(NamedTuple):
    move: Move
    topic: str


def plan(view: View, legal: Sequence[Move], settings: Settings) -> Suggestion:
    return next(wish for wish in _wishes(view, legal, settings) if wish.move in legal)


def _wishes(view: View, legal: Sequence[Move], settings: Settings) -> Iterator[Suggestion]:
    me, cards = view.players[view.active], settings.cards
    housed = bool(crypt.quarters(me, cards))
    if _wants_room_card(view, settings):
        yield Suggestion(Move(Verb.DRAW_ROOMS), "market")
    yield from _rooms(me, view.day, legal, settings)
    if housed or view.day < _HURRY_FROM:
        yield from (Suggestion(move, "summon") for move in legal if move.verb == Verb.SUMMON)
    yield from (Suggestion(move, "study") for move in legal if move.verb == Verb.STUDY)
    yield from _jobs(me, view.day, settings)
    if view.day >= SHOP_OPENS:
        yield from _shopping(me, view.day, settings)
    yield Suggestion(Move(Verb.ROLL), "roll")


def _placed(me: Player, settings: Settings) -> list[RoomCard]:
    return [settings.cards.places[room.card] for room in me.rooms[1:]]


def stops_intruders(card: RoomCard) -> bool:
    return bool(card.trap or card.guards) and not card.quarters


def _wants_room_card(view: View, settings: Settings) -> bool:
    me, cards = view.players[view.active], settings.cards
    bought = Counter([*me.hand, *(room.card for room in me.rooms[1:])]) - Counter(
        cards.starter_rooms()
    )
    in_hand = any(stops_intruders(cards.rooms[card]) for card in me.hand)
    too_late = view.day > _LAST_DAY_FOR_DEFENCES or any(
        card.quarters for card in _placed(me, settings)
    )
    return view.day >= MARKET_OPENS and not (bought or too_late or in_hand)


def _rooms(me: Player, day: int, legal: Sequence[Move], settings: Settings) -> Iterator[Suggestion]:
    cards, placed = settings.cards, _placed(me, settings)
    hand = sorted((cards.rooms[card] for card in set(me.hand)), key=lambda c: (c.build, c.id))
    quarters = sum(card.quarters for card in placed)
    bedrooms = [card for card in hand if card.quarters]

    def giving(perk: Perk) -> list[RoomCard]:
        return [card for card in hand if card.id in cards.perk_givers[perk]]

    wanted: list[tuple[RoomCard, str]] = []
    if not quarters and day >= _HURRY_FROM:
        wanted += [(card, "quarters") for card in bedrooms]
    elif crypt.building_left(me, cards) < _DAYS_WORK:
        defences = sum(map(stops_intruders, placed))
        if not quarters and defences < _DEFENCES and day <= _LAST_DAY_FOR_DEFENCES:
            useful = [
                card for card in hand if stops_intruders(card) and card.build <= _SLOWEST_ROOM
            ]
            wanted += [(card, "trap" if card.trap else "guard-room") for card in useful]
        wanted += [(card, "quarters") for card in bedrooms if not quarters]
        if not any(card.id in cards.perk_givers[Perk.CELLS] for card in placed):
            wanted += [(card, "dungeon") for card in giving(Perk.CELLS)]
        wanted += [(card, "second-quarters") for card in bedrooms if quarters == 1]
        wanted += [(card, "workbench") for card in giving(Perk.SMITHY)]
    for card, topic in wanted:
        spots = [m for m in legal if m.verb == Verb.PLACE and m.name == card.id]
        if spots := [m for m in spots if not _past_quarters(me, m.number, settings)]:
            # Dead ends go near the entrance, where they leave the long way free.
            pick = min if card.dead_end and not card.quarters else max
            yield Suggestion(
                pick(spots, key=lambda m: len(crypt.way_in(me.rooms, m.number))), topic
            )
        elif topic == "quarters":
            yield from (
                Suggestion(m, topic) for m in legal if m.verb == Verb.PLACE and m.name == card.id
            )


def _past_quarters(me: Player, behind: int, settings: Settings) -> bool:
    way = crypt.way_in(me.rooms, behind)
    return any(settings.cards.places[me.rooms[number].card].quarters for number in way)


def _staffing(me: Player, day: int, settings: Settings) -> Counter[Job]:
    cards = settings.cards
    free = sum(not own.busy for own in me.skeletons)
    housed, unbuilt = crypt.quarters(me, cards), crypt.building_left(me, cards)
    cells = crypt.cells(me, cards)
    hunting = (
        cells >= numbers.SUMMON_PRISONERS > me.prisoners
        and len(me.skeletons) <= numbers.START_SKELETONS
    )
    staff: Counter[Job] = Counter()
    if hunting and (housed or day < _HURRY_FROM):
        staff[Job.VILLAGE] = min(free, _TEAM)
    if unbuilt:
        most = free if not housed and day >= _HURRY_FROM else _TEAM
        staff[Job.BUILD] = min(free - staff.total(), most, unbuilt)
    staff[Job.FOREST] = free - staff.total()
    return staff


def _jobs(me: Player, day: int, settings: Settings) -> Iterator[Suggestion]:
    workers = [own for own in me.skeletons if not own.busy]
    wanted, given = _staffing(me, day, settings), Counter(own.job for own in workers)
    spare = [own for own in workers if given[own.job] > wanted[own.job]]
    for job in wanted - given:
        own = max(spare, key=lambda own: (own.tool == TOOL_FOR[job], own.tool is None))
        yield Suggestion(Move(Verb.JOB, job, (own.number,)), f"job-{job}")


def _shopping(me: Player, day: int, settings: Settings) -> Iterator[Suggestion]:
    if any(own.weapon is None for own in me.skeletons):
        weapons = settings.cards.weapons.values()
        yield Suggestion(Move(Verb.BUY_GEAR, max(weapons, key=lambda w: w.bonus).id), "weapon")
    if me.resources >= numbers.TOOL_PRICE and day < _HURRY_FROM:
        owned = {*me.store, *(own.tool for own in me.skeletons)}
        for own in me.skeletons:
            if not (own.tool or own.busy) and TOOL_FOR[own.job] not in owned:
                yield Suggestion(Move(Verb.BUY_TOOL, TOOL_FOR[own.job]), "tool")
