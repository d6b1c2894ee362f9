"""Puts together the rows that the shell has cut at their spaces, as in `1122 1 red 1234 2 0`."""

import contextlib
from collections.abc import Sequence
from typing import NamedTuple

from mixbook.engine import BadInput, Refusal
from mixbook.games.mastermind.codes import Code
from mixbook.games.mastermind.referee import MOST_ROWS, in_row
from mixbook.games.mastermind.scoring import Row
from mixbook.games.mastermind.ui.typed_rows import RowReader

_MOST_WORDS_IN_A_ROW = 32


class Reading(NamedTuple):
    rows: tuple[Row, ...]
    last_start: int


def read_rows(arguments: Sequence[str], reader: RowReader, secret: Code | None) -> tuple[Row, ...]:
    """The one way to cut the words into rows. A board with all its clues comes first."""
    words = [line for argument in arguments for line in argument.splitlines() if line.strip()]
    for known in dict.fromkeys([None, secret]):
        readings = _readings(words, reader, known)
        match readings.get(len(words)):
            case [only]:
                return only.rows
            case [_, _]:
                raise BadInput("mastermind.rows-run-together")
    start = max(readings)
    rows, last_start = readings[start][0]
    end = next(
        (n for n in range(start + 1, len(words)) if _starts_a_row(words[n], reader)), len(words)
    )
    if rows and reader.pegs_in(" ".join(words[start:end])) < reader.variant.pegs - 1:
        rows, start = rows[:-1], last_start  # no new row, but the unreadable end of the last
    with in_row(len(rows) + 1):
        reader.row(" ".join(words[start:end]), secret)
    raise BadInput("mastermind.rows-run-together")


def _readings(
    words: Sequence[str], reader: RowReader, secret: Code | None
) -> dict[int, list[Reading]]:
    """Up to two different readings of the first so many words."""
    readings = {0: [Reading((), 0)]}
    for start in (start for start in range(len(words)) if start in readings):
        if len(readings[start][0].rows) > MOST_ROWS:
            raise BadInput("mastermind.too-many-rows", limit=MOST_ROWS)
        for end in range(start + 1, min(start + _MOST_WORDS_IN_A_ROW, len(words)) + 1):
            with contextlib.suppress(Refusal):
                row = reader.row(" ".join(words[start:end]), secret)
                longer = [Reading((*earlier.rows, row), start) for earlier in readings[start]]
                different = {one.rows: one for one in (*readings.get(end, ()), *longer)}
                readings[end] = list(different.values())[:2]
    return readings


def _starts_a_row(word: str, reader: RowReader) -> bool:
    return reader.pegs_in(word) >= reader.variant.pegs
