"""The odds of an attack that is under way, found by letting the `expert` bot play both sides."""

from mixbook.engine import SeededChance
from mixbook.games.mix import limits
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds.estimates import Tally
from mixbook.games.mix.odds.sampling import MAX_KILLS
from mixbook.games.mix.state import State


def sample_walks(game: Mix, state: State, count: int, tally: Tally) -> Tally:
    """`tally` and `count` more samples of how many intruders die in player 0's crypt."""
    return tally.plus(_walk(game, state, f"walk {tally.samples + n}") for n in range(count))


def _walk(game: Mix, state: State, seed: str) -> int:
    chance, bot = SeededChance(seed), BOTS["expert"](seed, game.settings)
    for _ in limits.allowed_moves():
        if state.attack is None or state.to_move is None or _kills(state) >= MAX_KILLS:
            break
        move = bot.choose(game.view(state, state.to_move), game.legal_moves(state))
        state = game.apply(state, move, chance).state
    return min(_kills(state), MAX_KILLS)


def _kills(state: State) -> int:
    return state.players[0].peasants_killed + state.players[0].adventurers_killed
