"""Every move that the rules allow in a position."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations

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
from mixbook.games.mix.state import ARMOUR, ENTRANCE, TOOLS, Attack, Job, Phase, Player, State


def legal_moves(state: State, settings: Settings) -> list[Move]:
    me = state.players[state.active]
    if state.phase is Phase.OVER:
        return []
    if state.attack:
        return list(_IN_AN_ATTACK[state.phase](me, state.attack, settings))
    return list(_BY_DAY[state.phase](me, state, settings))


def _named(verb: Verb, names: Iterable[str]) -> list[Move]:
    return [Move(verb, name) for name in dict.fromkeys(names)]


def _numbered(verb: Verb, numbers: Iterable[int], name: str = "") -> list[Move]:
    return [Move(verb, name, (number,)) for number in numbers]


def _groups(verb: Verb, numbers: Iterable[int], size: int) -> list[Move]:
    return [Move(verb, "", group) for group in combinations(numbers, size)]


def _keep(me: Player, state: State, settings: Settings) -> list[Move]:
    if state.phase is Phase.NECROMANCER:
        return _named(Verb.KEEP, (card for card in me.dealt if card in settings.cards.necromancers))
    return _named(Verb.KEEP, me.dealt)


def _plan(me: Player, state: State, settings: Settings) -> list[Move]:
    return [
        Move(Verb.ROLL),
        *_skeleton_moves(me, settings),
        *_gear_moves(me, settings),
        *_room_moves(me, state, settings),
        *_magic_moves(me, settings),
    ]


@cache
def _jobs(number: int, has_dungeon: bool) -> list[Move]:
    jobs = [job for job in Job if has_dungeon or job is not Job.VILLAGE]
    return [Move(Verb.JOB, job, (number,)) for job in jobs]


def _skeleton_moves(me: Player, settings: Settings) -> list[Move]:
    cards, house = settings.cards, settings.house
    free = [own.number for own in me.skeletons if not own.busy]
    has_dungeon = crypt.cells(me, cards) > 0
    moves = [move for number in free for move in _jobs(number, has_dungeon)]
    if (
        me.prisoners >= numbers.SUMMON_PRISONERS
        and len(me.skeletons) < house.max_skeletons
        and me.done_today.count(Verb.SUMMON) < house.summons_per_day
    ):
        moves += _groups(Verb.SUMMON, free, numbers.SUMMON_HELPERS)
    if (
        me.resources >= house.training_price
        and me.done_today.count(Verb.TRAIN) < house.trainings_per_day
        and crypt.perk(me, Perk.TRAINING, cards)
    ):
        pupils = [own.number for own in me.skeletons if own.level < house.max_level]
        moves += _numbered(Verb.TRAIN, pupils)
    return moves


def _gear_moves(me: Player, settings: Settings) -> list[Move]:
    moves = _named(Verb.BUY_TOOL, TOOLS) if me.resources >= numbers.TOOL_PRICE else []
    if crypt.perk(me, Perk.SMITHY, settings.cards):
        if me.resources >= settings.house.weapon_price:
            moves += _named(Verb.BUY_GEAR, settings.cards.weapons)
        if me.resources >= settings.house.armour_price:
            moves.append(Move(Verb.BUY_GEAR, ARMOUR))
    for item in dict.fromkeys(me.store):
        moves += _numbered(Verb.GIVE, [own.number for own in me.skeletons], item)
    for own in me.skeletons:
        moves += [Move(Verb.STOW, item, (own.number,)) for item in gear.carried(own)]
    return moves


def _room_moves(me: Player, state: State, settings: Settings) -> list[Move]:
    moves = []
    if me.resources >= numbers.ROOM_PRICE:
        moves += [Move(Verb.DRAW_ROOMS)] if state.room_pile else []
        moves += _named(Verb.BUY_ROOM, state.market)
    if me.hand:
        free = crypt.free_exits(me, settings)
        spots = [(number,) for number, exits in enumerate(free) if exits > 0]
        for name in dict.fromkeys(me.hand):
            card = settings.cards.rooms[name]
            closes_the_crypt = card.dead_end and sum(free) == 1
            if not (closes_the_crypt or (card.temple and crypt.has_temple(me, settings.cards))):
                moves += [Move(Verb.PLACE, name, spot) for spot in spots]
    if building.can_take_back(me, last := len(me.rooms) - 1):
        moves.append(Move(Verb.TAKE_BACK, "", (last,)))
    return moves


def _magic_moves(me: Player, settings: Settings) -> list[Move]:
    cards = settings.cards
    may_hold = me.done_today.count(Verb.CEREMONY) < limits.CEREMONIES_PER_DAY
    spells = [cards.spells[name] for name in me.spells if may_hold]
    moves = _named(
        Verb.CEREMONY,
        [card.id for card in spells if card.ceremony and card.prisoners <= me.prisoners],
    )
    if me.done_today.count(Verb.STUDY) < settings.house.stones_per_day:
        studies = [
            number
            for number, room in enumerate(me.rooms)
            if room.built and cards.places[room.card].study_stones
        ]
        moves += _numbered(Verb.STUDY, studies)
    return moves


def _work(me: Player, state: State, settings: Settings) -> list[Move]:
    ones = work.rerollable(me, settings.tool_reroll)
    rerolls = [Move(Verb.REROLL_ALL), *_numbered(Verb.REROLL, ones)] if ones else []
    return [*rerolls, Move(Verb.COLLECT)]


def _event(me: Player, state: State, settings: Settings) -> list[Move]:
    return [
        Move(Verb.CHOOSE, option.id)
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
    return [Move(Verb.PASS), *_named(Verb.ABILITY, able)]


def _fight(me: Player, raid: Attack, settings: Settings) -> Iterator[Move]:
    yield Move(Verb.FIGHT)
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


_BY_DAY: dict[Phase, Callable[[Player, State, Settings], Iterable[Move]]] = {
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
