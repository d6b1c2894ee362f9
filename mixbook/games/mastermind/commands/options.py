"""The options that `solve` and `referee` share."""

import argparse

from mixbook.games.mastermind.codes import Variant
from mixbook.i18n import Translator


def add_options(parser: argparse.ArgumentParser, t: Translator) -> None:
    default = Variant()
    parser.add_argument(
        "--colours",
        "--colors",
        type=int,
        default=default.colours,
        metavar="N",
        help=t("cli.mastermind.colours", "how many colours (default: {n})", n=default.colours),
    )
    parser.add_argument(
        "--pegs",
        type=int,
        default=default.pegs,
        metavar="N",
        help=t("cli.mastermind.pegs", "how many pegs in a row (default: {n})", n=default.pegs),
    )
    parser.add_argument(
        "--code-repeats",
        action=argparse.BooleanOptionalAction,
        default=default.code_repeats,
        help=t("cli.mastermind.code-repeats", "the code may repeat a colour (default: no)"),
    )
    parser.add_argument(
        "--guess-repeats",
        action=argparse.BooleanOptionalAction,
        default=default.guess_repeats,
        help=t("cli.mastermind.guess-repeats", "a guess may repeat a colour (default: yes)"),
    )
    parser.add_argument("--json", action="store_true", help=t("cli.mastermind.json", "print JSON"))


def variant_of(args: argparse.Namespace) -> Variant:
    return Variant(args.colours, args.pegs, args.code_repeats, args.guess_repeats)
