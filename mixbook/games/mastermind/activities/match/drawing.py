"""Draws a match in progress."""

from typing import NamedTuple

from htpy import Node

from mixbook.engine import Result
from mixbook.games.mastermind.activities.hand import Hand
from mixbook.games.mastermind.activities.match.coach import Coach
from mixbook.games.mastermind.activities.match.review import Reviewer
from mixbook.games.mastermind.scoring import Diagnosis
from mixbook.games.mastermind.state import Phase, View
from mixbook.games.mastermind.ui import controls
from mixbook.games.mastermind.ui import match as look
from mixbook.games.mastermind.ui.box import box, with_aside
from mixbook.games.mastermind.ui.match import Cast
from mixbook.games.mastermind.ui.pairing import pairing
from mixbook.games.mastermind.ui.refusals import explain_mistake
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


class Pieces(NamedTuple):
    """What lies beside the box."""

    hand: Hand
    coach: Coach
    reviewer: Reviewer | None
    wrong_clue: Diagnosis | None


def draw(view: View, cast: Cast, result: Result | None, pieces: Pieces, t: Translator) -> Node:
    heading = look.round_heading(view, t)
    if view.revealed:
        review = pieces.reviewer.draw(t) if pieces.reviewer else None
        return [heading, h.div[_round_over(view, cast, result, t), review]]
    totals = " · ".join(f"{name} {n}" for name, n in zip(cast.names, view.scores, strict=True))
    just_cleared = bool(view.finished) and not view.rows and view.player != view.codemaker
    return [
        heading,
        h.div(data_key=view.round_number)[
            h.div[cast.apart and just_cleared and look.last_round(view, cast, t)],
            h.div(".mm-turn", data_reveal=True)[
                h.p(".mm-prompt")[look.prompt(view, cast, t)],
                with_aside(box(view, t)) if cast.waits(view) else _turn(view, cast, pieces, t),
            ],
            kit.disclosure(
                t("mastermind.match.totals", "Score: {totals}", totals=totals),
                look.score_sheet(view, cast, t),
            ),
        ],
    ]


def _turn(view: View, cast: Cast, pieces: Pieces, t: Translator) -> Node:
    hand = pieces.hand
    match view.phase:
        case Phase.SET:
            draw_one = kit.button(t("mastermind.do.draw", "Pick one for me"), "draw", style="quiet")
            return with_aside(
                box(view, t, editing=hand.holes(t), tray=hand.tray(t), spare_rows=2),
                kit.actions(controls.code_button(t), draw_one),
            )
        case Phase.GUESS:
            flagged = pieces.coach.contradicted(hand.code)
            tray = [hand.tray(t), kit.actions(controls.guess_button(t))]
            return with_aside(
                box(view, t, editing=hand.holes(t), tray=tray, flagged=flagged),
                # A friend at another device could not see that the coach is helping.
                not cast.apart and pieces.coach.draw(hand.code, t),
            )
        case Phase.ANSWER:
            answering = with_aside(
                box(view, t, pulled=hand.pulled, spare_rows=0),
                hand.indicators(t),
                kit.actions(controls.answer_button(t)),
            )
            return [answering, h.div[_wrong_clue(view, pieces.wrong_clue, t)]]
    return with_aside(box(view, t, spare_rows=0), kit.actions(controls.reveal_button(t)))


def _wrong_clue(view: View, diagnosis: Diagnosis | None, t: Translator) -> Node:
    if not (diagnosis and view.secret and view.pending):
        return None
    mistake = diagnosis.mistake
    return h.div(".mm-caught", data_key=str(diagnosis.given), data_reveal=True)[
        kit.notice("bad", h.p[explain_mistake(mistake, t)], kit.rule_link(mistake.rule, t)),
        pairing(view.secret, view.pending, t, number=len(view.rows) + 1),
    ]


def _round_over(view: View, cast: Cast, result: Result | None, t: Translator) -> Node:
    won = result is not None and result.winner not in (None, cast.computer)
    if cast.apart:
        won = won and result is not None and result.winner == view.player
    swaps = not result and not (cast.apart and cast.waits(view))
    numbers = range(1 if result else len(view.finished), len(view.finished) + 1)
    reviews = [
        kit.button(
            t("mastermind.match.review", "Review round {number}", number=number),
            f"review {number}",
            focus=True,
        )
        for number in numbers
    ]
    return [
        h.div(".mm-ending", data_reveal=True)[
            kit.notice(
                "good" if won else "info",
                h.p[look.prompt(view, cast, t)],
                result is not None and h.p(".lesson-complete")[look.result_words(result, cast, t)],
            )
        ],
        with_aside(
            box(view, t, spare_rows=0),
            look.score_sheet(view, cast, t),
            kit.actions(swaps and controls.swap_button(t), reviews),
        ),
    ]
