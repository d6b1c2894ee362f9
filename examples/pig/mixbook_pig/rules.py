"""The rules and a bot. They know no language and no HTML."""

from dataclasses import dataclass
from typing import NamedTuple

from mixbook.engine import (
    BadInput,
    Chance,
    Event,
    Json,
    Result,
    Ruleset,
    RuleViolation,
    Sight,
    Step,
)

GOAL = 100
SIDES = 6
BUST = 1
ENOUGH = 20


class State(NamedTuple):
    """`pot` is what this turn has brought so far, and `face` the latest roll."""

    scores: tuple[int, ...] = (0, 0)
    player: int = 0
    pot: int = 0
    face: int | None = None


@dataclass(frozen=True)
class Pig:
    name = "pig"

    def settings_json(self) -> dict[str, Json]:
        return {}

    def start(self, chance: Chance) -> Step[State]:
        return Step(State())

    def apply(self, state: State, move: str, chance: Chance) -> Step[State]:
        if self.result(state):
            raise RuleViolation("pig.win", "pig.over")
        if move not in self.legal_moves(state):
            raise RuleViolation("pig.hold", "pig.empty-pot")
        scores, player, pot, _ = state
        if move == "hold":
            banked = tuple(score + pot * (seat == player) for seat, score in enumerate(scores))
            return Step(State(banked, 1 - player), (Event("held", "pig.hold", {"pot": pot}),))
        face = chance.die(SIDES)
        if face == BUST:
            return Step(State(scores, 1 - player, 0, face), (Event("bust", "pig.bust"),))
        rolled = Event("rolled", "pig.roll", {"face": face})
        return Step(State(scores, player, pot + face, face), (rolled,))

    def to_move(self, state: State) -> int | None:
        return None if self.result(state) else state.player

    def legal_moves(self, state: State) -> list[str]:
        return [] if self.result(state) else ["roll", "hold"] if state.pot else ["roll"]

    def view(self, state: State, player: int | None) -> State:
        return state  # Pig has no secrets.

    def result(self, state: State) -> Result | None:
        best = max(state.scores)
        return Result(state.scores, state.scores.index(best)) if best >= GOAL else None

    def parse_move(self, text: str) -> str:
        if text not in ("roll", "hold"):
            raise BadInput("pig.no-such-move")
        return text


def steady(sight: Sight[str, State], seed: str) -> str:
    scores, player, pot, _ = sight.view
    return "hold" if pot >= min(ENOUGH, GOAL - scores[player]) else "roll"


RULES = Ruleset(Pig.name, lambda settings: Pig(), bots={"steady": steady})
