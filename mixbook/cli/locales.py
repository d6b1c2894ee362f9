"""`mixbook locales`: the translators' tools."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from mixbook.book import situations
from mixbook.book.messages import all_notes
from mixbook.book.pages import HOME, all_pages, page_info
from mixbook.engine import BadInput
from mixbook.i18n import Translator, language_name
from mixbook.i18n.catalogue import ALL_PAGES, Catalogue, compile_catalogue, load_catalogue
from mixbook.i18n.check import check_catalogue
from mixbook.i18n.languages import catalogue_path, locales_folder, translated_languages
from mixbook.i18n.message import Note
from mixbook.i18n.progress import needed_for, progress, publish
from mixbook.i18n.update import TEMPLATE, add_language, update_catalogue, write_template
from mixbook.plugins import plugins
from mixbook.render.errors import explain

_UNTRANSLATED_LISTED = 10
_MISSING = ("catalogue.untranslated", "catalogue.absent")
_TO_DO = ("catalogue.untranslated", "catalogue.fuzzy")


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    tools = parser.add_subparsers(required=True, metavar="TOOL")
    add = tools.add_parser("add", help=t("cli.locales.add", "start a new language"))
    status = tools.add_parser("status", help=t("cli.locales.status", "show progress by chapter"))
    check = tools.add_parser("check", help=t("cli.locales.check", "list every fault"))
    update = tools.add_parser("update", help=t("cli.locales.update", "take in the current English"))
    finish = tools.add_parser("publish", help=t("cli.locales.publish", "take off the draft mark"))
    for tool in (add, finish):
        tool.add_argument("code", metavar="LANG")
    only_help = t("cli.locales.only", "this language alone")
    status.add_argument("--only", metavar="LANG", help=only_help)
    drafts_help = t("cli.locales.drafts", "allow unfinished entries outside the published pages")
    check.add_argument("--allow-drafts", action="store_true", help=drafts_help)
    page_help = t("cli.locales.page", "this page alone; may be repeated")
    finish.add_argument("--page", action="append", default=[], help=page_help)
    folder_help = t("cli.locales.folder", "the folder that holds the catalogues")
    game_help = t("cli.locales.game", "work on the catalogues of a game that you have installed")
    others = [game for game, plugin in plugins().items() if not plugin.built_in]
    actions = {add: _add, status: _status, check: _check, update: _update, finish: _publish}
    for tool, action in actions.items():
        tool.add_argument("folder", metavar="DIR", nargs="?", type=Path, help=folder_help)
        tool.add_argument("--game", choices=others, help=game_help)
        tool.set_defaults(tool=action)


def run(args: argparse.Namespace, t: Translator) -> int:
    game = plugins().get(args.game)
    args.folder = args.folder or (game.folder / "locales" if game else locales_folder())
    args.notes = all_notes(game)
    return int(args.tool(args, t))


def _check(args: argparse.Namespace, t: Translator) -> int:
    messages, count = [note.message for note in args.notes], 0
    for path in (*_catalogues(args.folder), *args.folder.glob(TEMPLATE)):
        faults = check_catalogue(messages, path)
        if args.allow_drafts and any(fault.reason in _TO_DO for fault in faults):
            published = needed_for(load_catalogue(path).published, args.notes)
            due = {note.message.context for note in published}
            faults = [f for f in faults if f.reason not in _TO_DO or f.values["entry"] in due]
        for line in _listed(path, faults, t):
            print(line)
        count += len(faults)
    for path in sorted(args.folder.glob(f"*/{situations.FILE}")):
        faults = [one for one in situations.read_situations(path) if isinstance(one, BadInput)]
        for line in _listed(path, faults, t):
            print(line)
        count += len(faults)
    print(t.plural("cli.locales.faults", "{n} fault found.", "{n} faults found.", count))
    return 1 if count else 0


def _listed(path: Path, faults: Sequence[BadInput], t: Translator) -> Iterator[str]:
    """Thousands of entries that are still to do must not bury the mistakes."""
    to_do = [fault for fault in faults if fault.reason in _MISSING]
    yield from (_located(path, fault, t) for fault in to_do[:_UNTRANSLATED_LISTED])
    if more := len(to_do[_UNTRANSLATED_LISTED:]):
        yield t.plural(
            "cli.locales.more",
            "{path}: {n} more translation is missing.",
            "{path}: {n} more translations are missing.",
            more,
            path=path,
        )
    yield from (_located(path, f, t) for f in faults if f.reason not in _MISSING)


def _update(args: argparse.Namespace, t: Translator) -> int:
    status = 0
    for path in _catalogues(args.folder):
        try:
            update_catalogue(args.notes, path)
            print(t("cli.locales.updated", "Updated {path}", path=path))
        except BadInput as fault:
            print(_located(path, fault, t), file=sys.stderr)
            status = 2
    write_template(args.notes, args.folder)
    return status


def _add(args: argparse.Namespace, t: Translator) -> int:
    path = add_language(args.notes, args.code, args.folder)
    print(t("cli.locales.added", "Open {path} in Poedit or another editor.", path=path))
    return 0


def _status(args: argparse.Namespace, t: Translator) -> int:
    status = 0
    for path in [_catalogue(args.only, args.folder)] if args.only else _catalogues(args.folder):
        try:
            catalogue = compile_catalogue(path)
        except BadInput as fault:
            print(_located(path, fault, t), file=sys.stderr)
            status = 2
        else:
            print(f"{language_name(path.parents[1].name)}: {path}")
            print(
                *_table(args.notes, catalogue, t), _smallest(args.notes, catalogue, t), "", sep="\n"
            )
    return status


def _table(notes: Sequence[Note], catalogue: Catalogue, t: Translator) -> Iterator[str]:
    rows = [
        (
            t("cli.locales.column.page", "page"),
            t("cli.locales.column.done", "entries done"),
            t("cli.locales.column.left", "words left"),
            "",
        )
    ]
    for page in (*_pages(notes), ALL_PAGES):
        done, total, words = progress(needed_for([page], notes), catalogue)
        published = not {page, ALL_PAGES}.isdisjoint(catalogue.published)
        state = t("cli.locales.published", "published") if published else t("shell.draft", "draft")
        rows.append((page, f"{done}/{total}", str(words), state))
    first, second, third, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    for page, entries, left, state in rows:
        yield f"  {page:{first}}  {entries:>{second}}  {left:>{third}}  {state}".rstrip()


def _smallest(notes: Sequence[Note], catalogue: Catalogue, t: Translator) -> str:
    """The home page and the first chapter. They come first in a catalogue."""
    chapter = next(page for page in _pages(notes) if page != HOME)
    _, total, words = progress(needed_for([HOME, chapter], notes), catalogue)
    return t(
        "cli.locales.smallest",
        "The smallest usable book is the home page and {page}: entries 1 to {total}. "
        "Words left: {left}.",
        page=chapter,
        total=total,
        left=words,
    )


def _publish(args: argparse.Namespace, t: Translator) -> int:
    path = _catalogue(args.code, args.folder)
    # A game of its own cannot speak for the whole book.
    everything = _pages(args.notes) if args.game else [ALL_PAGES]
    try:
        publish([page_info(page).id for page in args.page] or everything, args.notes, path)
    except BadInput as fault:
        if "line" not in fault.values:
            raise
        print(_located(path, fault, t), file=sys.stderr)
        return 2
    print(t("cli.locales.updated", "Updated {path}", path=path))
    return 0


def _pages(notes: Sequence[Note]) -> list[str]:
    """The pages whose titles are among these messages."""
    messages = {note.message for note in notes}
    return [page.id for page in all_pages().values() if page.messages["title"] in messages]


def _catalogue(code: str, folder: Path) -> Path:
    language = code.replace("-", "_")
    if language not in translated_languages(folder):
        raise BadInput("catalogue.not-there", code=code)
    return catalogue_path(language, folder)


def _catalogues(folder: Path) -> list[Path]:
    if languages := translated_languages(folder):
        return [catalogue_path(language, folder) for language in languages]
    raise BadInput("catalogue.none", folder=folder)


def _located(path: Path, fault: BadInput, t: Translator) -> str:
    return f"{path}:{fault.values['line']}: {explain(fault, t)}"
