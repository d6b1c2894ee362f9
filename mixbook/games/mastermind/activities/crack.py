"""The first thing that a newcomer meets: one code to crack, with nothing to set up."""

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.saves import read_save, write_save
from mixbook.book.outline import Block
from mixbook.engine import Chance, Json, Play, RuleViolation, record
from mixbook.games.mastermind.activities.hand import Hand, Held
from mixbook.games.mastermind.codes import Code
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.moves import DrawCode, Move, SetCode
from mixbook.games.mastermind.state import State, View
from mixbook.games.mastermind.ui import controls
from mixbook.games.mastermind.ui.box import box, with_aside
from mixbook.games.mastermind.ui.pegs import answer_meaning, row_words
from mixbook.games.mastermind.ui.rounds import round_outcome, sample_round
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import page_href


class Crack(Activity):
    save_key = "mastermind.crack"

    def __init__(
        self, chance: Chance | None = None, game: Mastermind | None = None, code: Code | None = None
    ) -> None:
        self._chance, self._game, self._code = chance, game or Mastermind(), code
        self.play = self._new_code()
        self.hand = Hand(self._game.variant)
        self._last_verb = "again"

    @property
    def view(self) -> View:
        return self.play.view(None)

    @property
    def moment(self) -> str:
        return str(self.play.settled)

    def title(self, t: Translator) -> str:
        return t("mastermind.crack.title", "Crack a code")

    def act(self, action: Action) -> None:
        if action.verb == "again":
            self.play = self._new_code()
        elif move := self.hand.act(action):
            self.make(move)
        self._last_verb = action.verb

    def make(self, move: str) -> None:
        if self.view.revealed:
            raise RuleViolation("mastermind.end.reveal", "mastermind.code-shown")
        self.play.move(move)
        self.hand = Hand(self._game.variant)

    def draw(self, t: Translator) -> Node:
        view = self.view
        if view.revealed:
            return h.div(data_key="ending", data_reveal=True)[
                with_aside(box(view, t), self._ending(t))
            ]
        tray = [self.hand.tray(t), kit.actions(controls.guess_button(t))]
        return h.div(data_key="round", data_reveal=True)[
            h.p[self._task(t)],
            with_aside(
                box(view, t, editing=self.hand.holes(t), tray=tray, spare_rows=2),
                h.div(data_key=str(len(view.rows)), data_reveal=True)[self._guidance(t)],
            ),
        ]

    def announce(self, t: Translator) -> str:
        view = self.view
        if self._last_verb == "again":
            return self._task(t)
        if self._last_verb != "guess":
            return self.hand.announce(t)
        outcome = round_outcome(view.finished[-1], t) if view.revealed else ""
        return f"{row_words(len(view.rows), view.rows[-1], t)} {outcome}".strip()

    def still(self, t: Translator) -> Node:
        view = sample_round()
        return [
            h.p[self._task(t)],
            with_aside(
                box(view, t, flagged=[1], spare_rows=0),
                h.p[t("mastermind.crack.sample", "Here is one round. The first clue says:")],
                answer_meaning(view.rows[0].answer, t),
            ),
        ]

    def save(self) -> Json:
        return {**write_save(self.hand.held), "record": record.to_json(self.play)}

    def restore(self, saved: Json) -> None:
        hand = Hand.restored(self._game.variant, read_save(saved, Held))
        games = {self._game.name: lambda _: self._game}
        self.play, self.hand = record.from_json(saved.get("record"), games, self._chance), hand

    def _new_code(self) -> Play[State, Move, View]:
        # The drawing does not depend on the code, so every new activity draws the same.
        play = Play(self._game, self._chance)
        play.move(SetCode(self._code) if self._code else DrawCode())
        return play

    def _task(self, t: Translator) -> str:
        if self._game.variant.code_repeats:
            return t(
                "mastermind.crack.task.repeats",
                "Behind the screen are {pegs} pegs, and a colour may repeat. Find their colours "
                "and their order.",
                pegs=self._game.variant.pegs,
            )
        return t(
            "mastermind.crack.task",
            "Behind the screen are {pegs} pegs, all of different colours. Find their colours and "
            "their order.",
            pegs=self._game.variant.pegs,
        )

    def _guidance(self, t: Translator) -> Node:
        rows = self.view.rows
        if not rows:
            return h.p(".remark")[
                t(
                    "mastermind.crack.how",
                    "Tap pegs in the tray to fill the row. Tap a peg in the row to take it out. "
                    "Any row is a good start.",
                )
            ]
        which = t("mastermind.crack.which", "It does not say which pegs. Guess again!")
        return [
            h.p(".caption")[t("mastermind.crack.clue", "The clue for row {row}", row=len(rows))],
            answer_meaning(rows[-1].answer, t),
            # Later, the rows need that room on a phone.
            len(rows) == 1 and h.p(".remark")[which],
        ]

    def _ending(self, t: Translator) -> Node:
        done = self.view.finished[-1]
        again = t("mastermind.crack.again", "Crack another")
        match = t("mastermind.crack.match", "Play a match")
        return [
            kit.notice("good" if done.cracked else "info", h.p[round_outcome(done, t)]),
            kit.actions(
                kit.button(again, "again", style="primary", focus=True),
                h.a(
                    ".btn",
                    href=page_href("mastermind-match", t, Block("play", "mastermind.match").anchor),
                )[match],
            ),
        ]
