"""`mixbook search`: answers a question about the rules."""

import argparse

from mixbook.book import cards
from mixbook.book.rules import Rule
from mixbook.book.search import search
from mixbook.cli import extras
from mixbook.cli.rules import add_json_option, block, print_json, rule_json, rule_text
from mixbook.engine import Json
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render.explorer import found_card, in_short, left_out, none_fits, silence


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    question = t("cli.search.query", "a question in your own words, in any of the book’s languages")
    parser.add_argument("query", nargs="+", metavar="QUERY", help=question)
    playing = t("cli.search.playing", "the game at hand, whose rules then come first")
    parser.add_argument("--playing", choices=list(plugins()), default="", help=playing)
    add_json_option(parser, t)
    extras.add_options(parser, t, originals=False)


def run(args: argparse.Namespace, t: Translator) -> int:
    answer = search(" ".join(args.query), t.language, playing=args.playing)
    hits = answer.hits
    if args.json:
        print_json([rule_json(h, t) if isinstance(h, Rule) else _card_json(h, t) for h in hits])
        return 0
    if said := in_short(answer, t):
        print(said, end="\n\n")
    if hits and answer.unknown:
        print(left_out(answer.unknown, t), end="\n\n")
    if hits and isinstance(hits[0], Rule) and hits[0].kind != "original":
        print(silence(hits[0], t), end="\n\n")
    blocks = [rule_text(hit, t) if isinstance(hit, Rule) else _card_text(hit, t) for hit in hits]
    print("\n\n".join(blocks) or none_fits(t))
    return 0


def _card_json(card_id: str, t: Translator) -> dict[str, Json]:
    card = found_card(card_id, t)
    return {
        "id": cards.card_anchor(card_id),
        "game": cards.game_of(card_id),
        "kind": "house",
        "lines": [],
        "title": cards.name(card_id, t),
        "text": "\n".join(card.lines),
        "page": f"/{card.href}",
        "exercises": [],
        "type": "card",
    }


def _card_text(card_id: str, t: Translator) -> str:
    card = found_card(card_id, t)
    heading = f"{cards.name(card_id, t)} [{cards.card_anchor(card_id)}]"
    return block(heading, [*card.lines, f"({card.whose})"])
