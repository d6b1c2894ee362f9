"""Mastermind on the game screen: its opponents and what is agreed before a match."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from htpy import Node

from mixbook.activities.base import Action
from mixbook.activities.game import GameScreen, Lobby, Opponent, Players
from mixbook.engine import Json, Match
from mixbook.games.mastermind.activities.match.presenter import MastermindPresenter
from mixbook.games.mastermind.activities.options import SETTINGS, changed
from mixbook.games.mastermind.moves import Move
from mixbook.games.mastermind.ruleset import RULES
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.state import State, View
from mixbook.games.mastermind.ui import options
from mixbook.games.mastermind.ui.box import box, with_aside
from mixbook.games.mastermind.ui.rounds import round_outcome, sample_round
from mixbook.games.mastermind.ui.sheet import friends, sheet
from mixbook.i18n import Message, Translator
from mixbook.render import kit
from mixbook.render import tags as h


class MastermindScreen(GameScreen):
    save_key = "mastermind.match"
    rules = RULES
    opponents: ClassVar[Mapping[str, Opponent]] = {
        "easy": Opponent(
            Message("mastermind.bot.easy", "Computer (easy)"),
            Message("mastermind.strength.easy.about", "It forgets all but its last two rows."),
        ),
        "medium": Opponent(
            Message("mastermind.bot.medium", "Computer (medium)"),
            Message("mastermind.strength.medium.about", "Its guesses fit every clue."),
        ),
        "hard": Opponent(
            Message("mastermind.bot.hard", "Computer (hard)"),
            Message("mastermind.strength.hard.about", "It plays the coach’s best guess."),
        ),
    }

    def title(self, t: Translator) -> str:
        return t("mastermind.match.title", "Play a match")

    def present(self, match: Match[State, Move, View]) -> MastermindPresenter:
        return MastermindPresenter(match)

    def first_lobby(self) -> Lobby:
        settings = Settings(first_codemaker=1, by_hand=(True, False))
        return Lobby(Players("medium"), settings.to_json())

    def choose(self, action: Action) -> dict[str, Json]:
        settings = Settings.from_json(self.lobby.settings)
        if action.verb in SETTINGS:
            settings = changed(settings, action)
        by_hand = action.argument == "1" if action.verb == "by_hand" else settings.by_hand[0]
        both = by_hand and not self.lobby.players.bot
        return replace(settings, by_hand=(by_hand, both)).to_json()

    def draw_options(self, t: Translator, names: Sequence[str]) -> Node:
        settings = Settings.from_json(self.lobby.settings)
        first = t("mastermind.setup.first", "Who sets the first code?")
        by_hand = t("mastermind.setup.by-hand", "Pull the indicators by hand?")
        return [
            h.div(".mm-options")[
                kit.choice(first, "first_codemaker", enumerate(names), settings.first_codemaker),
                options.rounds_choice(settings, t),
                options.yes_or_no(by_hand, "by_hand", settings.by_hand[0], t),
            ],
            options.variant_choices(settings, t, rows=True),
        ]

    def still(self, t: Translator) -> Node:
        view = sample_round()
        about = t(
            "mastermind.match.about",
            "Play against the computer or a friend. The coach gives hints, and shows after each "
            "round what was skill and what was luck. Here is a match after its first round.",
        )
        return [
            h.p[about],
            with_aside(
                box(view, t, spare_rows=0),
                h.p[round_outcome(view.finished[-1], t)],
                sheet(friends(t), view.settings.rounds, 0, t, view.finished, view.scores),
                kit.rule_link("mastermind.house.scoring", t),
            ),
        ]
