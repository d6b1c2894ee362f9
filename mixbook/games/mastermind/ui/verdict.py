"""What the referee makes of a real board."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from htpy import Node

from mixbook.games.mastermind.codes import Code
from mixbook.games.mastermind.scoring import Answer, Row, diagnose, score
from mixbook.games.mastermind.ui.pairing import pairing
from mixbook.games.mastermind.ui.pegs import answer_words, chip, code_list, codes_fit
from mixbook.games.mastermind.ui.refusals import explain_mistake
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

if TYPE_CHECKING:
    from mixbook.games.mastermind.referee import Verdict


def headline(verdict: "Verdict", t: Translator) -> str:
    if verdict.wrong_rows:
        return t.plural(
            "mastermind.referee.wrong",
            "The clue in row {rows} is wrong.",
            "The clues in rows {rows} are wrong.",
            len(verdict.wrong_rows),
            rows=t.join(verdict.wrong_rows),
        )
    if verdict.right_answers is not None:
        right = t("mastermind.referee.right", "Every clue is right for this code.")
        return f"{right} {codes_fit(verdict.remaining, t)}"
    if verdict.codes:
        return codes_fit(verdict.remaining, t)
    if verdict.suspects:
        return t(
            "cli.referee.none", "No code fits the board. Any one of these changes would mend it:"
        )
    return t("cli.referee.several", "No code fits the board. At least two answers are wrong.")


def rows_in_doubt(verdict: "Verdict") -> Sequence[int]:
    return verdict.wrong_rows or verdict.suspect_rows


def findings(
    verdict: "Verdict",
    rows: Sequence[Row],
    secret: Code | None,
    page: int,
    t: Translator,
    *,
    live: bool = True,
) -> Node:
    """If it is `live`, each correction is a button that sends `mend ROW RED WHITE`."""
    sound = bool(verdict.codes) and not verdict.wrong_rows

    def mend(number: int, answer: Answer, *, short: bool = False) -> Node:
        label = t(
            "cli.referee.answer",
            "Row {row}: {red} red, {white} white",
            row=number,
            **answer._asdict(),
        )
        action = f"mend {number} {answer.red} {answer.white}"
        if not live:
            return h.span(".badge")[answer_words(answer, t) if short else label]
        chips = [chip("red", answer.red), chip("white", answer.white)]
        return kit.button(chips if short else label, action, label=label)

    if secret and verdict.wrong_rows:
        details: Node = [
            [
                _wrong_row(number, rows[number - 1], secret, t),
                kit.actions(mend(number, score(secret, rows[number - 1].guess))),
            ]
            for number in verdict.wrong_rows
        ]
    elif sound:
        details = code_list(verdict.codes, page, t)
    else:
        details = [
            h.fieldset(".choice")[
                h.legend[t("mastermind.referee.could-be", "Row {row} could be", row=row)],
                h.div[[mend(row, answer, short=True) for answer in answers]],
            ]
            for row, answers in verdict.suspects
        ]
    said = kit.notice("good" if sound else "bad", h.p[headline(verdict, t)])
    return [
        h.div(data_key=f"{rows}{secret}", data_reveal=live and not sound)[said],
        details,
        not sound and h.p[kit.rule_link("mastermind.house.wrong-answer", t)],
    ]


def _wrong_row(number: int, row: Row, secret: Code, t: Translator) -> Node:
    diagnosis = diagnose(secret, row.guess, row.answer)
    assert diagnosis
    shown = t(
        "mastermind.referee.shown",
        "Row {row} shows {given}, but should show {right}.",
        row=number,
        given=answer_words(diagnosis.given, t),
        right=answer_words(diagnosis.right, t),
    )
    return kit.disclosure(
        shown,
        h.p[explain_mistake(diagnosis.mistake, t)],
        pairing(secret, row.guess, t, number=number),
    )
