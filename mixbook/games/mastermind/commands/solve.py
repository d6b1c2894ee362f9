"""`mixbook solve`: plays a Mastermind strategy against every code."""

import argparse
import json

from mixbook.cli.progress import ProgressLine
from mixbook.games.mastermind.codes import code_text
from mixbook.games.mastermind.commands.options import add_options, variant_of
from mixbook.i18n import Translator


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    from mixbook.games.mastermind.solver.strategies import STRATEGIES

    names = t.join(STRATEGIES, alternatives=True)
    parser.add_argument("--strategy", required=True, metavar="S", help=names)
    add_options(parser, t)


def run(args: argparse.Namespace, t: Translator) -> int:
    from mixbook.games.mastermind.solver.strategies import solve

    progress = ProgressLine(t)
    try:
        totals = solve(variant_of(args), args.strategy, progress.show)
    finally:
        progress.clear()

    opening, mean = code_text(totals.opening), totals.total / totals.codes
    if args.json:
        figures = {"codes": totals.codes, "total": totals.total, "worst": totals.worst}
        details = {"mean": mean, "opening": opening, "cracked_in": totals.cracked_in}
        print(json.dumps(figures | details))
        return 0
    print(t("cli.solve.codes", "Codes: {n}", n=totals.codes))
    print(t("cli.solve.total", "Guesses in all: {n}", n=totals.total))
    print(t("cli.solve.mean", "Guesses on average: {mean}", mean=t.number(mean, 3)))
    print(t("cli.solve.worst", "Guesses at worst: {n}", n=totals.worst))
    print(t("cli.solve.opening", "First guess: {guess}", guess=opening))
    for row, count in enumerate(totals.cracked_in, 1):
        print(t("cli.solve.cracked", "Cracked in row {row}: {n}", row=row, n=count))
    return 0
