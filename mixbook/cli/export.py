"""`mixbook export`: the static edition, or the pocket edition."""

import argparse
import shlex
from pathlib import Path

from mixbook.cli import extras
from mixbook.engine import BadInput
from mixbook.i18n import Translator
from mixbook.web.export import export


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help=t("cli.export.folder", "the folder to write to")
    )
    way_to_play = parser.add_mutually_exclusive_group()
    playable = t("cli.export.playable", "include the games, which then run in the browser")
    way_to_play.add_argument("--playable", action="store_true", help=playable)
    way_to_play.add_argument(
        "--play-url",
        metavar="URL",
        help=t("cli.export.play-url", "a live rulebook or Binder link, for the “Play this” links"),
    )
    copy = t("cli.export.runtime", "with --playable: your own copy of Pyodide, instead of npm’s")
    parser.add_argument("--runtime", metavar="DIR", type=Path, help=copy)
    own = t("cli.serve.notebooks", "a folder of notebooks to publish beside the book’s")
    parser.add_argument("--notebooks", metavar="DIR", type=Path, help=own)
    extras.add_options(parser, t, originals=False)


def run(args: argparse.Namespace, t: Translator) -> int:
    if args.playable:
        from mixbook.web.pocket.edition import export_playable

        export_playable(args.folder, args.notebooks, args.runtime)
        done = t(
            "cli.export.done-playable",
            "The rulebook is ready. Put {path} on a static host, or try it with: {command}",
            path=args.folder,
            command=f"python -m http.server -d {shlex.quote(str(args.folder))}",
        )
        print(done)
        return 0
    if args.runtime:
        raise BadInput("export.needs-playable")
    first_page = export(args.folder, args.play_url, args.notebooks)
    print(t("cli.export.done", "The rulebook is ready: open {path}", path=first_page))
    return 0
