"""Odds found by letting the engine play, a few samples at a time.

Sample number n always gets the same dice, so the size of the pieces does not change the result.
"""

from mixbook.engine import BadInput, Chance, SeededChance
from mixbook.games.mix import attack, days, limits, numbers
from mixbook.games.mix import events as ev
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.odds.estimates import Estimate, Tally
from mixbook.games.mix.state import Condition, Phase, Player, State

__all__ = ["MAX_KILLS", "Estimate", "Tally", "sample_crypt", "sample_fights"]

# A made-up crypt can have so many Always Active traps that no wave gets through.
MAX_KILLS = 15 * numbers.WAVE_SIZE
_NONE_YET = Tally()


def sample_fights(
    game: Mix, state: State, count: int, tally: Tally = _NONE_YET, seed: int | str = 0
) -> Tally:
    """`tally` and `count` more samples of the intruders killed in the fight that is on.

    Nobody uses another spell or ability.
    """
    if state.attack is None or state.attack.fight is None:
        raise BadInput("mix.bad-position", field="guards")
    return tally.plus(
        _fight(game, state, SeededChance(f"{seed} {tally.samples + n}")) for n in range(count)
    )


def sample_crypt(
    game: Mix, player: Player, count: int, tally: Tally = _NONE_YET, seed: int | str = 0
) -> Tally:
    """`tally` and `count` more samples of the peasants killed, were tonight the last night.

    The `expert` bot defends and steers. A sample stops at MAX_KILLS, which stands for "or more".
    """
    if not player.rooms:
        raise BadInput("mix.bad-position", field="entrance")
    band = tuple(own._replace(condition=Condition.RESTED, dented=False) for own in player.skeletons)
    me = player._replace(skeletons=band, peasants_killed=0, haul=0, died_on=())
    dusk = State(numbers.DAYS, Phase.PLAN, 0, 0, (me, Player()), solo=True)
    return tally.plus(_last_night(game, dusk, f"{seed} {tally.samples + n}") for n in range(count))


def _fight(game: Mix, state: State, chance: Chance) -> int:
    kills = 0
    for _ in limits.allowed_moves():
        verb = Verb.PASS if state.phase is Phase.ABILITIES else Verb.FIGHT
        step = game.apply(state, Move(verb), chance)
        for event in step.events:
            if isinstance(event, ev.FightOver):
                return kills
            if isinstance(event, ev.PeasantsKilled):
                kills += event.count
            kills += isinstance(event, ev.AdventurerKilled)
        state = step.state
    return kills


def _last_night(game: Mix, dusk: State, seed: str) -> int:
    chance, bot = SeededChance(seed), BOTS["expert"](seed, game.settings)
    table = Draft(dusk, game.settings, chance)
    attack.begin(table, None)
    days.carry_on(table)
    state = table.step().state
    for _ in limits.allowed_moves():
        if state.to_move is None or state.players[0].peasants_killed >= MAX_KILLS:
            break
        move = bot.choose(game.view(state, state.to_move), game.legal_moves(state))
        state = game.apply(state, move, chance).state
    return min(state.players[0].peasants_killed, MAX_KILLS)
