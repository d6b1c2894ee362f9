"""`mixbook simulate`: lets two bots play whole games of MIX."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from mixbook.cli import extras
from mixbook.cli.progress import ProgressLine
from mixbook.engine import BadInput, Json, record
from mixbook.files import write_whole
from mixbook.games.mix import numbers
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.odds.estimates import CONFIDENCE, share
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.simulate import Summary, simulate
from mixbook.i18n import Translator

_GAMES = 100
_BOTS = "expert,novice"
_EARLY_ATTACKS = (numbers.FIRST_ATTACK_DAY, numbers.SECOND_ATTACK_DAY)


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument(
        "--games",
        type=int,
        default=_GAMES,
        metavar="N",
        help=t("cli.simulate.games", "how many games (default: {n})", n=_GAMES),
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="S",
        help=t("cli.simulate.seed", "the same number gives the same games (default: 0)"),
    )
    parser.add_argument(
        "--bots",
        default=_BOTS,
        metavar="A,B",
        help=t(
            "cli.simulate.bots",
            "the two players, each {names} (default: {default})",
            names=t.join(BOTS, alternatives=True),
            default=_BOTS,
        ),
    )
    parser.add_argument(
        "--records",
        type=Path,
        metavar="DIR",
        help=t("cli.simulate.records", "save a record of every game in this folder"),
    )
    parser.add_argument("--json", action="store_true", help=t("cli.mastermind.json", "print JSON"))
    extras.add_options(parser, t, originals=False)


def run(args: argparse.Namespace, t: Translator) -> int:
    bots = [name.strip().lower() for name in args.bots.split(",")]
    plays = simulate(hosted_game(), bots, args.games, args.seed)
    summary, progress = Summary(), ProgressLine(t)
    try:
        for number, play in enumerate(plays, 1):
            summary.add(play)
            if args.records:
                name = f"{'-'.join(bots)}-seed{args.seed}-{number:04}.json"
                _save(args.records / name, record.dumps(play))
            progress.show(number / args.games)
    finally:
        progress.clear()
    print(json.dumps(_as_json(summary, bots, args.seed)) if args.json else _text(summary, bots, t))
    return 0


def _save(path: Path, text: str) -> None:
    content = text.encode()
    if not path.exists():
        write_whole({path: content})
    elif path.stat().st_size != len(content) or path.read_bytes() != content:
        raise BadInput("simulate.in-the-way", path=path)


def _as_json(summary: Summary, bots: Sequence[str], seed: int) -> dict[str, Json]:
    seats = summary.seats
    return {
        "games": summary.games,
        "wins": [seat.wins for seat in seats],
        "draws": summary.draws,
        **{f"survived_day{day}": [seat.survived(day) for seat in seats] for day in _EARLY_ATTACKS},
        "median_peasants": [seat.median_peasants for seat in seats],
        "bots": list(bots),
        "seed": seed,
    }


def _text(summary: Summary, bots: Sequence[str], t: Translator) -> str:
    seats, games = summary.seats, summary.games
    wins = [share(seat.wins, games) for seat in seats]
    rows = [
        ["", *bots],
        [t("cli.simulate.wins", "Wins"), *(t.number(seat.wins) for seat in seats)],
        [t("cli.simulate.share", "Share of wins"), *(t.percent(won.value) for won in wins)],
        [
            t("cli.simulate.interval", "{level} confidence interval", level=t.percent(CONFIDENCE)),
            *(f"{t.percent(won.low)}–{t.percent(won.high)}" for won in wins),
        ],
        *(
            [
                t("cli.simulate.survived", "Survived day {day}", day=day),
                *(t.percent(seat.survived(day)) for seat in seats),
            ]
            for day in _EARLY_ATTACKS
        ),
        [
            t("cli.simulate.median", "Peasants killed (median)"),
            *(t.number(seat.median_peasants, 1) for seat in seats),
        ],
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading = t(
        "cli.simulate.heading",
        "Games: {games}. Draws: {draws}.",
        games=t.number(games),
        draws=t.number(summary.draws),
    )
    table = (f"{label:{widths[0]}}  {a:>{widths[1]}}  {b:>{widths[2]}}" for label, a, b in rows)
    return "\n".join([heading, *table])
