"""Every move that the rules allow in a position."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from mixbook.games.mix import (
    attack,
    before_fight,
    building,
    crypt,
    gear,
    guards,
    limits,
    numbers,
    party,
    walk,
    work,
)
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings, SpellReading
from mixbook.games.mix.state import (
    ARMOUR,
    ENTRANCE,
    TOOLS,
    Attack,
    Job,
    Phase,
    Player,
    Room,
    Skeleton,
    State,
)

_TOOLS = [Move(Verb.BUY_TOOL, tool) for tool in TOOLS]
_ARMOUR = Move(Verb.BUY_GEAR, ARMOUR)


def legal_moves(state: State, settings: Settings) -> list[Move]:
    me = state.players[state.active]
    if state.attack and state.phase in _IN_AN_ATTACK:
        return [*_IN_AN_ATTACK[state.phase](me, state.attack, settings)]
    return _BY_DAY[state.phase](me, state, settings) if state.phase in _BY_DAY else []


_move = lru_cache(maxsize=4096)(Move)


def _named(verb: Verb, names: Iterable[str]) -> list[Move]:
    return [_move(verb, name) for name in dict.fromkeys(names)]


def _numbered(verb: Verb, numbers: Iterable[int], name: str = "") -> list[Move]:
    return [_move(verb, name, (number,)) for number in numbers]


def _groups(verb: Verb, numbers: Iterable[int], size: int) -> list[Move]:
    return [_move(verb, "", group) for group in combinations(numbers, size)]


def _keep(me: Player, state: State, settings: Settings) -> list[Move]:
    if state.phase is Phase.NECROMANCER:
        return _named(Verb.KEEP, (card for card in me.dealt if card in settings.cards.necromancers))
    return _named(Verb.KEEP, me.dealt)


def _plan(me: Player, state: State, settings: Settings) -> list[Move]:
    """Much of a morning's list is as it was, so its parts are kept by what they depend on."""
    house, today, band, resources = settings.house, me.done_today, me.skeletons, me.resources
    has = _of_crypt(settings, me.necromancer, me.rooms, me.hand)
    free = tuple([own.number for own in band if not own.busy])
    moves = [*_jobs(free, has.dungeon)]
    if (
        me.prisoners >= numbers.SUMMON_PRISONERS
        and len(band) < house.max_skeletons
        and today.count(Verb.SUMMON) < house.summons_per_day
    ):
        moves += _groups(Verb.SUMMON, free, numbers.SUMMON_HELPERS)
    if (
        has.training
        and resources >= house.training_price
        and today.count(Verb.TRAIN) < house.trainings_per_day
    ):
        moves += _numbered(Verb.TRAIN, [own.number for own in band if own.level < house.max_level])
    if resources >= numbers.TOOL_PRICE:
        moves += _TOOLS
    if has.weapons and resources >= house.weapon_price:
        moves += has.weapons
    if has.weapons and resources >= house.armour_price:
        moves.append(_ARMOUR)
    if me.store:
        moves += _giving(me.store, tuple([own.number for own in band]))
    for own in band:
        moves += _stowing(own)
    if resources >= numbers.ROOM_PRICE:
        moves += _buying(state.market, bool(state.room_pile))
    moves += has.building
    if me.spells and today.count(Verb.CEREMONY) < limits.CEREMONIES_PER_DAY:
        moves += _ceremonies(settings, me.spells, me.prisoners)
    if has.studying and today.count(Verb.STUDY) < house.stones_per_day:
        moves += has.studying
    return moves


@lru_cache(maxsize=16)
def _ceremonies(settings: Settings, held: tuple[str, ...], prisoners: int) -> list[Move]:
    spells = [settings.cards.spells[name] for name in held]
    return _named(Verb.CEREMONY, [s.id for s in spells if s.ceremony and s.prisoners <= prisoners])


@lru_cache(maxsize=256)
def _jobs(free: tuple[int, ...], has_dungeon: bool) -> list[Move]:
    jobs = [job for job in Job if has_dungeon or job is not Job.VILLAGE]
    return [Move(Verb.ROLL), *(Move(Verb.JOB, job, (number,)) for number in free for job in jobs)]


@lru_cache(maxsize=256)
def _giving(store: tuple[str, ...], band: tuple[int, ...]) -> list[Move]:
    return [move for item in dict.fromkeys(store) for move in _numbered(Verb.GIVE, band, item)]


@lru_cache(maxsize=4096)
def _stowing(own: Skeleton) -> list[Move]:
    return [Move(Verb.STOW, item, (own.number,)) for item in gear.carried(own)]


@lru_cache(maxsize=16)
def _buying(market: tuple[str, ...], has_pile: bool) -> list[Move]:
    return [Move(Verb.DRAW_ROOMS)] * has_pile + _named(Verb.BUY_ROOM, market)


@lru_cache(maxsize=4096)
def _placing(name: str, spots: tuple[int, ...]) -> list[Move]:
    return _numbered(Verb.PLACE, spots, name)


class _Crypt(NamedTuple):
    dungeon: bool
    training: bool
    weapons: list[Move]
    building: list[Move]
    studying: list[Move]


@lru_cache(maxsize=16)
def _of_crypt(
    settings: Settings, necromancer: str | None, rooms: tuple[Room, ...], hand: tuple[str, ...]
) -> _Crypt:
    me, cards = Player(necromancer, rooms=rooms), settings.cards
    moves, free = [], crypt.free_exits(me, settings)
    spots, last_way_on = tuple([n for n, exits in enumerate(free) if exits > 0]), sum(free) == 1
    for name in dict.fromkeys(hand):
        card = cards.rooms[name]
        if not ((card.dead_end and last_way_on) or (card.temple and crypt.has_temple(me, cards))):
            moves += _placing(name, spots)
    if building.can_take_back(me, last := len(rooms) - 1):
        moves.append(Move(Verb.TAKE_BACK, "", (last,)))
    studies = [
        n for n, room in enumerate(rooms) if room.built and cards.places[room.card].study_stones
    ]
    return _Crypt(
        crypt.cells(me, cards) > 0,
        crypt.perk(me, Perk.TRAINING, cards) > 0,
        _named(Verb.BUY_GEAR, cards.weapons) if crypt.perk(me, Perk.SMITHY, cards) else [],
        moves,
        _numbered(Verb.STUDY, studies),
    )


def _work(me: Player, state: State, settings: Settings) -> list[Move]:
    ones = work.rerollable(me, settings.tool_reroll)
    rerolls = [_move(Verb.REROLL_ALL), *_numbered(Verb.REROLL, ones)] if ones else []
    return [*rerolls, _move(Verb.COLLECT)]


def _event(me: Player, state: State, settings: Settings) -> list[Move]:
    return [
        _move(Verb.CHOOSE, option.id)
        for option in settings.cards.events[state.event or ""].options
        if option.price <= me.resources and option.prisoners <= me.prisoners
    ]


def _tricks(me: Player, raid: Attack, settings: Settings) -> list[Move]:
    return [Move(Verb.DEAL_TRICKS), *_named(Verb.TRICK, (m.card for m in party.takers(raid)))]


def _hide(me: Player, raid: Attack, settings: Settings) -> list[Move]:
    return _numbered(Verb.HIDE, crypt.quarters(me, settings.cards))


def _steer(me: Player, raid: Attack, settings: Settings) -> list[Move]:
    return _numbered(Verb.GO, walk.ways_on(me, raid))


def _order(me: Player, raid: Attack, settings: Settings) -> list[Move]:
    return _numbered(Verb.FIRST, raid.agenda[0].rooms)


def _guards(me: Player, raid: Attack, settings: Settings) -> Iterator[Move]:
    ready = guards.available(me)
    limit = settings.most_guards(me.rooms[raid.at or ENTRANCE].card)
    for size in range(min(limit, len(ready)), -1, -1):
        yield from _groups(Verb.GUARDS, ready, size)
    yield from _numbered(Verb.COFFEE, guards.coffee_drinkers(me, raid, settings.cards))


def _bodyguard(me: Player, raid: Attack, settings: Settings) -> Iterator[Move]:
    yield from _numbered(Verb.BODYGUARD, guards.available(me))
    yield from _numbered(Verb.COFFEE, guards.coffee_drinkers(me, raid, settings.cards))


def _abilities(me: Player, raid: Attack, settings: Settings) -> list[Move]:
    able = (member.card for member in raid.party if member.alive and not member.ability_used)
    return [_move(Verb.PASS), *_named(Verb.ABILITY, able)]


def _fight(me: Player, raid: Attack, settings: Settings) -> Iterator[Move]:
    yield _move(Verb.FIGHT)
    fight = raid.fight
    if fight is None or fight.spell_over or not me.spells:
        return
    if fight.showdown or settings.spells is SpellReading.ANY_FIGHT:
        spells = [name for name in me.spells if settings.cards.spells[name].combat]
        yield from _named(Verb.CAST, spells)
        enough = me.prisoners >= settings.house.temple_prisoners
        if enough and before_fight.in_temple(me, raid, settings.cards):
            yield from _named(Verb.SACRIFICE, spells)


def _revive(me: Player, raid: Attack, settings: Settings) -> list[Move]:
    return _groups(Verb.DRAIN, attack.drainable(me), numbers.REVIVAL_SKELETONS)


_BY_DAY: dict[Phase, Callable[[Player, State, Settings], list[Move]]] = {
    Phase.NECROMANCER: _keep,
    Phase.ENTRANCE: _keep,
    Phase.KEEP_ROOM: _keep,
    Phase.PLAN: _plan,
    Phase.WORK: _work,
    Phase.EVENT: _event,
}
_IN_AN_ATTACK: dict[Phase, Callable[[Player, Attack, Settings], Iterable[Move]]] = {
    Phase.TRICKS: _tricks,
    Phase.HIDE: _hide,
    Phase.STEER: _steer,
    Phase.ORDER: _order,
    Phase.GUARDS: _guards,
    Phase.BODYGUARD: _bodyguard,
    Phase.ABILITIES: _abilities,
    Phase.FIGHT: _fight,
    Phase.REVIVE: _revive,
}
