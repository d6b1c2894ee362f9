"""A match in progress: the pegs in hand, the coach, the review and the computer's pace."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from htpy import Node

from mixbook.activities.base import Action
from mixbook.activities.game import HandOver, MatchPresenter
from mixbook.activities.saves import read_part
from mixbook.engine import Json, Match, RuleViolation
from mixbook.engine.schema import unstructure
from mixbook.games.mastermind.activities.hand import Hand, Held
from mixbook.games.mastermind.activities.match import coach, drawing
from mixbook.games.mastermind.activities.match.coach import Asked, Coach
from mixbook.games.mastermind.activities.match.review import Reviewer
from mixbook.games.mastermind.codes import parse_code
from mixbook.games.mastermind.moves import Move
from mixbook.games.mastermind.scoring import Answer, Diagnosis, diagnose
from mixbook.games.mastermind.state import Phase, State, View
from mixbook.games.mastermind.ui import match as look
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.games.mastermind.ui.refusals import explain_mistake
from mixbook.i18n import Translator
from mixbook.render.game_screen import hand_over_screen

_TICKS_BEFORE_A_GUESS = 2


@dataclass
class _Screen(Held):
    coach: Asked = field(default_factory=Asked)
    review: int | None = None
    wrong_clue: Answer | None = None


class MastermindPresenter(MatchPresenter[State, Move, View]):
    reviewer: Reviewer | None
    _wrong_clue: Answer | None

    def __init__(self, match: Match[State, Move, View]) -> None:
        super().__init__(match)
        self.variant = self.view.settings.variant
        self._last_verb = "here"
        self._clear()

    @property
    def view(self) -> View:
        return self.sight.view

    @property
    def wrong_clue(self) -> Diagnosis | None:
        view = self.view
        if not (self._wrong_clue and view.secret and view.pending):
            return None
        return diagnose(view.secret, view.pending, self._wrong_clue)

    @property
    def computers_turn(self) -> bool:
        """The reader always starts the next round, and so has time to look at this one."""
        return self.match.bot_to_move and not self.view.revealed

    @property
    def busy(self) -> bool:
        return self.computers_turn or bool(self.reviewer and not self.reviewer.review)

    def begin(self) -> None:
        # Its guesses come slowly only for a reader who has nothing to do but watch.
        def at_once() -> Move | None:
            watched = self.view.phase is Phase.GUESS and not self.view.settings.by_hand[0]
            return self.match.bots_choice() if self.computers_turn and not watched else None

        revision = self.match.revision
        self.match.run(at_once)
        if self.match.revision != revision:
            self._clear()

    def catch_up(self) -> None:
        self._moved()

    def act(self, action: Action) -> None:
        self._last_verb = action.verb
        match action.verb:
            case "here":
                self.match.hand_over()
            case "review":
                self._review(int(action.argument))
            case "stop":
                self.reviewer = None
            case "take":
                self.hand = Hand(self.variant, parse_code(action.argument))
                self.coach.asked.checked = False
            case verb if verb in coach.VERBS:
                self.coach.act(action, self.hand.code)
            case "swap" if self.match.bot_to_move:
                self._computer_moves()
            case _:
                self.coach.asked.checked = False
                if move := self.hand.act(action):
                    self._try(move)

    def tick(self) -> None:
        if self.reviewer:
            self.reviewer.tick()
            self._last_verb = "review"
        elif self._pause:
            self._pause -= 1
            self._last_verb = "wait"
        else:
            self._computer_moves()

    def draw(self, t: Translator, names: Sequence[str]) -> Node:
        pieces = drawing.Pieces(self.hand, self.coach, self.reviewer, self.wrong_clue)
        return drawing.draw(self.view, self._cast(names), self.match.play.result, pieces, t)

    def draw_hand_over(self, t: Translator, names: Sequence[str], hand_over: HandOver) -> Node:
        picture = look.closed_box(self.view, t)
        return [look.round_heading(self.view, t), hand_over_screen(hand_over, picture)]

    def announce(self, t: Translator, names: Sequence[str]) -> str:
        match self._last_verb:
            case verb if verb in coach.VERBS:
                return self.coach.announce(verb, self.hand.code, t)
            case "review" if self.reviewer:
                return self.reviewer.announce(t)
            case "answer" if self.wrong_clue:
                return explain_mistake(self.wrong_clue.mistake, t)
            case "take":
                return code_names(self.hand.code, t)
            case "move" | "here":
                return look.news(self.view, self._cast(names), self.match.play.result, t)
            case "wait" | "stop":
                return ""
        return self.hand.announce(t)

    def save(self) -> dict[str, Json]:
        review = self.reviewer.number if self.reviewer else None
        hand, coach = self.hand, self.coach.asked
        screen = _Screen(hand.pegs, hand.pulled, hand.cursor, coach, review, self._wrong_clue)
        saved: dict[str, Json] = unstructure(screen)
        return saved

    def restore(self, saved: Json) -> None:
        screen = read_part(saved, _Screen)
        self.hand = Hand.restored(self.variant, screen)
        self.coach.asked, self._wrong_clue = screen.coach, screen.wrong_clue
        self.coach.asked.checked &= self.hand.full
        if screen.review in range(1, len(self.view.finished) + 1):
            self._review(screen.review or 0)

    def _cast(self, names: Sequence[str]) -> look.Cast:
        return look.Cast(names, 1 if len(self.match.people) == 1 else None, self.match.apart)

    def _review(self, number: int) -> None:
        self.reviewer = Reviewer(self.variant, number, self.view.finished[number - 1])

    def _try(self, move: str) -> None:
        try:
            self.submit(move)
        except RuleViolation as refusal:
            if "diagnosis" not in refusal.values:
                raise
            self._wrong_clue = self.hand.pulled
        else:
            self._moved()

    def _computer_moves(self) -> None:
        super().tick()
        self._moved()

    def _moved(self) -> None:
        self._last_verb = "move"
        self._clear()
        self.begin()

    def _clear(self) -> None:
        self.hand = Hand(self.variant)
        self.coach = Coach(self.variant, self.view.rows)
        self.reviewer = None
        self._wrong_clue = None
        self._pause = _TICKS_BEFORE_A_GUESS
