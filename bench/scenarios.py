"""The ten-minute games' stars, from simulation: `python -m bench.scenarios`."""

import sys
from collections.abc import Iterator, Sequence
from statistics import fmean

from bench.report import Figure, report
from mixbook.games.mix.scenarios.game import ScenarioGame, scenarios
from mixbook.games.mix.scenarios.trials import good_play, random_play

GAMES = 1000


def stars_from(good: Sequence[int], random: Sequence[int]) -> tuple[int, int, int]:
    """What 4 in 5, half, and 1 in 5 good games reach. The first must beat 3 in 4 random ones."""
    first = max(sorted(random)[len(random) * 3 // 4] + 1, sorted(good)[len(good) // 5])
    second = max(first + 1, sorted(good)[len(good) // 2])
    return first, second, max(second + 1, sorted(good)[len(good) * 4 // 5])


def figures() -> Iterator[Figure]:
    for scenario in scenarios().values():
        game = ScenarioGame(scenario)
        good, random = (
            [player(game, f"stars {number}") for number in range(GAMES)]
            for player in (good_play, random_play)
        )
        stars = stars_from(good, random)
        shares = (
            " ".join(f"{fmean(n >= least for n in games):.0%}" for least in stars)
            for games in (good, random)
        )
        yield Figure(
            f"Stars of {scenario.id}",
            str(list(stars)),
            str(list(scenario.stars)),
            stars == scenario.stars,
            f"{GAMES} games each. Good play: mean {fmean(good):.1f}; reached in {next(shares)}. "
            f"Random play: mean {fmean(random):.1f}, {next(shares)}",
        )


if __name__ == "__main__":
    sys.exit(report(figures()))
