"""How near the quick estimate of kills comes to the engine: `python -m bench.threat`."""

import sys
from collections.abc import Iterator
from statistics import correlation, fmean
from time import process_time

from bench.report import Figure, report
from mixbook.engine import SeededChance
from mixbook.games.mix import numbers
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.days import carry_on
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds import threat
from mixbook.games.mix.simulate import play_game
from mixbook.games.mix.state import Phase, Player, State

GAME = Mix()
SEED = "threat figures"


def evenings(games: int, seed: str) -> Iterator[State]:
    """Crypts from bots' games on each attack day, cut down to what is finished, without spells."""
    for number in range(games):
        play = play_game(GAME, ("novice", "expert"), f"{seed} {number}")
        states = {
            turn.step.state.day: turn.step.state
            for turn in play.turns
            if turn.step.state.phase is Phase.PLAN
        }
        for day in numbers.ATTACK_DAYS:
            for me in states[day].players:
                rooms = tuple(room for room in me.rooms if room.built)
                bare = me._replace(rooms=rooms, hand=(), spells=())
                yield State(day, Phase.PLAN, 0, 0, (bare, Player()), solo=True)


def rolled_kills(evening: State, seed: str) -> int:
    """With the expert on both sides, so with abilities, coffee and detours."""
    chance, bot = SeededChance(seed), BOTS["expert"](seed)
    draft = Draft(evening, GAME.settings, chance)
    carry_on(draft)
    state = draft.step().state
    while state.attack:
        move = bot.choose(GAME.view(state, state.to_move), GAME.legal_moves(state))
        state = GAME.apply(state, move, chance).state
    after, before = state.players[0], evening.players[0]
    return after.peasants_killed + after.adventurers_killed - before.adventurers_killed


def compared(games: int, samples: int, seed: str) -> dict[int, list[tuple[float, float]]]:
    """By attack day: the estimate and the engine's mean for each crypt."""
    pairs: dict[int, list[tuple[float, float]]] = {day: [] for day in numbers.ATTACK_DAYS}
    for evening in evenings(games, seed):
        rolled = fmean(rolled_kills(evening, f"{seed} {n}") for n in range(samples))
        pairs[evening.day].append(
            (threat.expected_kills(GAME.view(evening, 0), GAME.settings), rolled)
        )
    return pairs


def figures(seed: str = SEED) -> Iterator[Figure]:
    for day, pairs in compared(20, 40, seed).items():
        estimates, rolled = zip(*pairs, strict=True)
        error, agreement = fmean(abs(a - b) for a, b in pairs), correlation(estimates, rolled)
        yield Figure(
            f"Estimated kills on day {day}",
            f"correlation {agreement:.2f}, mean error {error:.2f}; "
            f"mean {fmean(estimates):.1f} against {fmean(rolled):.1f}",
            "correlation 0.8",
            agreement >= 0.8,
            f"{len(pairs)} crypts of novice and expert, each attacked 40 times",
        )
    times = []
    for turn in play_game(GAME, ("expert", "expert"), seed).turns:
        if (state := turn.step.state).phase is Phase.PLAN:
            for card in set(state.players[state.active].hand):
                start = process_time()
                threat.places_for(GAME.view(state, state.active), GAME.settings, card)
                times.append(process_time() - start)
    slow = sorted(times)[len(times) * 95 // 100]
    method = f"{len(times)} cards in hand during one game of experts; CPU time"
    yield Figure(
        "All places of a card, 95th percentile",
        f"{slow * 1000:.0f} ms",
        "30 ms",
        slow <= 0.03,
        method,
    )


if __name__ == "__main__":
    sys.exit(report(figures()))
