"""A scenario as a game of its own, so that it is saved, recorded and replayed like any other."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any

from mixbook.engine import BadInput, Chance, Json, Result, Step
from mixbook.engine.validation import one_of, validate
from mixbook.games.mix import days
from mixbook.games.mix import events as ev
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.game import Mix, from_settings
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.positions import position
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Phase, State

PLAYER = 0
#: In a scenario with adventurers: for the necromancer's life, and for each adventurer's.
NECROMANCER_POINTS = 5
ADVENTURER_POINTS = 2


class Score(StrEnum):
    PEASANTS = "peasants"
    DEFENCE = "defence"
    RAID = "raid"


@dataclass(frozen=True)
class Scenario:
    id: str
    score: Score
    stars: tuple[int, int, int]
    position: dict[str, Any]
    #: The day has no work: planned rooms are finished and turned up, and the attack begins.
    instant: bool = False
    #: What may be done while planning, besides ending it; None for everything.
    verbs: frozenset[Verb] | None = None
    #: How good play begins, where the expert bot would not know.
    plan: tuple[str, ...] = ()

    def stars_for(self, points: int) -> int:
        return sum(points >= least for least in self.stars)


@cache
def scenarios() -> Mapping[str, Scenario]:
    tables = tomllib.loads((files(__package__) / "scenarios.toml").read_text("utf-8"))
    return {name: validate({"id": name, **table}, Scenario, name) for name, table in tables.items()}


class ScenarioGame(Mix):
    def __init__(self, scenario: Scenario, settings: Settings | None = None) -> None:
        super().__init__(settings)
        self.scenario = scenario
        self._start = position(self, **scenario.position)

    def settings_json(self) -> dict[str, Json]:
        return {**super().settings_json(), "scenario": self.scenario.id}

    def start(self, chance: Chance) -> Step[State]:
        return Step(self._start)

    def legal_moves(self, state: State) -> list[Move]:
        return [move for move in super().legal_moves(state) if self._allows(state, move)]

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        if not self._allows(state, move):
            raise BadInput("action.unknown")
        if self.scenario.instant and (state.phase, move) == (Phase.PLAN, Move(Verb.ROLL)):
            step = self._straight_to_the_attack(state, chance)
        else:
            step = super().apply(state, move, chance)
        return _without_a_tomorrow(step)

    def result(self, state: State) -> Result | None:
        """A star wins it."""
        if state.phase is not Phase.OVER:
            return None
        points = self.points(state)
        return Result((points, 0), PLAYER if self.scenario.stars_for(points) else 1 - PLAYER)

    def points(self, state: State) -> int:
        if self.scenario.score is Score.PEASANTS:
            return state.players[PLAYER].peasants_killed
        after = state.players[self._start.active]
        if self.scenario.score is Score.DEFENCE:
            alive = NECROMANCER_POINTS * (not after.died_on)
            return alive + ADVENTURER_POINTS * after.adventurers_killed + len(after.skeletons)
        party = len(self.scenario.position["party"]) - after.adventurers_killed
        return NECROMANCER_POINTS * bool(after.died_on) + ADVENTURER_POINTS * party

    def _allows(self, state: State, move: Move) -> bool:
        verbs = self.scenario.verbs
        return state.phase is not Phase.PLAN or verbs is None or move.verb in {*verbs, Verb.ROLL}

    def _straight_to_the_attack(self, state: State, chance: Chance) -> Step[State]:
        draft = Draft(state, self.settings, chance)
        for number, room in enumerate(draft.me.rooms):
            draft.put_room(number, room._replace(built=True, face_up=True, progress=0))
        draft.reveals = True
        days.carry_on(draft)
        return draft.step()


def scenario_from_settings(settings: dict[str, Json]) -> ScenarioGame:
    rest = dict(settings)
    name = one_of(rest.pop("scenario"), scenarios(), "settings.scenario")
    return ScenarioGame(scenarios()[name], from_settings(rest).settings)


def _without_a_tomorrow(step: Step[State]) -> Step[State]:
    """The game ends with the attack, and has no second player to win against."""
    for index, event in enumerate(step.events):
        if isinstance(event, ev.ActShuffled | ev.GameOver):
            day = step.state.day - isinstance(event, ev.ActShuffled)
            return Step(step.state._replace(phase=Phase.OVER, day=day), step.events[:index], True)
    return step
