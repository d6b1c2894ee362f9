"""What a match tells its players. Against the computer it says "you"; else it uses names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from htpy import Node

from mixbook.engine import Result
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.state import Phase, Round, View
from mixbook.games.mastermind.ui.box import box, raised_screen
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.games.mastermind.ui.pegs import row_words
from mixbook.games.mastermind.ui.rounds import round_outcome
from mixbook.games.mastermind.ui.sheet import sheet
from mixbook.i18n import Message, Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.kept import kept

_ELSEWHERE = {
    Phase.SET: Message("mastermind.match.sets", "{name} is setting a code."),
    Phase.GUESS: Message("mastermind.match.guesses", "{name} is placing a row."),
    Phase.ANSWER: Message("mastermind.match.answers", "{name} is giving the clue."),
    Phase.REVEAL: Message("mastermind.match.reveals", "{name} is about to show the code."),
}


class Cast(NamedTuple):
    """`computer` is the seat that the computer has, if any. `apart` is `Match.apart`."""

    names: Sequence[str]
    computer: int | None
    apart: bool = False

    def waits(self, view: View) -> bool:
        """Whether the move is for somebody who is not at this screen."""
        return view.to_move != view.player if self.apart else view.to_move == self.computer


def round_heading(view: View, t: Translator) -> Node:
    number, total = view.round_number, view.settings.rounds
    return h.h3[
        t("mastermind.match.round", "Round {number} of {total}", number=number, total=total)
    ]


def prompt(view: View, cast: Cast, t: Translator) -> str:
    """What is to be done next or, after the reveal, what came of the round."""
    if view.revealed or view.to_move is None:
        return f"{round_outcome(view.finished[-1], t)} {_points(view, cast, t)}"
    if view.to_move == cast.computer:
        return t("mastermind.match.thinking", "The computer is thinking…")
    if cast.waits(view):
        return t.say(_ELSEWHERE[view.phase], name=cast.names[view.to_move])
    task = {
        Phase.SET: t("mastermind.match.set", "You are the codemaker. Set your secret code."),
        Phase.GUESS: t("mastermind.match.guess", "You are the codebreaker. Place a row."),
        Phase.ANSWER: t("mastermind.match.answer", "You are the codemaker. Give the clue."),
        Phase.REVEAL: t("mastermind.match.reveal", "The round is over. Show your code."),
    }[view.phase]
    if cast.computer is not None or cast.apart:
        return task
    return t("mastermind.match.named", "{name}: {task}", name=cast.names[view.to_move], task=task)


def last_round(view: View, cast: Cast, t: Translator) -> Node:
    """For a player whose friend has cleared the box at another device."""
    done = view.finished[-1]
    before = replace(view, phase=Phase.SWAP, secret=done.code, rows=done.rows, pending=None)
    summary = t(
        "mastermind.match.last-round",
        "Last round: {outcome} {points}",
        outcome=round_outcome(done, t),
        points=_points(view, cast, t),
    )
    return kit.disclosure(summary, box(before, t, spare_rows=0))


def _points(view: View, cast: Cast, t: Translator) -> str:
    points, codemaker = view.finished[-1].points, view.finished[-1].codemaker
    if cast.computer is None:
        return t.plural(
            "mastermind.match.points",
            "{name} scores {n} point.",
            "{name} scores {n} points.",
            points,
            name=cast.names[codemaker],
        )
    if cast.computer == codemaker:
        return t.plural(
            "mastermind.match.points-computer",
            "The computer scores {n} point.",
            "The computer scores {n} points.",
            points,
        )
    return t.plural(
        "mastermind.match.points-you", "You score {n} point.", "You score {n} points.", points
    )


def result_words(result: Result, cast: Cast, t: Translator) -> str:
    score = {"high": max(result.scores), "low": min(result.scores)}
    if result.winner is None:
        return t("mastermind.match.draw", "The match is a draw, {high} to {low}.", **score)
    if cast.computer is None:
        name = cast.names[result.winner]
        return t("mastermind.match.wins", "{name} wins, {high} to {low}!", name=name, **score)
    if cast.computer == result.winner:
        return t("mastermind.match.computer-wins", "The computer wins, {high} to {low}.", **score)
    return t("mastermind.match.you-win", "You win, {high} to {low}!", **score)


def news(view: View, cast: Cast, result: Result | None, t: Translator) -> str:
    """The latest row and what follows, for a screen reader."""
    if view.pending:
        pegs = code_names(view.pending, t)
        latest = t("mastermind.match.guessed", "The guess: {pegs}.", pegs=pegs)
    else:
        latest = row_words(len(view.rows), view.rows[-1], t) if view.rows else ""
    ending = result_words(result, cast, t) if result else ""
    return " ".join(filter(None, (latest, prompt(view, cast, t), ending)))


def closed_box(view: View, t: Translator) -> Node:
    pegs = view.settings.pegs
    return h.div(".mm-box", data_holes=pegs)[h.div(".mm-case")[raised_screen(pegs, t)]]


def score_sheet(view: View, cast: Cast, t: Translator) -> Node:
    return _score_sheet(tuple(cast.names), view.settings, view.finished, view.scores, t)


@kept(1000)
def _score_sheet(
    names: tuple[str, ...],
    settings: Settings,
    finished: tuple[Round, ...],
    scores: tuple[int, ...],
    t: Translator,
) -> Node:
    return [
        sheet(names, settings.rounds, settings.first_codemaker, t, finished, scores),
        kit.rule_link("mastermind.house.scoring", t),
    ]
