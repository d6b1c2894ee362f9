"""The exact odds of a small fight in which nobody uses another spell or ability."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import comb, prod
from typing import NamedTuple

import icepool
from icepool import Die, Reroll, d

from mixbook.engine import BadInput
from mixbook.games.mix import combat, numbers
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds import sides
from mixbook.games.mix.odds.sides import DieAndBonus, Fighter, Side
from mixbook.games.mix.odds.traps import hits_of
from mixbook.games.mix.state import NECROMANCER, State

MAX_CASES = 150_000  # rolls and situations to go through, which takes about a second
_SITUATION = 30  # costs as much as this many rolls


class FightOdds(NamedTuple):
    won: Fraction  # every intruder dies, and the necromancer does not
    kills: Die


class _Melee(NamedTuple):
    ours: Side
    theirs: Side
    peasants: int
    swarm: int
    reserve: Fighter | None  # the necromancer, while the bodyguard stands


class _TooLarge(Exception):
    pass


def fight_odds(game: Mix, state: State) -> FightOdds | None:
    """The odds of the fight that is on. None if it is too large: `sampling` can do that one."""
    attack = state.attack
    if attack is None or attack.fight is None:
        raise BadInput("mix.bad-position", field="guards")
    fight, me = attack.fight, state.players[state.active]
    ours, master = sides.defenders(game, me, attack, fight), sides.necromancer(game, fight)
    reserve = master if fight.showdown else None
    if NECROMANCER in fight.defenders:
        ours, reserve = ours._replace(fighters=(master,)), None
    theirs = sides.adventurers(game, attack, fight)
    start = _Melee(ours, theirs, attack.peasants, min(fight.swarm, attack.peasants), reserve)
    wave = combat.wave(max(attack.wave, 1))
    solver = _Solver(game, (wave.die, wave.bonus - fight.theirs.weakened), fight.showdown)
    try:
        ends = solver.melee(start) if fight.round else solver.shooting(start, 1)
    except (_TooLarge, RecursionError):  # many wards make a fight long rather than wide
        return None
    kills = attack.intruders - ends.marginals[0]
    return FightOdds(Fraction(ends.probability((0, True))), kills.simplify())


class _Solver:
    """Each step gives a die of ends: the intruders left, and whether the necromancer lives."""

    def __init__(self, game: Mix, peasant: DieAndBonus, showdown: bool) -> None:
        self._house = game.house
        self._peasant = peasant
        self._showdown = showdown
        self._cases = 0
        self.melee: Callable[[_Melee], Die] = cache(self._melee)
        self.shooting: Callable[[_Melee, int], Die] = cache(self._shooting)
        self._clash = cache(self._hits_in_a_round)

    def _count(self, cases: int) -> None:
        self._cases += cases
        if self._cases > MAX_CASES:
            raise _TooLarge

    def _shooting(self, now: _Melee, volley: int) -> Die:
        shots = now.ours.shooters(volley), now.theirs.shooters(volley)
        if not (any(shots) and now.ours.fighters and (now.theirs.fighters or now.peasants)):
            return self.melee(now)
        self._count(_SITUATION)

        def land(ours: int, theirs: int) -> Die:
            left = max(0, now.peasants - ours)
            survivors = now.ours.after_shots(theirs), now.theirs.after_shots(ours)
            then = _Melee(*survivors, left, min(now.swarm, left), now.reserve)
            return self.shooting(then, volley + 1)

        return icepool.map(land, *(hits_of(count, self._house) for count in shots)).simplify()

    def _melee(self, now: _Melee) -> Die:
        left = now.peasants + len(now.theirs.fighters)
        if left and not now.ours.fighters and now.reserve:
            return self.melee(now._replace(ours=Side((now.reserve,), now.ours.wards), reserve=None))
        if not (left and now.ours.fighters):
            lives = bool(now.ours.fighters or now.reserve) or not self._showdown
            return Die([(left, lives)])
        clash = self._clash(now.ours.dice, now.theirs.dice, now.swarm)
        self._count(_SITUATION + 3 * len(clash))

        def land(ours_hit: tuple[int, ...], theirs_hit: tuple[int, ...]) -> object:
            peasants = now.peasants and now.peasants - len(theirs_hit)
            then = _Melee(
                now.ours.after_hits(ours_hit).in_the_next_round(),
                now.theirs.after_hits(() if now.peasants else theirs_hit).in_the_next_round(),
                peasants,
                min(now.swarm + self._house.swarm_growth, peasants),
                now.reserve and now.reserve._replace(bonus=now.reserve.later_bonus),
            )
            # Nothing changes if the whole swarm flees and cannot grow.
            return Reroll if then == now else self.melee(then)

        return clash.map(land, star=True).simplify()

    def _hits_in_a_round(
        self, ours: tuple[DieAndBonus, ...], theirs: tuple[DieAndBonus, ...], swarm: int
    ) -> Die:
        """Who is hit on each side, by their places in it and in the order of the pairs."""
        faces, bonus = self._peasant
        facing = min(swarm, len(ours))
        rolls = comb(faces + facing - 1, facing) if swarm else prod(die for die, _ in theirs)
        rolls *= prod(die for die, _ in ours)
        # Every smaller swarm will come up as well, so there is no use in starting.
        self._count(rolls if rolls * swarm <= MAX_CASES else rolls * swarm)

        def stand(highest: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
            return tuple((face + bonus, 0) for face in highest[::-1] if face != numbers.FLEE_FACE)

        if swarm:
            enemy = d(faces).pool(swarm).highest(facing).expand().map(stand, star=False)
        else:
            enemy = _ranked(theirs)
        return icepool.map(_pair, _ranked(ours), enemy, star=False)


_Ranking = tuple[tuple[int, int], ...]  # totals, the highest first, and who rolled them


def _ranked(dice: tuple[DieAndBonus, ...]) -> Die:
    def rank(*totals: int) -> _Ranking:
        order = sorted(range(len(totals)), key=lambda place: -totals[place])
        return tuple((totals[place], place) for place in order)

    return icepool.map(rank, *(d(faces) + bonus for faces, bonus in dice), star=False)


def _pair(ours: _Ranking, theirs: _Ranking) -> tuple[tuple[int, ...], tuple[int, ...]]:
    pairs = combat.pair_off([total for total, _ in ours], [total for total, _ in theirs])
    return (
        tuple([ours[rank][1] for rank, pair in enumerate(pairs) if pair.we_are_hit]),
        tuple([theirs[rank][1] for rank, pair in enumerate(pairs) if pair.they_are_hit]),
    )
