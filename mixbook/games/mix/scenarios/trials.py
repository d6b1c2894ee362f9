"""Plays a scenario many times: to set its stars, and to tell a player's plan from their luck."""

from collections import defaultdict
from collections.abc import Hashable
from statistics import fmean
from typing import NamedTuple, TypeAlias

from mixbook.engine import SeededChance
from mixbook.games.mix import limits
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.moves import Move, Verb, parse_move
from mixbook.games.mix.scenarios.game import PLAYER, ScenarioGame
from mixbook.games.mix.simulate import MixPlay
from mixbook.games.mix.state import Phase, State

#: For a result, which somebody is waiting for.
RETRIALS = 40

#: A player's moves, in order, for each occasion on which they had to decide.
Decisions: TypeAlias = dict[Hashable, list[Move]]


class Verdict(NamedTuple):
    points: int
    plan: int  # what the same decisions bring on average

    @property
    def luck(self) -> int:
        return self.points - self.plan


def good_play(game: ScenarioGame, seed: str) -> int:
    opening = _occasion(game.start(SeededChance()).state)
    return _trial(game, seed, "expert", {opening: [*map(parse_move, game.scenario.plan)]})


def random_play(game: ScenarioGame, seed: str) -> int:
    return _trial(game, seed, "random", {})


def verdict(play: MixPlay) -> Verdict:
    """Repeats the player's decisions with other dice. The novice bot meets what is new."""
    game = play.game
    assert isinstance(game, ScenarioGame)
    made: Decisions = defaultdict(list)
    before = [play.opening.state, *(turn.step.state for turn in play.turns)]
    for state, turn in zip(before, play.turns, strict=False):
        if turn.player == PLAYER:
            made[_occasion(state)].append(turn.move)
    mean = fmean(_trial(game, f"retrial {n}", "novice", made) for n in range(RETRIALS))
    return Verdict(game.points(play.state), round(mean))


def _occasion(state: State) -> Hashable:
    attack = state.attack
    return state.day, state.phase, attack and (attack.wave, attack.at)


def _trial(game: ScenarioGame, seed: str, stand_in: str, decisions: Decisions) -> int:
    chance = SeededChance(seed)
    bots = [BOTS[name](seed, game.settings) for name in (stand_in, "expert")]
    waiting = {occasion: iter(moves) for occasion, moves in decisions.items()}
    state = game.start(chance).state
    for _ in limits.allowed_moves():
        if (seat := state.to_move) is None:
            break
        legal = game.legal_moves(state)
        repeated = waiting.get(_occasion(state)) if seat == PLAYER else None
        move = next((move for move in repeated or () if move in legal), None)
        if move is None and repeated and state.phase is Phase.FIGHT:
            move = Move(Verb.FIGHT)  # the fight lasts longer this time; they cast nothing more
        move = move or (
            legal[0] if len(legal) == 1 else bots[seat].choose(game.view(state, seat), legal)
        )
        state = game.apply(state, move, chance).state
    return game.points(state)
