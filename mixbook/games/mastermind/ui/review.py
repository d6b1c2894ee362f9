"""The review of a round: a chart that parts the codebreaker's skill from luck."""

from typing import TYPE_CHECKING

from htpy import Node

from mixbook.games.mastermind.ui.pegs import answer_words, chip, pegs
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

if TYPE_CHECKING:
    from mixbook.games.mastermind.review import Grade, Review

_DIGITS = 2


def chart(review: "Review", t: Translator) -> Node:
    reach = max(1.0, *(max(grade.cost, abs(grade.luck)) for grade in review.grades))
    key = t(
        "mastermind.review.key",
        "Everything is counted in rows. Choice compares a guess with the best one, "
        "and luck compares its clue with an average one.",
    )
    return [
        _account(review, t),
        h.p(".remark")[key, " ", _certainty(review, t)],
        h.ol(".mm-review")[
            [_graded(number, grade, reach, t) for number, grade in enumerate(review.grades, 1)]
        ],
    ]


def summary(review: "Review", t: Translator) -> str:
    return " ".join(f"{label}: {value}." for label, value in _entries(review, t))


def _entries(review: "Review", t: Translator) -> list[tuple[str, str]]:
    """They add up: par, choices and luck make the rows used and those still to be expected."""
    total = review.par + review.cost - review.luck
    if review.exact:
        par = t("mastermind.review.par", "Perfect play, on average")
    else:
        par = t("mastermind.review.par-estimate", "Best play, estimated")
    if review.grades[-1].row.cracked:
        result = t("mastermind.review.used", "Rows used"), t.number(len(review.grades))
    else:
        result = t("mastermind.review.needed", "Rows it would take"), t.number(total, _DIGITS)
    return [
        (par, t.number(review.par, _DIGITS)),
        (_choice(t), _lost_or_saved(review.cost, t)),
        (_luck(review.luck, t), _lost_or_saved(-review.luck, t)),
        result,
    ]


def _account(review: "Review", t: Translator) -> Node:
    return h.dl(".mm-account")[[h.div[h.dt[k], h.dd[v]] for k, v in _entries(review, t)]]


def _certainty(review: "Review", t: Translator) -> Node:
    if review.exact:
        return t("mastermind.review.exact", "The figures are exact.")
    return h.b[
        t(
            "mastermind.review.estimate",
            "This game is too large to solve while you wait, so the figures are estimates.",
        )
    ]


def _graded(number: int, grade: "Grade", reach: float, t: Translator) -> Node:
    guess, answer = grade.row
    left = t(
        "mastermind.review.codes",
        "Codes left: {before} → {after}",
        before=t.number(grade.codes_before),
        after=t.number(grade.codes_after),
    )
    clashes = t.plural(
        "mastermind.review.contradicts",
        "It contradicts row {rows}.",
        "It contradicts rows {rows}.",
        len(grade.contradicts),
        rows=t.join(clash.row for clash in grade.contradicts),
    )
    better = [t("mastermind.review.better", "Better:"), " ", pegs(grade.best, t, small=True)]
    return h.li[
        h.div[
            h.p(".mm-graded")[
                h.b[number],
                pegs(guess, t, small=True),
                chip("red", answer.red),
                chip("white", answer.white),
                kit.unseen(answer_words(answer, t)),
            ],
            h.p(".caption")[left],
        ],
        h.div[
            _bar(_choice(t), grade.cost, reach, t),
            _bar(_luck(grade.luck, t), -grade.luck, reach, t),
        ],
        round(grade.cost, _DIGITS) > 0
        and h.p(".remark")[bool(grade.contradicts) and [clashes, " "], better],
    ]


def _bar(label: str, guesses: float, reach: float, t: Translator) -> Node:
    width = 50 * abs(guesses) / reach
    start = 50 - width if guesses < 0 else 50
    return h.p(class_=["mm-bar", {"lost": guesses > 0}])[
        h.span[label],
        h.svg(viewBox="0 0 100 10", preserveAspectRatio="none", aria_hidden="true")[
            h.rect(x=f"{start:.1f}", y=1, width=f"{width:.1f}", height=8), h.path(d="M50 0v10")
        ],
        h.b[_lost_or_saved(guesses, t)],
    ]


def _choice(t: Translator) -> str:
    return t("mastermind.review.choice", "Choice")


def _luck(saved: float, t: Translator) -> str:
    if round(saved, _DIGITS) > 0:
        return t("mastermind.review.good-luck", "Good luck")
    if round(saved, _DIGITS) < 0:
        return t("mastermind.review.bad-luck", "Bad luck")
    return t("mastermind.review.luck", "Luck")


def _lost_or_saved(guesses: float, t: Translator) -> str:
    rounded = round(guesses, _DIGITS)
    rows = t.number(abs(rounded), _DIGITS)
    if rounded > 0:
        return t("mastermind.review.lost", "{rows} lost", rows=rows)
    return t("mastermind.review.saved", "{rows} saved", rows=rows) if rounded else t.number(0)
