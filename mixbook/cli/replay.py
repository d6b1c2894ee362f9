"""`mixbook replay`: checks a game record, move by move, and prints the game."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from mixbook.engine import Json
from mixbook.engine.jsonfile import MAX_BYTES
from mixbook.engine.record import AnyPlay, loads
from mixbook.games.known import KNOWN_GAMES
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render.game_screen import player_name


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    file_help = t("cli.replay.file", "a saved game")
    seat_help = t(
        "cli.replay.player", "show this player’s secrets too; without it you are an onlooker"
    )
    parser.add_argument("file", type=Path, metavar="FILE", help=file_help)
    parser.add_argument("--player", type=int, choices=(1, 2), help=seat_help)
    parser.add_argument(
        "--json", action="store_true", help=t("cli.replay.json", "print only the result, as JSON")
    )


def run(args: argparse.Namespace, t: Translator) -> int:
    with args.file.open("rb") as file:
        # One byte past the limit is enough to refuse a file of any size.
        play = loads(file.read(MAX_BYTES + 1), KNOWN_GAMES)
    if args.json:
        print(json.dumps(_as_json(play)))
        return 0
    viewer = args.player - 1 if args.player else None
    story = plugins()[play.game.name].tell
    for line in (*story(play, viewer, t), "", *_summary(play, t)):
        print(line)
    return 0


def _as_json(play: AnyPlay) -> dict[str, Json]:
    result = play.result
    return {
        "game": play.game.name,
        "moves": len(play.turns),
        "finished": result is not None,
        "scores": result.scores if result else None,
        "winner": result.winner if result else None,
    }


def _summary(play: AnyPlay, t: Translator) -> Iterator[str]:
    yield t.plural(
        "cli.replay.sound",
        "The record is sound: {n} move.",
        "The record is sound: {n} moves.",
        len(play.turns),
    )
    result = play.result
    if result is None:
        yield t("cli.replay.unfinished", "The game is not over yet.")
        return
    score = {"high": max(result.scores), "low": min(result.scores)}
    if result.winner is None:
        yield t("cli.replay.draw", "A draw, {high} to {low}.", **score)
    else:
        name = player_name(result.winner, t)
        yield t("cli.replay.wins", "{name} wins, {high} to {low}.", name=name, **score)
