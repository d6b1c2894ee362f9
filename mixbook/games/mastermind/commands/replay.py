"""A record in words, for `mixbook replay`."""

from collections.abc import Iterator

from mixbook.engine.record import AnyPlay
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.games.mastermind.ui.pegs import row_words
from mixbook.i18n import Translator
from mixbook.render.game_screen import player_name


def tell(play: AnyPlay, viewer: int | None, t: Translator) -> Iterator[str]:
    view = play.view(viewer)
    rounds = [(done.codemaker, done.code, done.rows, done.points) for done in view.finished]
    if not view.revealed:
        rounds.append((view.codemaker, view.secret, view.rows, None))
    for number, (codemaker, code, rows, points) in enumerate(rounds, 1):
        name = player_name(codemaker, t)
        yield t(
            "cli.replay.round", "Round {number}: {name} sets the code.", number=number, name=name
        )
        for row_number, row in enumerate(rows, 1):
            yield f"  {row_words(row_number, row, t)}"
        if code:
            yield "  " + t("cli.replay.code", "The code: {code}.", code=code_names(code, t))
        if points is not None:
            yield "  " + t.plural(
                "cli.replay.points",
                "{name} scores {n} point (our house rule).",
                "{name} scores {n} points (our house rule).",
                points,
                name=name,
            )
