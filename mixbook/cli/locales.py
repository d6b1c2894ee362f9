"""`mixbook locales`: the translators' tools."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from mixbook.book.messages import all_messages
from mixbook.engine import BadInput
from mixbook.i18n import Translator
from mixbook.i18n.check import check_catalogue
from mixbook.i18n.languages import catalogue_path, locales_folder, translated_languages
from mixbook.i18n.update import TEMPLATE, add_language, update_catalogue, write_template
from mixbook.plugins import plugins
from mixbook.render.errors import explain

_UNTRANSLATED_LISTED = 10


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    tools = parser.add_subparsers(required=True, metavar="TOOL")
    check = tools.add_parser("check", help=t("cli.locales.check", "list every fault"))
    update = tools.add_parser("update", help=t("cli.locales.update", "take in the current English"))
    add = tools.add_parser("add", help=t("cli.locales.add", "start a new language"))
    add.add_argument("code", metavar="LANG")
    folder_help = t("cli.locales.folder", "the folder that holds the catalogues")
    game_help = t("cli.locales.game", "work on the catalogues of a game that you have installed")
    others = [game for game, plugin in plugins().items() if not plugin.built_in]
    for tool, action in ((check, _check), (update, _update), (add, _add)):
        tool.add_argument("folder", metavar="DIR", nargs="?", type=Path, help=folder_help)
        tool.add_argument("--game", choices=others, help=game_help)
        tool.set_defaults(tool=action)


def run(args: argparse.Namespace, t: Translator) -> int:
    game = plugins().get(args.game)
    args.folder = args.folder or (game.folder / "locales" if game else locales_folder())
    args.messages = all_messages(game)
    return int(args.tool(args, t))


def _check(args: argparse.Namespace, t: Translator) -> int:
    files = [*_catalogues(args.folder), *args.folder.glob(TEMPLATE)]
    faults = {path: check_catalogue(args.messages, path) for path in files}
    for path, found in faults.items():
        for line in _listed(path, found, t):
            print(line)
    count = sum(map(len, faults.values()))
    print(t.plural("cli.locales.faults", "{n} fault found.", "{n} faults found.", count))
    return 1 if count else 0


def _listed(path: Path, faults: Sequence[BadInput], t: Translator) -> Iterator[str]:
    """Thousands of entries that are still to do must not bury the mistakes."""
    to_do = [fault for fault in faults if fault.reason == "catalogue.untranslated"]
    yield from (_located(path, fault, t) for fault in to_do[:_UNTRANSLATED_LISTED])
    if more := len(to_do[_UNTRANSLATED_LISTED:]):
        yield t.plural(
            "cli.locales.more",
            "{path}: {n} more translation is missing.",
            "{path}: {n} more translations are missing.",
            more,
            path=path,
        )
    yield from (_located(path, f, t) for f in faults if f.reason != "catalogue.untranslated")


def _update(args: argparse.Namespace, t: Translator) -> int:
    status = 0
    for path in _catalogues(args.folder):
        try:
            update_catalogue(args.messages, path)
            print(t("cli.locales.updated", "Updated {path}", path=path))
        except BadInput as fault:
            print(_located(path, fault, t), file=sys.stderr)
            status = 2
    write_template(args.messages, args.folder)
    return status


def _add(args: argparse.Namespace, t: Translator) -> int:
    path = add_language(args.messages, args.code, args.folder)
    print(t("cli.locales.added", "Open {path} in Poedit or another editor.", path=path))
    return 0


def _catalogues(folder: Path) -> list[Path]:
    if languages := translated_languages(folder):
        return [catalogue_path(language, folder) for language in languages]
    raise BadInput("catalogue.none", folder=folder)


def _located(path: Path, fault: BadInput, t: Translator) -> str:
    return f"{path}:{fault.values['line']}: {explain(fault, t)}"
