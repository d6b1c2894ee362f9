"""What the next attack day brings, and what each place for a room would do about it.

The kills are worked out, not rolled, so equal crypts get equal numbers. They assume that all that
is planned gets built, that intruders take the straight way to the best hiding place, and that
nobody has a spell or a coffee. docs/figures.md has the measured error.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, comb, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from mixbook.games.mix import combat, crypt, numbers, traps
from mixbook.games.mix.cards import Perk, RoomCard, Strike, Trick
from mixbook.games.mix.draft import without
from mixbook.games.mix.odds.sampling import MAX_KILLS
from mixbook.games.mix.party import PARTIES
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import ENTRANCE, Attack, Job, Player, Room, Skeleton
from mixbook.games.mix.views import View

# Five equally likely degrees of luck, in standard deviations.
_LUCK = [NormalDist().inv_cdf((step + 0.5) / 5) for step in range(5)]


class Threat(NamedTuple):
    """Either a party, whose members are not drawn yet, or waves of so many peasants."""

    day: int
    days_left: int  # 0 on the day itself
    adventurers: int = 0
    level: int = 0
    trick_dice: int = 0
    peasants: int = 0


class Place(NamedTuple):
    kills: float
    gain: float  # against keeping the card in hand
    #: A trap or guard room that would add nothing even against the peasants, who never run out.
    wasted: bool


def next_attack(view: View) -> Threat:
    day = next(day for day in numbers.ATTACK_DAYS if day >= view.day)
    if day in PARTIES:
        return Threat(day, day - view.day, *PARTIES[day])
    return Threat(day, day - view.day, peasants=numbers.WAVE_SIZE)


def expected_kills(view: View, settings: Settings) -> float:
    """In the viewer's own crypt, with living quarters from the hand put where they do most good."""
    return _best_kills(_own(view), next_attack(view)._replace(days_left=0), settings)


def places_for(view: View, settings: Settings, card: str) -> dict[int, Place]:
    """For a card in the viewer's hand, by the room that it would lie behind."""
    me, threat = _own(view), next_attack(view)
    room, mob = settings.cards.rooms[card], Threat(numbers.DAYS, 0, peasants=numbers.WAVE_SIZE)
    defends = bool(room.trap or room.guards) and not room.quarters
    before = {each: _best_kills(me, each, settings) for each in (threat, mob)}
    places = {}
    for spot in crypt.open_rooms(me, settings):
        after = {each: _best_kills(_placed(me, card, spot), each, settings) for each in before}
        gain = after[threat] - before[threat]
        places[spot] = Place(
            after[threat], gain, defends and gain <= 0 and after[mob] <= before[mob]
        )
    return places


def kills_hiding_in(me: Player, hiding: int, threat: Threat, settings: Settings) -> float:
    way = [_stop(me, number, settings) for number in crypt.way_in(me.rooms, hiding)]
    if not threat.adventurers:
        return _Night(me, way, settings).peasants()
    foe, size = _adventurer(threat, settings), threat.adventurers
    needed = size + _armour(threat, settings)
    # Three intruders are soon all dead or all through, so the mean alone would mislead.
    lucks = [max(0.0, 1 + step / sqrt(needed)) * size / needed for step in _LUCK]
    return fmean(size - _Night(me, way, settings, luck).walk(size, foe) for luck in lucks)


def _own(view: View) -> Player:
    """Only what an attack depends on, so that most of a morning's taps find the sum done."""
    me = view.players[view.active if view.viewer is None else view.viewer]
    band = tuple([own._replace(job=Job.FOREST, tool=None, busy=0) for own in me.skeletons])
    rooms = tuple([Room(room.card, room.behind, built=True) for room in me.rooms])
    return Player(me.necromancer, skeletons=band, rooms=rooms, hand=me.hand)


def _placed(me: Player, card: str, behind: int) -> Player:
    return me._replace(hand=without(me.hand, card), rooms=(*me.rooms, Room(card, behind, True)))


@lru_cache(maxsize=1024)
def _best_kills(me: Player, threat: Threat, settings: Settings) -> float:
    if not me.rooms:
        return 0.0
    cards = settings.cards
    options = [(me, number) for number in crypt.quarters(me, cards)]
    beds = (cards.rooms[name] for name in me.hand if cards.rooms[name].quarters)
    if bed := min(beds, key=lambda card: card.build, default=None):
        spots = crypt.open_rooms(me, settings)
        options += [(_placed(me, bed.id, spot), len(me.rooms)) for spot in spots]
    return max(kills_hiding_in(*one, threat, settings) for one in options or [(me, ENTRANCE)])


class _Die(NamedTuple):
    sides: int
    bonus: int
    flees: bool = False


class _Stop(NamedTuple):
    """A room on the way, and the traps that it sets off: number, card, whether it lasts."""

    card: RoomCard
    traps: list[tuple[int, RoomCard, bool]]


def _stop(me: Player, number: int, settings: Settings) -> _Stop:
    places = settings.cards.places

    def set_off(entered: int) -> Iterator[tuple[int, RoomCard, bool]]:
        for trap in traps.set_off_by(me, Attack(), entered, settings.cards):
            card, front = places[me.rooms[trap].card], me.rooms[trap].behind
            rearmed = front is not None and Strike.REARM in dict(places[me.rooms[front].card].trap)
            yield trap, card, card.always_active or rearmed

    card, front = places[me.rooms[number].card], me.rooms[number].behind
    thrown_back = front is not None and Strike.REPEL in dict(card.trap)
    rooms = (number, front or ENTRANCE, number) if thrown_back else (number,)
    return _Stop(card, [trap for entered in rooms for trap in set_off(entered)])


def _adventurer(threat: Threat, settings: Settings) -> _Die:
    """The average member of a party. Its bonus is rounded up, which stands in for abilities."""
    cards = settings.cards
    weapons = [cards.weapons.get(card.weapon or "") for card in cards.adventurers.values()]
    dice = [combat.melee_die(threat.level, weapon, False, settings.house) for weapon in weapons]
    levels = threat.trick_dice * cards.tricks.count(Trick.LEVEL) / len(cards.tricks)
    bonus = fmean(bonus for _, bonus in dice) + levels / threat.adventurers
    return _Die(round(fmean(sides for sides, _ in dice)), ceil(bonus))


def _armour(threat: Threat, settings: Settings) -> float:
    cards = settings.cards
    worn = threat.adventurers * fmean(card.armour for card in cards.adventurers.values())
    rolled = threat.trick_dice * cards.tricks.count(Trick.ARMOUR) / len(cards.tricks)
    return min(threat.adventurers, worn + rolled)


class _Night:
    """An attack in which every roll gives its mean, times `luck`, so kills come in fractions."""

    def __init__(self, me: Player, way: list[_Stop], settings: Settings, luck: float = 1) -> None:
        self._way, self._settings, self._luck = way, settings, luck
        house = settings.house
        self._hit = (house.hit_die - house.hit_on + 1) / house.hit_die
        self._extra_dice = crypt.perk(me, Perk.TRAP_DICE, settings.cards)
        self._bodyguard_bonus = crypt.perk(me, Perk.BODYGUARD_BONUS, settings.cards)
        self._spent: set[int] = set()
        band = sorted(me.skeletons, key=lambda own: (-own.level, own.weapon is None))
        #: The hits that each can still take: above 1 it is rested, and at 0 crushed.
        self._health = {own: 2.0 + own.armour for own in band}
        self._necromancer = 1.0

    def peasants(self) -> float:
        size = numbers.WAVE_SIZE
        for number in range(1, MAX_KILLS // size + 1):
            wave = combat.wave(number)
            if left := self.walk(size, _Die(wave.die, wave.bonus, True), wave.swarm):
                return number * size - left
        return MAX_KILLS

    def walk(self, left: float, foe: _Die, swarm: int = numbers.WAVE_SIZE) -> float:
        """How many intruders are alive when they have killed the necromancer; 0 if they fail."""
        house, weakened = self._settings.house, 0
        for stop in self._way:
            for number, card, lasts in stop.traps:
                if left > 0 and (lasts or number not in self._spent):
                    self._spent.add(number)
                    strikes = dict(card.trap)
                    dice = combat.trap_dice(card.trap, ceil(left), house, self._extra_dice)
                    left -= (dice * self._hit + strikes.get(Strike.HITS, 0)) * self._luck
                    weakened = max(weakened, strikes.get(Strike.WEAKEN, 0))
            showdown = stop is self._way[-1]
            room_for = 1 if showdown else self._settings.most_guards(stop.card.id)
            if room_for and left > 0:
                edge = stop.card.melee_bonus + weakened + showdown * self._bodyguard_bonus
                left = self._fight(room_for, edge, left, foe, swarm)
                weakened *= showdown
        if left <= 0:
            return 0
        alone = _Die(house.melee_die, house.necromancer_bonus + weakened)
        toll = self._luck * _toll(alone, 1, foe, min(swarm, ceil(left)))
        left, self._necromancer = _exchange(left, self._necromancer, toll)
        return left

    def _fight(self, room_for: int, edge: int, left: float, foe: _Die, swarm: int) -> float:
        health, settings = self._health, self._settings
        rested = [own for own in health if health[own] > 1]
        guards: list[Skeleton] = (rested or [own for own in health if health[own]])[:room_for]
        weapons = {own: settings.cards.weapons.get(own.weapon or "") for own in guards}
        left -= sum(w.shots for w in weapons.values() if w) * self._hit * self._luck
        for fallen, own in enumerate(reversed(guards)):
            if left <= 0:
                break
            sides, bonus = combat.melee_die(own.level, weapons[own], False, settings.house)
            attackers = min(swarm + fallen * settings.house.swarm_growth // 2, ceil(left))
            toll = _toll(_Die(sides, bonus + edge), len(guards) - fallen, foe, attackers)
            left, hits = _exchange(left, health[own] - bool(rested), toll * self._luck)
            health[own] = hits + bool(rested)
        return left


def _exchange(left: float, hits: float, toll: float) -> tuple[float, float]:
    """What remains of the intruders, and of the hits that a defender can take."""
    return (0, hits - left / toll) if hits * toll >= left else (left - hits * toll, 0)


@lru_cache(maxsize=4096)
def _toll(ours: _Die, defenders: int, theirs: _Die, attackers: int) -> float:
    """The hits dealt in melee for each hit taken."""
    dealt = taken = 0.0
    for rank in range(1, min(defenders, attackers) + 1):
        against = _ranked(theirs, attackers, rank)
        for our, chance in _ranked(ours, defenders, rank).items():
            dealt += chance * sum(other for their, other in against.items() if their <= our)
            taken += chance * sum(other for their, other in against.items() if their >= our)
    return dealt / max(taken, 1 / MAX_KILLS)


@lru_cache(maxsize=4096)
def _ranked(die: _Die, count: int, rank: int) -> dict[int, float]:
    """The chance of each total for the `rank`-th highest of so many dice. Who flees has none."""

    def at_least(face: int) -> float:
        one = (die.sides - face + 1) / die.sides
        return sum(
            comb(count, n) * one**n * (1 - one) ** (count - n) for n in range(rank, count + 1)
        )

    faces = range(1 + die.flees * numbers.FLEE_FACE, die.sides + 1)
    return {face + die.bonus: at_least(face) - at_least(face + 1) for face in faces}
