"""The ten-minute games' stars, from simulation: `python -m bench.scenarios`."""

import sys
from collections.abc import Iterator, Sequence
from statistics import fmean

from bench.report import Figure, report
from mixbook.games.mix.scenarios.game import ScenarioGame, scenarios
from mixbook.games.mix.scenarios.trials import good_play, random_play

GAMES = 1000


def stars_from(good: Sequence[int], random: Sequence[int]) -> tuple[int, int, int]:
    """What 4 in 5, half, and 1 in 5 good games reach; the first should beat 3 in 4 random ones.

    Where two would be equal, the lower drops to the next score that any game had.
    """
    good, scores = sorted(good), {*good, *random}

    def below(higher: int, wished: int) -> int:
        return wished if wished < higher else max(score for score in scores if score < higher)

    third = good[len(good) * 4 // 5]
    second = below(third, good[len(good) // 2])
    beyond_luck = sorted(random)[len(random) * 3 // 4] + 1
    return below(second, max(beyond_luck, good[len(good) // 5])), second, third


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
            f"{GAMES} games each. Good play: mean {fmean(good):.1f}, {next(shares)}. "
            f"Random play: mean {fmean(random):.1f}, {next(shares)}",
        )


if __name__ == "__main__":
    sys.exit(report(figures()))
