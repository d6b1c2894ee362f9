"""Ten-minute games: one prepared position after another, each with stars to win."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType

from htpy import Node

from mixbook.activities.base import Action
from mixbook.activities.game import GameScreen, HandOver
from mixbook.activities.game.screen import MAX_SEED
from mixbook.activities.saves import read_part
from mixbook.engine import BadInput, Json, Refusal
from mixbook.engine.schema import unstructure
from mixbook.games.mix.activities.table.brisk import BriskPresenter
from mixbook.games.mix.activities.table.pace import MixMatch
from mixbook.games.mix.moves import Verb
from mixbook.games.mix.ruleset import RULES
from mixbook.games.mix.scenarios import trials
from mixbook.games.mix.scenarios.game import PLAYER, ScenarioGame, scenarios
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui import scenarios as look
from mixbook.games.mix.ui.table import lobby
from mixbook.games.mix.ui.table.blunders import Blunder
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.scene import Decision, Extras, Scene
from mixbook.i18n import Message, Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.notices import own_cards

_RIVAL = Message("scenario.rival", "The witch")
_IN_AN_ATTACK = {Verb.DEAL_TRICKS, Verb.COFFEE, Verb.ABILITY, Verb.CAST, Verb.SACRIFICE}


@dataclass
class _Scores:
    best: dict[str, int] = field(default_factory=dict)
    #: A link's scenario and seed, while the reader decides about the game that is running.
    invited: tuple[str, str] | None = None


class ScenarioPresenter(BriskPresenter):
    def __init__(self, match: MixMatch, best: Mapping[str, int]) -> None:
        super().__init__(match)
        if not isinstance(self.game, ScenarioGame) or len(match.people) > 1:
            raise BadInput("match.no-scenario")
        self.scenario, self.best = self.game.scenario, best
        if (verbs := self.scenario.verbs) is not None:
            panels = frozenset(
                {Panel.DAY, Panel.CRYPT, Panel.LOG}
                | (set() if verbs == {Verb.PLACE} else {Panel.SUPPLIES})
            )
            offered = verbs | _IN_AN_ATTACK | (set() if self.scenario.instant else {Verb.ROLL})
            self.table.display = replace(self.table.display, panels=panels, verbs=offered)

    @cached_property
    def verdict(self) -> trials.Verdict:
        return trials.verdict(self.match.play)

    def guidance(self, t: Translator) -> Extras:
        view, play = self.sight.view, self.match.play
        if not self.table.selection.idle or play.result:
            return Extras()
        begun = any(turn.player == PLAYER and turn.final for turn in play.turns)
        waits = self.scenario.instant and view.phase is Phase.PLAN
        me = view.players[PLAYER]
        may_go = waits and (bool(me.rooms[1:]) or not me.hand)
        return Extras(
            advice=(view.phase is Phase.PLAN or not begun)
            and look.task(self.scenario, t, briefly=begun or bool(self.table.selection.sheet)),
            buttons=may_go and look.go_button(t, ready=not me.hand),
        )

    def announce(self, t: Translator, names: Sequence[str]) -> str:
        if not self.match.play.result:
            fresh = not any(turn.player == PLAYER for turn in self.match.play.turns)
            task = (
                look.words(self.scenario, "task", t) if fresh and self.table.selection.idle else ""
            )
            return f"{task} {super().announce(t, names)}".strip()
        return f"{super().announce(t, names)}. {look.plan_and_dice(self.verdict, t)}"

    def _scene(
        self, t: Translator, names: Sequence[str], hand_over: HandOver | None = None
    ) -> tuple[Scene, Decision | None]:
        scene, curtain = super()._scene(t, names, hand_over)
        if self.match.play.result:
            best = max(self.best.get(self.scenario.id, 0), self.verdict.points)
            curtain = look.result(self.scenario, self.verdict, best, self.match.seed, t)
        return scene, curtain

    def _blunder(self, text: str | None) -> Blunder | None:
        """Where rooms are finished at once, planned quarters will do."""
        found, me = super()._blunder(text), self.sight.view.players[PLAYER]
        planned = any(self.game.cards.places[room.card].quarters for room in me.rooms)
        return None if found is Blunder.NO_QUARTERS and self.scenario.instant and planned else found

    def _note(self, names: Sequence[str], t: Translator) -> Node:
        return None


class Scenarios(GameScreen):
    """It opens on the first scenario, so that a newcomer's first tap is a move."""

    save_key = look.ACTIVITY
    parameters = ("scenario", "seed")
    wide = True
    rules = RULES
    opponents = MappingProxyType({"expert": lobby.OPPONENTS["expert"]._replace(name=_RIVAL)})

    def __init__(self) -> None:
        super().__init__()
        self._scores = _Scores()
        self._begin(next(iter(scenarios())))

    def title(self, t: Translator) -> str:
        return t("scenario.title", "Ten-minute games")

    def present(self, match: MixMatch) -> ScenarioPresenter:
        return ScenarioPresenter(match, self._scores.best)

    def settings_of(self, match: MixMatch) -> dict[str, Json]:
        return {"scenario": match.play.game.settings_json()["scenario"]}

    def arrive(self, query: Mapping[str, str]) -> None:
        name, seed = query.get("scenario", ""), query.get("seed", "")[:MAX_SEED]
        if name not in scenarios():
            return
        if self.running and any(turn.player == PLAYER for turn in self.match.play.turns):
            self._scores.invited = name, seed
            super().act(Action("new"))
        else:
            self._begin(name, seed)

    def address(self, t: Translator) -> Mapping[str, str | None]:
        """A link is followed once, so that a reload does not start its game anew."""
        return dict.fromkeys(self.parameters)

    def act(self, action: Action) -> None:
        invited, self._scores.invited = self._scores.invited, None
        if action.verb == "scenario":
            self._begin(
                *invited if invited and invited[0] == action.argument else [action.argument]
            )
            return
        was_running = self.running
        super().act(action)
        if was_running and action.verb != "open-file" and (result := self.match.play.result):
            name, best = self.lobby.settings["scenario"], self._scores.best
            best[name] = max(best.get(name, 0), result.scores[PLAYER])

    def draw_lobby(self, t: Translator) -> Node:
        invited = self._scores.invited
        replaces = t("scenario.replaces", "Picking one ends the game that you are playing.")
        begun = self.running and any(turn.player == PLAYER for turn in self.match.play.turns)
        return [
            begun and h.p(".remark")[replaces],
            look.menu(self._scores.best, invited and invited[0], t),
        ]

    def draw_start(self, t: Translator) -> Node:
        return None

    def draw_new(self, t: Translator) -> Node:
        return kit.button(t("scenario.all", "All ten-minute games"), "new")

    def draw_footnote(self, t: Translator) -> Node:
        return own_cards("mix", t)

    def filename(self) -> str:
        return f"mix-{self.lobby.settings['scenario']}.json"

    def save(self) -> Json:
        return {**super().save(), **unstructure(self._scores)}

    def restore(self, saved: Json) -> None:
        before, self._scores = self._scores, read_part(saved, _Scores)
        try:
            super().restore(saved)
        except Refusal:
            self._scores = before
            raise

    def still(self, t: Translator) -> Node:
        return h.ul[[h.li[look.task(one, t, briefly=False)] for one in scenarios().values()]]

    def _begin(self, name: str, seed: str = "") -> None:
        self.lobby.settings = {"scenario": name}
        self.start(seed)
