"""Chance without memory, and the bot that uses nothing else."""

from collections.abc import Sequence
from hashlib import blake2b

from mixbook.games.mix import gear
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Job, Player
from mixbook.games.mix.views import View

_BYTES = 6
_TIDYING_DAYS = 0.15


def noise(*about: object) -> float:
    """A number in [0, 1) that looks random but is always the same for the same words."""
    digest = blake2b(repr(about).encode(), digest_size=_BYTES).digest()
    return int.from_bytes(digest) / (1 << 8 * _BYTES)


def pick(moves: Sequence[Move], seed: int | str, view: View) -> Move:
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
        me = view.players[view.active]
        tidying = noise(self._seed, view.day) < _TIDYING_DAYS
        barred = (Verb.GIVE, Verb.PLACE) if tidying else (Verb.STOW, Verb.TAKE_BACK)
        kinds: dict[Verb, list[Move]] = {}
        for move in legal_moves:
            if move.verb not in barred and self._leads_on(move, me, view.day):
                kinds.setdefault(move.verb, []).append(move)
        if not kinds:
            return legal_moves[0]
        if Verb.JOB in kinds:
            return kinds[Verb.JOB][0]
        verb = pick([moves[0] for moves in kinds.values()], f"{self._seed} kind", view).verb
        return pick(kinds[verb], self._seed, view)

    def _leads_on(self, move: Move, me: Player, day: int) -> bool:
        skeleton = me.skeleton(move.number) if move.verb in (Verb.JOB, Verb.GIVE) else None
        if skeleton is None:
            return True
        if move.verb is Verb.GIVE:
            held = gear.in_place_of(skeleton, move.name)
            return held is None or noise(self._seed, day, held) < noise(self._seed, day, move.name)
        job = tuple(Job)[int(noise(self._seed, day, move.number) * len(Job))]
        return move.name == job != skeleton.job
