"""One drawing serves the whole game and the exercises."""

from collections.abc import Sequence
from types import MappingProxyType

import htpy as h
from htpy import Node

from mixbook.activities.game import GameScreen, MatchPresenter, Opponent
from mixbook.activities.lesson.presenter import ExercisePresenter
from mixbook.engine import Match
from mixbook.i18n import Message, Translator
from mixbook.render import kit
from mixbook_pig.rules import BUST, GOAL, RULES, State


def news(state: State, names: Sequence[str], t: Translator) -> str:
    if (best := max(state.scores)) >= GOAL:
        return t("pig.winner", "Winner: {name}", name=names[state.scores.index(best)])
    turn = t("pig.turn", "To play: {name}. Pot: {pot}.", name=names[state.player], pot=state.pot)
    return f"{t('pig.lost', 'The pot is lost.')} {turn}" if state.face == BUST else turn


def draw(state: State, legal: Sequence[str], names: Sequence[str], t: Translator) -> Node:
    bars = [kit.Bar(name, n, t.number(n)) for name, n in zip(names, state.scores, strict=True)]
    labels = {"roll": t("pig.do.roll", "Roll"), "hold": t("pig.do.hold", "Hold")}
    return [
        kit.bar_chart(t("pig.scores", "First to {goal}", goal=GOAL), bars, GOAL),
        h.p(".pig-turn")[h.b(".pig-die")[state.face], news(state, names, t)],
        kit.actions([kit.button(labels[move], f"move {move}", repeat=True) for move in legal]),
    ]


class PigMatch(MatchPresenter[State, str, State]):
    def draw(self, t: Translator, names: Sequence[str]) -> Node:
        sight = self.match.view_for(self.match.actor)
        return draw(sight.view, sight.legal, names, t)

    def announce(self, t: Translator, names: Sequence[str]) -> str:
        return news(self.sight.view, names, t)


class PigScreen(GameScreen):
    save_key = "pig.game"
    rules = RULES
    opponents = MappingProxyType(
        {
            "steady": Opponent(
                Message("pig.bot", "Computer"), Message("pig.bot.about", "It is never greedy.")
            )
        }
    )

    def title(self, t: Translator) -> str:
        return t("pig.play", "Play Pig")

    def present(self, match: Match[State, str, State]) -> PigMatch:
        return PigMatch(match)


class PigExercise(ExercisePresenter):
    def draw(self, t: Translator, *, live: bool) -> Node:
        sight, names = self.attempt.play.sight(0), (t("pig.you", "You"), t("pig.bot", "Computer"))
        return draw(sight.view, sight.legal if live else (), names, t)
