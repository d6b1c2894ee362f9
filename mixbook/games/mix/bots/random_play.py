"""Chance without memory, and the bot that uses nothing else."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

from mixbook.games.mix import gear
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Job, Phase, Player
from mixbook.games.mix.views import View

T = TypeVar("T")

_BYTES = 6
_TIDYING_DAYS = 0.15
_FOR_USING, _FOR_TIDYING = (Verb.GIVE, Verb.PLACE), (Verb.STOW, Verb.TAKE_BACK)
_JOBS, _JOB, _GIVE, _PLAN = tuple(Job), Verb.JOB, Verb.GIVE, Phase.PLAN


def noise(*about: object) -> float:
    """A number in [0, 1) that looks random but is always the same for the same words."""
    digest = blake2b(repr(about).encode(), digest_size=_BYTES).digest()
    return int.from_bytes(digest) / (1 << 8 * _BYTES)


_daily = lru_cache(maxsize=256)(noise)


def pick(moves: Sequence[T], seed: int | str, view: View) -> T:
    if len(moves) == 1:
        return moves[0]
    me, attack = view.players[view.active], view.attack
    raid = attack and (attack.wave, attack.intruders, attack.at, attack.tricks, attack.fight)
    stock = me.resources, me.prisoners, len(me.hand), len(me.rooms), len(me.store)
    return moves[int(noise(seed, view.day, view.phase, stock, raid, len(moves)) * len(moves))]


class RandomBot:
    """Picks a kind of move at random, then a move of that kind.

    Without memory, a move that can be undone would be done and undone for ever. So each day has
    one job for each skeleton, and is either for handing out and placing or for taking back.
    """

    def __init__(self, seed: int | str = 0, settings: Settings | None = None) -> None:
        self._seed = seed

    def choose(self, view: View, legal_moves: Sequence[Move]) -> Move:
        me, seed, day = view.players[view.active], self._seed, view.day
        barred = _FOR_USING if _daily(seed, day) < _TIDYING_DAYS else _FOR_TIDYING
        jobs = {
            own.number: job
            for own in (me.skeletons if view.phase is _PLAN else ())
            if (job := _JOBS[int(_daily(seed, day, own.number) * len(_JOBS))]) != own.job
        }
        kinds: dict[Verb, list[Move]] = {}
        for move in legal_moves:
            verb, name, numbers = move
            if verb is _JOB:
                if jobs.get(numbers[0]) == name:
                    return move
            elif verb not in barred and (verb is not _GIVE or self._is_better(move, me, day)):
                kinds.setdefault(verb, []).append(move)
        if not kinds:
            return legal_moves[0]
        verb = pick([*kinds], f"{seed} kind", view)
        return pick(kinds[verb], seed, view)

    def _is_better(self, gift: Move, me: Player, day: int) -> bool:
        skeleton = me.skeleton(gift.number)
        held = skeleton and gear.in_place_of(skeleton, gift.name)
        return not held or _daily(self._seed, day, held) < _daily(self._seed, day, gift.name)
