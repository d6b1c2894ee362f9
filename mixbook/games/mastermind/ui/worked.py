"""Gives the clue when a question to the search holds a code and a guess."""

from collections.abc import Sequence
from itertools import groupby

from mixbook.book.search.position import Question, Worked
from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.codes import Code, parse_code
from mixbook.games.mastermind.scoring import Mark, mark_pegs, score
from mixbook.games.mastermind.ui.colours import COLOURS, RED, WHITE, colour_name
from mixbook.games.mastermind.ui.lexicon import LONGEST_TEXT, Kind, Lexicon, Word
from mixbook.games.mastermind.ui.pairing import pairing
from mixbook.games.mastermind.ui.pegs import answer_words
from mixbook.i18n import Translator

# Other boxes have pegs in the colours of our indicators.
_FOREIGN = {Kind.RED: -1, Kind.WHITE: -2}
_FOREIGN_NAMES = {-1: RED, -2: WHITE}
_HUES = ("blue", "green", "red", "white", "other-colour")
_LENGTHS = range(numbers.MIN_PEGS, numbers.MAX_PEGS + 1)


def work_out(question: Question, t: Translator) -> Worked | None:
    pegs = sum(map(str.isdigit, question.text)) + sum(one.means(_HUES) for one in question.tokens)
    # The lexicon opens every catalogue, so most questions are spared it.
    if pegs < numbers.MIN_PEGS or len(question.text) > LONGEST_TEXT:
        return None
    words = Lexicon().words(question.text)
    rows = _two_rows(words)
    if rows is None or not _is_about_pegs(question, words):
        return None
    sides = (idea for one in question.tokens for idea in one.ideas if idea in ("code", "guess"))
    (code, guess), notes = _with_stand_ins(rows[::-1] if next(sides, "") == "guess" else rows, t)
    answer = score(code, guess)
    rules = ["mastermind.feedback.red", "mastermind.feedback.white"]
    if answer.white > answer.red:
        rules.reverse()
    if answer.red == len(code):
        rules.insert(0, "mastermind.end.cracked")
    if any(peg.mark is Mark.SPARE for peg in mark_pegs(code, guess)):
        rules.insert(0, "mastermind.reading.match-once")
    if len(set(code)) < len(code):
        rules.append("mastermind.code.no-repeats")
    clue = t("mastermind.worked.clue", "The clue is {clue}.", clue=answer_words(answer, t))
    return Worked(" ".join([clue, *notes]), pairing(code, guess, t), rules)


def _is_about_pegs(question: Question, words: Sequence[Word]) -> bool:
    """Six digits may as well be dice, and eight may be two years."""
    if question.mentions("code", "guess", "clue", "peg", "mastermind"):
        return True
    if sum(word.kind is Kind.PEG for word in words) >= numbers.PEGS:
        return True
    rows = [_pegs(word) for word in words if word.kind is Kind.DIGITS]
    in_play = all(len(row) in _LENGTHS and max(row) <= numbers.COLOURS for row in rows)
    return bool(rows) and in_play and question.only_about()


def _pegs(word: Word) -> Code:
    if word.kind is Kind.DIGITS:
        return parse_code(word.text)
    if word.kind in (Kind.PEG, Kind.BLACK):
        return (word.value,)
    return (_FOREIGN[word.kind],) if word.kind in _FOREIGN else ()


def _two_rows(words: Sequence[Word]) -> tuple[Code, ...] | None:
    runs = (sum(run, ()) for _, run in groupby(map(_pegs, words), bool))
    rows = [run for run in runs if len(run) >= numbers.MIN_PEGS]
    if len(rows) == 1:
        half = len(rows[0]) // 2
        rows = [rows[0][:half], rows[0][half:]]
    match rows:
        case [first, second] if len(first) == len(second) in _LENGTHS:
            return first, second
    return None


def _with_stand_ins(rows: Sequence[Code], t: Translator) -> tuple[list[Code], list[str]]:
    used = {colour for row in rows for colour in row}
    spare = (colour for colour in range(len(COLOURS), 0, -1) if colour not in used)
    stand_ins = {colour: next(spare) for colour in _FOREIGN_NAMES if colour in used}
    notes = [
        t(
            "mastermind.worked.stand-in",
            "In the picture, {ours} stands in for your {yours}.",
            ours=colour_name(ours, t),
            yours=t.say(_FOREIGN_NAMES[yours]),
        )
        for yours, ours in stand_ins.items()
    ]
    return [tuple(stand_ins.get(colour, colour) for colour in row) for row in rows], notes
