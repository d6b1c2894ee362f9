"""The box as the surface of an exercise. docs/exercises.md lists the keys of `display`."""

from htpy import Node

from mixbook.activities.base import Action
from mixbook.activities.lesson.presenter import ExercisePresenter
from mixbook.activities.saves import read_part
from mixbook.book.exercises import Attempt
from mixbook.engine import Json
from mixbook.engine.schema import unstructure
from mixbook.games.mastermind import events as ev
from mixbook.games.mastermind.activities.drills import StancePresenter, TourPresenter
from mixbook.games.mastermind.activities.hand import Hand, Held
from mixbook.games.mastermind.codes import Code
from mixbook.games.mastermind.lessons.drills import Stance, Tour
from mixbook.games.mastermind.moves import Guess, Pull, SetCode, parse_move
from mixbook.games.mastermind.state import Phase, View
from mixbook.games.mastermind.ui import controls
from mixbook.games.mastermind.ui.box import answered_rows, box, frame, open_screen, with_aside
from mixbook.games.mastermind.ui.colours import colour_name
from mixbook.games.mastermind.ui.pairing import pairing, supposed
from mixbook.games.mastermind.ui.pegs import answer_meaning, answer_words, pegs, row_words
from mixbook.games.mastermind.ui.sheet import friends, sheet
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


class BoxPresenter(ExercisePresenter):
    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self.display = attempt.problem.display
        self.hand = Hand(self.view.settings.variant, self.display.get("hand", ()))
        self._handling = False

    @property
    def view(self) -> View:
        view: View = self.attempt.view
        return view

    def act(self, action: Action) -> str | None:
        move = self.hand.act(action)
        self._handling = move is None
        return move

    def clicks_for(self, move: str) -> list[str]:
        verb = move.partition(" ")[0]
        match parse_move(move):
            case SetCode(code) | Guess(code):
                return [*self._clicks_to_place(code), verb]
            case Pull(answer):
                return [f"red {answer.red}", f"white {answer.white}", verb]
        return [verb]

    def save(self) -> Json:
        return unstructure(self.hand.held)

    def restore(self, saved: Json) -> None:
        self.hand = Hand.restored(self.hand.variant, read_part(saved, Held))

    def word(self, name: str, value: object, t: Translator) -> object:
        """A tuple is pegs, named from the left."""
        if isinstance(value, tuple):
            return t.join(colour_name(colour, t) for colour in value)
        return value

    def announce(self, t: Translator) -> str:
        if self._handling:
            return self.hand.announce(t)
        rows = self.view.rows
        return row_words(len(rows), rows[-1], t) if self._placed_a_row else ""

    def draw(self, t: Translator, *, live: bool) -> Node:
        attempt, view = self.attempt, self.view
        if "plan" in self.display:
            plan = self.display["plan"](attempt.picked)
            return plan and sheet(friends(t), plan[0], plan[1], t)
        if "sheet" in self.display:
            totals = view.scores if attempt.over else ()
            first = view.settings.first_codemaker
            return sheet(friends(t), view.settings.rounds, first, t, view.finished, totals)
        if "idea" in self.display:
            return self._idea(self.display["idea"], t)
        if attempt.over and attempt.start.pending:
            return self._clue_explained(t)
        if attempt.over:
            return self._result(t)
        return self._at_work(t, live)

    @property
    def _placed_a_row(self) -> bool:
        return bool(self.attempt.happened(ev.Guessed))

    def _at_work(self, t: Translator, live: bool) -> Node:
        view, hand = self.view, self.hand
        if view.phase not in (Phase.SET, Phase.GUESS):
            return with_aside(
                box(view, t, pulled=hand.pulled, spare_rows=0), live and self._controls(t)
            )
        holes = hand.holes(t) if live else controls.partly_filled(hand.pegs, t)
        tray = live and hand.tray(t)
        if "either_role" in self.display:
            # The pegs wait outside the box, since where they belong is the question.
            drawn = box(view, t, tray=[h.div(".mm-tray")[holes], tray], spare_rows=2)
        else:
            drawn = box(view, t, editing=holes, tray=tray, spare_rows=2 * (not view.rows))
        return with_aside(drawn, live and self._controls(t))

    def _controls(self, t: Translator) -> Node:
        clear = kit.button(t("mastermind.do.clear", "Clear the box"), "swap")
        match self.view.phase:
            case Phase.SET if "either_role" in self.display:
                return kit.actions(controls.guess_button(t, ""), controls.code_button(t, ""))
            case Phase.SET:
                return kit.actions(controls.code_button(t))
            case Phase.GUESS:
                return kit.actions(controls.guess_button(t), "clear" in self.display and clear)
            case Phase.ANSWER:
                return [self.hand.indicators(t), kit.actions(controls.answer_button(t))]
            case Phase.REVEAL:
                return kit.actions(clear, controls.reveal_button(t, ""))
        return kit.actions(clear)

    def _clue_explained(self, t: Translator) -> Node:
        start, refusal = self.attempt.start, self.attempt.refusal
        drawn = pairing(start.secret, start.pending, t, number=len(start.rows) + 1)
        if refusal is None:
            return drawn
        diagnosis = refusal.values["diagnosis"]
        compared = t(
            "mastermind.lesson.compared",
            "You pulled {given}. The right clue is {right}.",
            given=answer_words(diagnosis.given, t),
            right=answer_words(diagnosis.right, t),
        )
        return [drawn, h.p(".lesson-picked")[compared]]

    def _result(self, t: Translator) -> Node:
        view, refusal = self.view, self.attempt.refusal
        if refusal and (clash := refusal.values.get("clash")):
            return [
                with_aside(box(view, t, flagged=[clash.row], spare_rows=0)),
                supposed(view.rows[-1].guess, view.rows[clash.row - 1].guess, clash.row, t),
            ]
        meaning = self._placed_a_row and answer_meaning(view.rows[-1].answer, t)
        return with_aside(box(view, t, spare_rows=2 * (not view.rows)), meaning)

    def _idea(self, idea: Code, t: Translator) -> Node:
        """A code that is only supposed. Once a row is picked, that row is tried against it."""
        rows, picked = self.view.rows, int(self.attempt.picked or 0)
        far_end = open_screen(pegs(idea, t), t, t("mastermind.lesson.idea", "Your idea"))
        return [
            with_aside(frame(len(idea), far_end, answered_rows(rows, t, [picked]), t)),
            picked > 0 and supposed(idea, rows[picked - 1].guess, picked, t),
        ]

    def _clicks_to_place(self, code: Code) -> list[str]:
        if not self.hand.code and self.hand.cursor == 0:
            return [f"peg {colour}" for colour in code]
        clicks = []
        for hole, colour in enumerate(self.hand.pegs):
            if hole >= len(code):
                clicks.append(f"hole {hole}")
            elif code[hole] != colour:
                clicks += [f"hole {hole}", f"peg {code[hole]}"]
        return clicks


def present(attempt: Attempt) -> ExercisePresenter:
    if isinstance(attempt.state, Tour):
        return TourPresenter(attempt)
    if isinstance(attempt.state, Stance):
        return StancePresenter(attempt)
    return BoxPresenter(attempt)
