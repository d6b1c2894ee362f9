"""The rules of a whole match."""

from collections.abc import Sequence
from dataclasses import replace

from mixbook.engine import Chance, Event, Json, Result, RuleViolation, Step
from mixbook.games.mastermind import events as ev
from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.codes import Code
from mixbook.games.mastermind.moves import (
    DrawCode,
    Guess,
    Move,
    Pull,
    Reveal,
    SetCode,
    SwapRoles,
    parse_move,
)
from mixbook.games.mastermind.scoring import Answer, Row, diagnose, score
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.state import Phase, Round, State, View

# The rule that says what must happen in each phase, cited when something else is tried.
_DUE = {
    Phase.SET: "mastermind.code.four-pegs",
    Phase.GUESS: "mastermind.guess.goal",
    Phase.ANSWER: "mastermind.feedback.each-guess",
    Phase.REVEAL: "mastermind.end.reveal",
    Phase.SWAP: "mastermind.end.swap-roles",
    Phase.OVER: "mastermind.setup.even-rounds",
}


def round_points(rows: int, cracked: bool) -> int:
    """What the codemaker scores for a round of so many rows."""
    return rows * numbers.POINTS_PER_ROW + (0 if cracked else numbers.UNCRACKED_BONUS)


class Mastermind:
    name = "mastermind"

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.variant = self.settings.variant

    def settings_json(self) -> dict[str, Json]:
        return self.settings.to_json()

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def start(self, chance: Chance) -> Step[State]:
        first = self.settings.first_codemaker
        begins = ev.RoundBegins("mastermind.setup.first-codemaker", 1, first)
        return Step(State(codemaker=first), (begins,))

    def position(self, secret: Code, guesses: Sequence[Code] = ()) -> State:
        """For lessons: the first round after these guesses.

        A codemaker who plays by hand has yet to answer the last of them.
        """
        state = self._set_code(State(codemaker=self.settings.first_codemaker), secret).state
        for guess in guesses:
            if state.pending:
                state = self._answer(state, state.pending).state
            if state.phase is not Phase.GUESS:
                raise self._out_of_turn(state, Guess(guess))
            state = self._guess(state, guess).state
        return state

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        match state.phase, move:
            case Phase.SET, SetCode(code):
                return self._set_code(state, code)
            case Phase.SET, DrawCode():
                return self._set_code(state, self.variant.draw_code(chance))
            case Phase.GUESS, Guess(code):
                return self._guess(state, code)
            case Phase.ANSWER, Pull(answer):
                return self._pull(state, answer)
            case Phase.REVEAL, Reveal():
                return self._reveal(state)
            case Phase.SWAP, SwapRoles():
                return self._swap_roles(state)
        raise self._out_of_turn(state, move)

    def to_move(self, state: State) -> int | None:
        if state.phase is Phase.OVER:
            return None
        return state.codebreaker if state.phase in (Phase.GUESS, Phase.SWAP) else state.codemaker

    def legal_moves(self, state: State) -> Sequence[Move]:
        match state.phase:
            case Phase.SET:
                return [DrawCode(), *map(SetCode, self.variant.codes())]
            case Phase.GUESS:
                return [*map(Guess, self.variant.guesses())]
            case Phase.ANSWER:
                assert state.secret is not None
                assert state.pending is not None
                return [Pull(score(state.secret, state.pending))]
            case Phase.REVEAL:
                return [Reveal()]
            case Phase.SWAP:
                return [SwapRoles()]
        return []

    def view(self, state: State, player: int | None) -> View:
        return View(
            settings=self.settings,
            player=player,
            phase=state.phase,
            to_move=self.to_move(state),
            round_number=len(state.finished) + (not state.revealed),
            codemaker=state.codemaker,
            codebreaker=state.codebreaker,
            secret=state.secret if state.revealed or player == state.codemaker else None,
            revealed=state.revealed,
            rows=state.rows,
            pending=state.pending,
            finished=state.finished,
            scores=state.scores,
        )

    def result(self, state: State) -> Result | None:
        if state.phase is not Phase.OVER:
            return None
        first, second = state.scores
        return Result(state.scores, None if first == second else int(second > first))

    def _out_of_turn(self, state: State, move: Move) -> RuleViolation:
        if state.phase is Phase.GUESS and isinstance(move, Reveal):
            return RuleViolation("mastermind.code.hidden", "mastermind.still-hidden")
        if state.phase is Phase.GUESS and isinstance(move, SwapRoles):
            return RuleViolation("mastermind.guess.rows-stay", "mastermind.rows-stay")
        if state.phase is Phase.SET and state.finished and isinstance(move, Guess):
            return RuleViolation("mastermind.end.swap-roles", "mastermind.due-set")
        if isinstance(move, Guess) and state.phase in (Phase.REVEAL, Phase.SWAP):
            if state.rows[-1].cracked:
                return RuleViolation("mastermind.end.cracked", "mastermind.already-cracked")
            return RuleViolation("mastermind.house.full-rows", "mastermind.no-rows-left")
        return RuleViolation(_DUE[state.phase], f"mastermind.due-{state.phase}")

    def _set_code(self, state: State, code: Code) -> Step[State]:
        self.variant.check_code(code)
        hidden = ev.CodeSet("mastermind.code.hidden", state.codemaker)
        return Step(replace(state, phase=Phase.GUESS, secret=code), (hidden,))

    def _guess(self, state: State, guess: Code) -> Step[State]:
        self.variant.check_guess(guess)
        placed = ev.Guessed("mastermind.guess.row", state.codebreaker, len(state.rows) + 1, guess)
        if self.settings.by_hand[state.codemaker]:
            return Step(replace(state, phase=Phase.ANSWER, pending=guess), (placed,), reveals=True)
        return self._answer(state, guess, placed)

    def _pull(self, state: State, given: Answer) -> Step[State]:
        assert state.secret is not None
        assert state.pending is not None
        if diagnosis := diagnose(state.secret, state.pending, given):
            raise RuleViolation(
                diagnosis.mistake.rule, "mastermind.wrong-answer", diagnosis=diagnosis
            )
        return self._answer(state, state.pending)

    def _answer(self, state: State, guess: Code, *events: Event) -> Step[State]:
        assert state.secret is not None
        row = Row(guess, score(state.secret, guess))
        state = replace(state, phase=Phase.GUESS, rows=(*state.rows, row), pending=None)
        used = len(state.rows)
        events += (
            ev.Answered("mastermind.feedback.each-guess", used, row.answer.red, row.answer.white),
        )
        if row.cracked:
            events += (ev.Cracked("mastermind.end.cracked", used),)
        elif used == self.settings.rows:
            events += (ev.RowsFull("mastermind.house.full-rows", used),)
        else:
            return Step(state, events, reveals=True)
        if self.settings.by_hand[state.codemaker]:
            return Step(replace(state, phase=Phase.REVEAL), events, reveals=True)
        return self._reveal(state, *events)

    def _reveal(self, state: State, *events: Event) -> Step[State]:
        assert state.secret is not None
        points = round_points(len(state.rows), state.rows[-1].cracked)
        finished = (*state.finished, Round(state.codemaker, state.secret, state.rows, points))
        phase = Phase.OVER if len(finished) == self.settings.rounds else Phase.SWAP
        state = replace(state, phase=phase, finished=finished)
        events += (
            ev.Revealed("mastermind.end.reveal", finished[-1].code),
            ev.Scored("mastermind.house.scoring", state.codemaker, points),
        )
        if result := self.result(state):
            events += (ev.MatchOver("mastermind.house.winner", result.winner, result.scores),)
        return Step(state, events, reveals=True)

    def _swap_roles(self, state: State) -> Step[State]:
        begins = ev.RoundBegins(
            "mastermind.end.swap-roles", len(state.finished) + 1, state.codebreaker
        )
        return Step(State(codemaker=state.codebreaker, finished=state.finished), (begins,))


def from_settings(settings: dict[str, Json]) -> Mastermind:
    return Mastermind(Settings.from_json(settings))
