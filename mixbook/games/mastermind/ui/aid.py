"""The Mastermind player aid. The game is small enough for its rules to stand in full."""

from htpy import Node

from mixbook.book.rules import rule
from mixbook.games.mastermind.lessons.clues import EXAMPLE_CODE, EXAMPLE_GUESS
from mixbook.games.mastermind.ui.pairing import pairing
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.aids import Aid, box, line

_SHEET_ROUNDS = 6


def aid(t: Translator) -> Aid:
    steps = {
        t(
            "aid.mastermind.setup", "1. Agree"
        ): "setup.even-rounds setup.first-codemaker house.colours house.rows",
        t("aid.mastermind.code", "2. Set the code"): "code.four-pegs code.no-repeats code.hidden",
        t(
            "aid.mastermind.guess", "3. Guess"
        ): "guess.goal guess.row guess.rows-stay reading.guess-repeats",
        t(
            "aid.mastermind.clue", "4. Give the clue"
        ): "feedback.red feedback.white reading.match-once house.wrong-answer",
        t(
            "aid.mastermind.score", "5. Score and swap"
        ): "end.cracked end.reveal house.scoring house.full-rows end.swap-roles house.winner",
    }
    boxes = [
        _rules(heading, [f"mastermind.{name}" for name in ids.split()], t)
        for heading, ids in steps.items()
    ]
    example = box(
        t("aid.mastermind.example", "An example of ours"),
        "mastermind.feedback.example",
        t,
        pairing(EXAMPLE_CODE, EXAMPLE_GUESS, t),
    )
    title = t("aid.mastermind.title", "Mastermind at a glance")
    return Aid(title, [boxes[:-1], example, boxes[-1], _score_sheet(t)])


def _rules(heading: str, rule_ids: list[str], t: Translator) -> Node:
    return box(
        heading, rule_ids[0], t, h.ul[[line(name, rule(name).text(t), t) for name in rule_ids]]
    )


def _score_sheet(t: Translator) -> Node:
    """To fill in with a pencil, so it is on paper only."""
    rounds = [h.th(scope="col")[number] for number in range(1, _SHEET_ROUNDS + 1)]
    name, total = t("aid.mastermind.name", "Name"), t("aid.mastermind.total", "Total")
    return h.table(".aid-score.print-only")[
        h.tr[h.th(scope="col")[name], rounds, h.th(scope="col")[total]],
        [h.tr[[h.td] * (_SHEET_ROUNDS + 2)]] * 2,
    ]
