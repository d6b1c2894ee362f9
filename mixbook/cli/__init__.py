"""The `mixbook` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from mixbook.cli import extras
from mixbook.engine import BadInput, Refusal
from mixbook.i18n import Message, Translator, negotiate, translator
from mixbook.i18n.languages import system_language
from mixbook.plugins import Command, plugins
from mixbook.render.errors import explain

BAD_INPUT = 2
INTERRUPTED = 130

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_COMMANDS = {
    "serve": Command(Message("cli.serve", "open the web rulebook"), "mixbook.cli.serve"),
    "lab": Command(
        Message("cli.lab", "copy the notebooks to a folder and open JupyterLab"), "mixbook.cli.lab"
    ),
    "rules": Command(Message("cli.rules", "print rules"), "mixbook.cli.rules"),
    "search": Command(
        Message("cli.search", "answer a question about the rules"), "mixbook.cli.search"
    ),
    "replay": Command(
        Message("cli.replay", "check a game record and print it"), "mixbook.cli.replay"
    ),
    "locales": Command(
        Message("cli.locales", "check, update or add translations"), "mixbook.cli.locales"
    ),
    "notebooks": Command(
        Message("cli.notebooks", "run notebooks, and store their outputs and outline"),
        "mixbook.cli.notebooks",
    ),
    "export": Command(
        Message("cli.export", "write the rulebook as plain HTML"), "mixbook.cli.export"
    ),
    "links": Command(Message("cli.links", "print the Binder launch links"), "mixbook.cli.links"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {_one_line(message)}\n")


def main(argv: Sequence[str] | None = None) -> int:
    # jsonschema does without it. Importing it builds a grammar: most of a server's start.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows code page lacks some of the book's signs.
        sys.stdout.reconfigure(errors="replace")
    language = _Parser(prog="mixbook", add_help=False, allow_abbrev=False)
    language.add_argument("--lang")
    early, rest = language.parse_known_args(argv)
    chosen = negotiate(early.lang, system_language())
    t = translator(chosen.language)
    if chosen.unknown:
        _complain(
            t(
                "cli.unknown-language",
                "The book is not available in that language, so this is in English.",
            )
        )
    args = _parser(rest, t).parse_args(rest)
    args.lang = early.lang
    try:
        extras.use_options(args)
        status = int(args.run(args, t))
        sys.stdout.flush()
        return status
    except Refusal as refusal:
        _complain(explain(refusal, t))
    except BrokenPipeError:
        _drop_output()
        return 0
    except OSError as error:
        if error.filename is not None:
            reason = "file.missing" if isinstance(error, FileNotFoundError) else "file.unusable"
        elif error.errno in _NO_ROOM:
            reason = "file.no-room"
            _drop_output()
        else:
            raise
        _complain(explain(BadInput(reason, path=error.filename, cause=error.strerror), t))
    except KeyboardInterrupt:
        _complain(t("cli.stopped", "Stopped."))
        return INTERRUPTED
    return BAD_INPUT


def _parser(arguments: Sequence[str], t: Translator) -> argparse.ArgumentParser:
    games = plugins().values()
    added = {name: one for game in games for name, one in game.commands.items()}
    about = t("cli.about", "Learn {games} by playing them.", games=t.join(g.name for g in games))
    language_help = t("cli.lang", "the language to print in, such as en, de or nb")
    parser = _Parser(prog="mixbook", description=about)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (summary, module_name) in {**added, **_COMMANDS}.items():
        command = commands.add_parser(name, help=t.say(summary), description=t.say(summary))
        command.add_argument("--lang", help=language_help)
        # Only the chosen command is imported, which keeps start-up short.
        if name in arguments[:1]:
            module = import_module(module_name)
            module.configure(command, t)
            command.set_defaults(run=module.run)
    return parser


def _drop_output() -> None:
    """Keeps Python from reporting the same fault again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\xa0" else " " for letter in text)


def _complain(text: str) -> None:
    print(f"mixbook: {_one_line(text)}", file=sys.stderr)
