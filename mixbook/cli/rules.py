"""`mixbook rules`: prints rules."""

import argparse
import json
import shutil
import textwrap
from collections.abc import Iterable

from mixbook.book.exercises import exercises_for
from mixbook.book.originals import lines_of
from mixbook.book.rules import Rule, rule
from mixbook.cli import extras
from mixbook.engine import Json
from mixbook.i18n import Translator
from mixbook.render.links import rule_href
from mixbook.render.phases import rules_in_order
from mixbook.render.rules import source_line

_WIDEST = 100


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    ids = t("cli.rules.ids", "rule ids; without any, all rules")
    parser.add_argument("ids", nargs="*", metavar="ID", help=ids)
    add_json_option(parser, t)
    extras.add_options(parser, t)


def run(args: argparse.Namespace, t: Translator) -> int:
    rules = [rule(rule_id) for rule_id in args.ids] or rules_in_order()
    if args.json:
        print_json([rule_json(one, t) for one in rules])
    else:
        print("\n\n".join(rule_text(one, t) for one in rules))
    return 0


def add_json_option(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument("--json", action="store_true", help=t("cli.rules.json", "print JSON"))


def print_json(objects: list[Json]) -> None:
    print(json.dumps(objects, indent=1))


def rule_json(one: Rule, t: Translator) -> dict[str, Json]:
    return {
        "id": one.id,
        "game": one.game,
        "kind": one.kind,
        "lines": [list(span) for span in one.lines],
        "title": one.title(t),
        "text": one.text(t),
        "page": f"/{rule_href(one.id, t)}",
        "exercises": [exercise.id for exercise in exercises_for(one.id)],
        "type": "rule",
        "phase": one.phase,
        "about": one.about,
        "related": list(one.related),
        "silent": one.part("silent", t) or None,
        "departure": one.part("departure", t) or None,
        **({"passage": passage} if (passage := _passage(one)) else {}),
    }


def rule_text(one: Rule, t: Translator) -> str:
    remarks = (
        (t("rule.later", "Later change, 2013") + ":", one.part("change", t)),
        (t("rule.silent", "Not in the original:"), one.part("silent", t)),
        (t("rule.departure", "We depart from the original") + ":", one.part("departure", t)),
    )
    lines = [one.text(t), *(f"{label} {remark}" for label, remark in remarks if remark)]
    quoted = (f"{number:>3} | {line}" for number, line in _passage(one).items())
    return block(f"{one.title(t)} [{one.id}]", [*lines, f"({source_line(one, t)})", *quoted])


def _passage(one: Rule) -> dict[str, str]:
    """The cited lines by their numbers, if the host has the original."""
    original = lines_of(one.game)
    cited = sorted({n for first, last in one.lines for n in range(first, last + 1)})
    return {str(number): original[number] for number in cited if number in original}


def block(heading: str, texts: Iterable[str]) -> str:
    """A heading with indented paragraphs, wrapped if they go to a terminal."""
    width = min(shutil.get_terminal_size((0, 0)).columns, _WIDEST) or None
    paragraphs = [line for text in texts for line in text.splitlines()]
    wrapped = [textwrap.fill(line, max(width - 2, 20)) if width else line for line in paragraphs]
    return "\n".join([heading, *(textwrap.indent(line, "  ") for line in wrapped)])
