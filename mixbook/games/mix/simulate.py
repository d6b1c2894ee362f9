"""Whole games between bots, and what came of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

from mixbook.engine import BadInput, Play, SeededChance
from mixbook.games.mix import limits, numbers
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import State
from mixbook.games.mix.views import View

MAX_GAMES = 1_000_000
MixPlay = Play[State, Move, View]


def play_game(game: Mix, bots: Sequence[str], seed: int | str) -> MixPlay:
    """One game, with the first bot in seat 0. The seed gives the dice and both bots' whims."""
    players = [BOTS[name](f"{seed} seat {seat}", game.settings) for seat, name in enumerate(bots)]
    play = Play(game, SeededChance(f"{seed} dice"))
    for _ in limits.allowed_moves():
        state = play.state
        if (seat := state.to_move) is None:
            break
        legal = game.legal_moves(state)
        play.move(
            players[seat].choose(game.view(state, seat), legal) if len(legal) > 1 else legal[0]
        )
    return play


def simulate(game: Mix, bots: Sequence[str], games: int, seed: int | str) -> Iterator[MixPlay]:
    """The games, played one by one. A longer run with the same seed begins with the same games."""
    if len(bots) != numbers.PLAYERS:
        raise BadInput("simulate.bot-count")
    for name in bots:
        if name not in BOTS:
            raise BadInput("simulate.unknown-bot", name=name[:40], known=", ".join(BOTS))
    if not 1 <= games <= MAX_GAMES:
        raise BadInput("simulate.game-count", limit=MAX_GAMES)
    return (play_game(game, bots, f"{seed} game {number}") for number in range(1, games + 1))


@dataclass
class SeatSummary:
    wins: int = 0
    peasants: list[int] = field(default_factory=list)  # by game
    deaths: dict[int, int] = field(default_factory=lambda: dict.fromkeys(numbers.ATTACK_DAYS, 0))

    def survived(self, day: int) -> float:
        """The share of games in which the necromancer was not killed in this day's attack."""
        return (len(self.peasants) - self.deaths[day]) / len(self.peasants)

    @property
    def median_peasants(self) -> float:
        return median(self.peasants)


class Summary:
    def __init__(self) -> None:
        self.games = 0
        self.draws = 0
        self.seats = (SeatSummary(), SeatSummary())

    def add(self, play: MixPlay) -> None:
        """Count a finished game."""
        result = play.result
        assert result is not None
        self.games += 1
        self.draws += result.winner is None
        for number, (seat, player) in enumerate(zip(self.seats, play.state.players, strict=True)):
            seat.wins += result.winner == number
            seat.peasants.append(player.peasants_killed)
            for day in player.died_on:
                seat.deaths[day] += 1
