"""The options with which a host adds to the book."""

import argparse
from pathlib import Path

from mixbook.book.originals import use_folder
from mixbook.book.packs import use_pack
from mixbook.i18n import Translator


def add_options(parser: argparse.ArgumentParser, t: Translator, *, originals: bool = True) -> None:
    pack = t("cli.pack", "a folder of TOML files with your own cards and house numbers")
    parser.add_argument("--pack", metavar="DIR", type=Path, help=pack)
    if originals:
        texts = t("cli.serve.originals", "a folder with your own copies of the original rules")
        parser.add_argument("--originals", metavar="DIR", type=Path, help=texts)


def use_options(args: argparse.Namespace) -> None:
    if pack := getattr(args, "pack", None):
        use_pack(pack)
    if originals := getattr(args, "originals", None):
        use_folder(originals)
