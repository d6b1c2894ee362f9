"""One match with no lobby around it, whose settings and seats a notebook has chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.game.presenter import MatchPresenter
from mixbook.activities.saves import read_save, write_save
from mixbook.engine import Json, ScriptedChance
from mixbook.engine.match import fresh_seed
from mixbook.engine.record import MAX_MOVES, AnyPlay
from mixbook.i18n import Translator
from mixbook.render import kit


@dataclass
class _Save:
    seed: str
    turns: list[tuple[str, list[int]]]
    screen: Json


class BareGame(Activity):
    """`deal` lays out a match from a seed, with the reader in seat 0 and a bot in the other."""

    presenter: MatchPresenter[Any, Any, Any]

    def __init__(
        self, name: str, deal: Callable[[str], MatchPresenter[Any, Any, Any]], seed: str | None
    ) -> None:
        self._name, self._deal, self._fixed_seed = name, deal, seed
        self._start()

    @property
    def play(self) -> AnyPlay:
        return self.presenter.match.play

    def make(self, move: str) -> None:
        """The reader's move and the bot's answer, with no pause to watch them."""
        match = self.presenter.match
        match.run(match.bots_choice)
        match.submit(0, move, match.revision)
        match.run(match.bots_choice)
        self.presenter = type(self.presenter)(match)

    def title(self, t: Translator) -> str:
        return self._name

    def draw(self, t: Translator) -> Node:
        style = "primary" if self.play.result else "quiet"
        again = kit.button(t("lesson.restart", "Start again"), "restart", style=style)
        return [self.presenter.draw(t, _names(t)), bool(self.play.turns) and kit.actions(again)]

    def act(self, action: Action) -> None:
        self._start() if action.verb == "restart" else self.presenter.act(action)

    def announce(self, t: Translator) -> str:
        return self.presenter.announce(t, _names(t))

    @property
    def moment(self) -> str:
        return "busy" if self.busy else str(self.play.settled)

    @property
    def busy(self) -> bool:
        return self.presenter.busy

    def tick(self) -> None:
        self.presenter.tick()

    def save(self) -> Json:
        turns = [(str(turn.move), list(turn.outcomes)) for turn in self.play.turns]
        return write_save(_Save(self.presenter.match.seed, turns, self.presenter.save()))

    def restore(self, saved: Json) -> None:
        save = read_save(saved, _Save)
        dealt = self._deal(save.seed)
        for move, outcomes in save.turns[:MAX_MOVES]:
            dealt.match.play.chance = ScriptedChance(outcomes)
            dealt.match.play.move(move)
        presenter = type(dealt)(dealt.match)
        presenter.restore(save.screen)
        self.presenter = presenter

    def _start(self) -> None:
        self.presenter = self._deal(self._fixed_seed or fresh_seed())
        self.presenter.begin()


def _names(t: Translator) -> tuple[str, str]:
    return t("table.you", "You"), t("game.computer", "Computer")
