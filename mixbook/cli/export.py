"""`mixbook export`: the static edition."""

import argparse
from pathlib import Path

from mixbook.cli import extras
from mixbook.i18n import Translator
from mixbook.web.export import export


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help=t("cli.export.folder", "the folder to write to")
    )
    parser.add_argument(
        "--play-url",
        metavar="URL",
        help=t("cli.export.play-url", "a live rulebook or Binder link, for the “Play this” links"),
    )
    own = t("cli.serve.notebooks", "a folder of notebooks to publish beside the book’s")
    parser.add_argument("--notebooks", metavar="DIR", type=Path, help=own)
    extras.add_options(parser, t, originals=False)


def run(args: argparse.Namespace, t: Translator) -> int:
    first_page = export(args.folder, args.play_url, args.notebooks)
    print(t("cli.export.done", "The rulebook is ready: open {path}", path=first_page))
    return 0
