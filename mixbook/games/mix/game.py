"""MIX as a `Game`: which move belongs to which decision, and who carries it out."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from mixbook.engine import BadInput, Chance, Json, Result, RuleViolation, Step
from mixbook.games.mix import (
    attack,
    before_fight,
    building,
    days,
    fight,
    forest,
    gear,
    guards,
    moves,
    party,
    planning,
    setup,
    traps,
    walk,
    work,
)
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.legal import legal_moves
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings, read_settings
from mixbook.games.mix.state import OPPONENT_PHASES, Phase, State
from mixbook.games.mix.views import View, view_of

Handler: TypeAlias = Callable[[Draft, Move], None]


class _Use(NamedTuple):
    rule: str  # the one that says when this verb may be used
    handlers: dict[Phase, Handler]


def _keeps_planning(handler: Handler) -> Handler:
    planning = Phase.PLAN

    def plan(draft: Draft, move: Move) -> None:
        draft.phase = planning
        handler(draft, move)

    return plan


def _planning(rule: str, handler: Handler) -> _Use:
    return _Use(rule, {Phase.PLAN: _keeps_planning(handler)})


_USES = {
    Verb.KEEP: _Use(
        "mix.setup.return-unused",
        {
            Phase.NECROMANCER: setup.keep_necromancer,
            Phase.ENTRANCE: setup.keep_entrance,
            Phase.KEEP_ROOM: _keeps_planning(building.keep_room),
        },
    ),
    Verb.JOB: _planning("mix.plan.assign", planning.assign),
    Verb.BUY_TOOL: _planning("mix.plan.buy-tool", gear.buy_tool),
    Verb.BUY_GEAR: _planning(gear.RULE, gear.buy_gear),
    Verb.GIVE: _planning(gear.RULE, gear.give),
    Verb.STOW: _planning(gear.RULE, gear.stow),
    Verb.DRAW_ROOMS: _planning(building.BUY, building.draw_rooms),
    Verb.BUY_ROOM: _planning(building.BUY, building.buy_room),
    Verb.PLACE: _planning(building.PLAN, building.place),
    Verb.TAKE_BACK: _planning(building.PLAN, building.take_back),
    Verb.SUMMON: _planning("mix.plan.summon", planning.summon),
    Verb.STUDY: _planning("mix.plan.study", planning.study),
    Verb.CEREMONY: _planning("mix.plan.ceremony", planning.ceremony),
    Verb.TRAIN: _planning(planning.LEVELS, planning.train),
    Verb.ROLL: _Use("mix.day.structure", {Phase.PLAN: work.roll}),
    Verb.REROLL: _Use("mix.day.structure", {Phase.WORK: work.reroll}),
    Verb.REROLL_ALL: _Use("mix.day.structure", {Phase.WORK: work.reroll_all}),
    Verb.COLLECT: _Use("mix.day.structure", {Phase.WORK: work.collect}),
    Verb.CHOOSE: _Use("mix.event.draw", {Phase.EVENT: forest.choose}),
    Verb.TRICK: _Use(party.RULE, {Phase.TRICKS: party.give_trick}),
    Verb.DEAL_TRICKS: _Use(party.RULE, {Phase.TRICKS: party.deal_tricks}),
    Verb.HIDE: _Use("mix.attack.secret-position", {Phase.HIDE: attack.hide}),
    Verb.GO: _Use("mix.attack.path", {Phase.STEER: walk.go}),
    Verb.FIRST: _Use("mix.trap.neighbour-order", {Phase.ORDER: walk.first}),
    Verb.GUARDS: _Use(guards.CHOOSE, {Phase.GUARDS: guards.post_guards}),
    Verb.BODYGUARD: _Use(guards.BODYGUARD, {Phase.BODYGUARD: guards.post_bodyguard}),
    Verb.COFFEE: _Use(
        guards.COFFEE, {Phase.GUARDS: guards.drink_coffee, Phase.BODYGUARD: guards.drink_coffee}
    ),
    Verb.ABILITY: _Use(before_fight.ABILITIES, {Phase.ABILITIES: before_fight.use_ability}),
    Verb.PASS: _Use(before_fight.ABILITIES, {Phase.ABILITIES: before_fight.pass_abilities}),
    Verb.CAST: _Use(before_fight.TIMING, {Phase.FIGHT: before_fight.cast}),
    Verb.SACRIFICE: _Use(before_fight.TIMING, {Phase.FIGHT: before_fight.cast}),
    Verb.FIGHT: _Use(fight.SEQUENCE, {Phase.FIGHT: fight.fight_round}),
    Verb.DRAIN: _Use(attack.REVIVE, {Phase.REVIVE: attack.drain}),
}


@lru_cache(maxsize=4096)
def _handler(move: Move, phase: Phase) -> Handler:
    if not moves.well_formed(move):
        raise BadInput("mix.bad-move", text=str(move)[:40])
    if phase is Phase.OVER:
        raise RuleViolation("mix.overview.length", "mix.game-over")
    rule, handlers = _USES[move.verb]
    if phase not in handlers:
        raise RuleViolation(rule, "mix.wrong-phase", verb=move.verb, phase=phase)
    return handlers[phase]


class Mix:
    """The rules of MIX under one set of readings, house numbers and cards."""

    name = "mix"

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.cards = self.settings.cards
        self.house = self.settings.house

    def settings_json(self) -> dict[str, Json]:
        return self.settings.to_json()

    def start(self, chance: Chance) -> Step[State]:
        return setup.deal(self.settings, chance)

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        phase = state.phase
        handler = _handler(move, phase)
        draft = Draft(state, self.settings, chance)
        # Having seen what the intruders do, the defender must not hide or post guards anew.
        draft.reveals = phase in OPPONENT_PHASES
        handler(draft, move)
        if draft.phase is None:
            days.carry_on(draft)
        return draft.step()

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def legal_moves(self, state: State) -> list[Move]:
        return legal_moves(state, self.settings)

    def view(self, state: State, player: int | None) -> View:
        return view_of(state, player, self.cards)

    def result(self, state: State) -> Result | None:
        return days.result(state.players) if state.phase is Phase.OVER else None

    def parse_move(self, text: str) -> Move:
        return moves.parse_move(text)


def from_settings(settings: dict[str, Json]) -> Mix:
    """The game that a record or a form describes, or BadInput."""
    game = Mix(read_settings(settings))
    traps.check_dice(game.settings)
    return game
