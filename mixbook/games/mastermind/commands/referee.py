"""`mixbook referee`: checks the rows of a real Mastermind board."""

import argparse
import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mixbook.engine import Json
from mixbook.games.mastermind.codes import Code, code_text
from mixbook.games.mastermind.commands.options import add_options, variant_of
from mixbook.games.mastermind.scoring import Answer, Row, diagnose, score
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.games.mastermind.ui.refusals import explain_mistake
from mixbook.games.mastermind.ui.typed_rows import RowReader
from mixbook.i18n import Translator

if TYPE_CHECKING:
    from mixbook.games.mastermind.referee import Verdict

_LISTED = 20


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    rows_help = t("cli.referee.rows", "a guess with its red and white indicator, such as 1122=1,0")
    secret_help = t("cli.referee.secret", "the secret code, to get the right answer for each row")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=rows_help)
    parser.add_argument("--secret", metavar="CODE", help=secret_help)
    add_options(parser, t)


def run(args: argparse.Namespace, t: Translator) -> int:
    from mixbook.games.mastermind.commands.referee_rows import read_rows
    from mixbook.games.mastermind.referee import check_board

    variant = variant_of(args)
    reader, secret = RowReader(variant), None
    if args.secret is not None:
        secret = reader.code(args.secret)
        variant.check_code(secret)
    rows = read_rows(args.rows, reader, secret)
    verdict = check_board(variant, rows, secret)
    if args.json:
        print(json.dumps(_as_json(verdict)))
        return 0
    lines = [*_codes_left(verdict, t)] if verdict.codes else []
    if secret:
        lines += _right_answers(secret, rows, t)
    print("\n".join(lines or _suspects(verdict, t)))
    return 0


def _as_json(verdict: "Verdict") -> dict[str, Json]:
    report = {
        "remaining": verdict.remaining,
        "suspect_rows": verdict.suspect_rows,
        "corrections": [suspect._asdict() for suspect in verdict.suspects],
        "codes": [code_text(code) for code in verdict.codes],
    }
    if verdict.right_answers is not None:
        report |= {"right_answers": verdict.right_answers, "wrong_rows": verdict.wrong_rows}
    return report


def _codes_left(verdict: "Verdict", t: Translator) -> Iterator[str]:
    count = verdict.remaining
    yield t.plural(
        "cli.referee.left", "{n} code fits the board.", "{n} codes fit the board.", count
    )
    for code in verdict.codes[:_LISTED]:
        yield f"  {code_text(code)}  {code_names(code, t)}"
    if count > _LISTED:
        yield t("cli.referee.more", "These are the first {n}; --json lists them all.", n=_LISTED)


def _suspects(verdict: "Verdict", t: Translator) -> Iterator[str]:
    if not verdict.suspects:
        yield t("cli.referee.several", "No code fits the board. At least two answers are wrong.")
        return
    yield t("cli.referee.none", "No code fits the board. Any one of these changes would mend it:")
    for row, answers in verdict.suspects:
        for answer in answers:
            yield "  " + _row_answer(row, answer, t)


def _right_answers(secret: Code, rows: Sequence[Row], t: Translator) -> Iterator[str]:
    yield t("cli.referee.right", "The right answers for the code {code}:", code=code_text(secret))
    for number, (guess, given) in enumerate(rows, 1):
        yield "  " + _row_answer(number, score(secret, guess), t)
        if diagnosis := diagnose(secret, guess, given):
            yield "    " + t(
                "cli.referee.wrong",
                "The board shows {red} red, {white} white. {mistake}",
                red=given.red,
                white=given.white,
                mistake=explain_mistake(diagnosis.mistake, t),
            )


def _row_answer(row: int, answer: Answer, t: Translator) -> str:
    red, white = answer
    return t(
        "cli.referee.answer", "Row {row}: {red} red, {white} white", row=row, red=red, white=white
    )
