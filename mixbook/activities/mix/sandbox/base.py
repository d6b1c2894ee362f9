"""What the sandboxes share: settings to vary, the table, a bot for the other side and a reset."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, NamedTuple

import htpy as h
from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.mix.table import Display, GameTable
from mixbook.activities.mix.table.history import MixPlay
from mixbook.book.numbers import numbers_of
from mixbook.engine import Chance, Play, SeededChance
from mixbook.games.mix.game import Mix
from mixbook.games.mix.state import State
from mixbook.i18n import Message, Translator
from mixbook.render import kit
from mixbook.render.mix import names
from mixbook.render.mix.table.crew import line_up
from mixbook.render.mix.table.report import spoken
from mixbook.render.mix.table.scene import Decision
from mixbook.render.mix.table.whole import draw_table
from mixbook.render.plain import plain_text

_RESETS = ("vary", "reset")


class Knob(NamedTuple):
    """Something to vary. An option without a message is a number or a card."""

    name: str
    label: Message
    options: Mapping[str, Message | None]
    preset: object = None  # if not the first option

    def word(self, option: str, t: Translator) -> str:
        if message := self.options[option]:
            return t.say(message, **numbers_of("mix"))
        return option if option.isdecimal() else names.card_name(option, t)


def plain(*options: object) -> dict[str, Message | None]:
    return dict.fromkeys(map(str, options))


class Sandbox(Activity):
    """`chosen` has each knob's option. Changing one lays out the table afresh."""

    heading: ClassVar[Message]
    invitation: ClassVar[Message]
    knobs: ClassVar[Sequence[Knob]]
    panels: ClassVar[str] = ""
    #: The optional moves to offer; None for all that the player has a use for.
    verbs: ClassVar[str | None] = ""
    #: Whether the reader moves for both players. If not, a bot has the other seat.
    both_sides: ClassVar[bool] = False
    #: Whether `insight` stands above the table instead of below it.
    insight_first: ClassVar[bool] = False

    def __init__(self) -> None:
        self.chosen = {
            knob.name: str(knob.preset or next(iter(knob.options))) for knob in self.knobs
        }
        #: A new activity must always look the same, so real dice come with the first action.
        self.chance: Chance = SeededChance(type(self).__name__)
        self.touched = False
        self._last_verb = ""

    @abstractmethod
    def lay_out(self, game: Mix) -> State:
        """The position to play from, with `chosen` and `chance`."""

    def make_game(self) -> Mix:
        return Mix()

    def is_over(self, play: MixPlay) -> bool:
        """Whether the game has gone beyond what this sandbox is about."""
        return play.state.attack is not None

    def insight(self, t: Translator) -> Node:
        """Odds and the like. Nothing heavy before it is `touched`."""
        return None

    @property
    def seat(self) -> int:
        return 0

    @cached_property
    def game(self) -> Mix:
        return self.make_game()

    @cached_property
    def table(self) -> GameTable:
        play: MixPlay = Play(self.game, self.chance, self.lay_out(self.game))
        self._let_the_bot_move(play)
        offer = {} if self.verbs is None else {"verbs": self.verbs.split()}
        lean = {"dim": True, "attack_map": False, "untold": ["no-event", "act-shuffled"]}
        display = Display.of({"panels": self.panels.split(), **lean, **offer})
        return GameTable(play, display, None if self.both_sides else 1 - self.seat)

    @property
    def state(self) -> State:
        return self.table.play.state

    def title(self, t: Translator) -> str:
        return t.say(self.heading)

    def act(self, action: Action) -> None:
        if not self.touched:
            self.chance = self.table.play.chance = SeededChance()
            self.touched = True
        self._last_verb = action.verb
        if action.verb == "vary":
            name, option = action.argument.split()
            self.chosen[name] = option
        if action.verb in _RESETS:
            self.reset()
        elif action.verb != "odds":
            self.play_action(action)

    def reset(self) -> None:
        for name in ("game", "table"):
            vars(self).pop(name, None)

    def play_action(self, action: Action) -> None:
        self.table.play_action(action)
        self._let_the_bot_move(self.table.play)

    def bot_move(self, play: MixPlay) -> None:
        from mixbook.games.mix.bots import BOTS

        bot = BOTS["expert"](self.chance.die(1_000_000), self.game.settings)
        play.move(bot.choose(play.view(play.to_move), self.game.legal_moves(play.state)))

    def _let_the_bot_move(self, play: MixPlay) -> None:
        while not (self.both_sides or self.is_over(play)) and play.to_move == 1 - self.seat:
            self.bot_move(play)

    def draw(self, t: Translator) -> Node:
        over = self.is_over(self.table.play)
        again = t("sandbox.reset", "Start again")
        insight = h.div(".sandbox-insight", data_keep_clear=self._last_verb == "odds")[
            self.insight(t)
        ]
        return h.div(class_=["sandbox", {"untouched": not self.touched}])[
            h.p[t.say(self.invitation, **numbers_of("mix"))],
            h.div(".sandbox-knobs")[[self._knob(knob, t) for knob in self.knobs]],
            h.h3(".unseen")[t("sandbox.table", "The table")],
            self.insight_first and insight,
            self._draw_table(t, over=over),
            kit.actions(
                self.buttons(t) if not over else None,
                kit.button(again, "reset", style="primary" if over else "quiet", focus=over),
            ),
            not self.insight_first and insight,
        ]

    def _draw_table(self, t: Translator, *, over: bool) -> Node:
        scene = self.table.scene(t, self.seat, live=not over)
        if self.both_sides:
            scene = replace(scene, names=(scene.names[self.seat],) * 2)
        if not over or self.state.to_move is None:
            return draw_table(scene)
        crew: Node = False
        if not self.state.attack:
            # The next turn may be the opponent's, but the crypt that was played in stays.
            scene = replace(scene, view=scene.view._replace(active=0))
            crew = line_up(scene, scene.owner.skeletons)
        return draw_table(scene, Decision(self.ending(t), body=crew))

    def ending(self, t: Translator) -> str:
        return t("sandbox.over", "The sandbox ends here")

    def buttons(self, t: Translator) -> Node:
        """Further buttons while play goes on; their actions reach `play_action`."""
        return None

    def odds_button(self, t: Translator) -> Node:
        return kit.actions(kit.button(t("sandbox.odds", "Show the odds"), "odds"))

    def _knob(self, knob: Knob, t: Translator) -> Node:
        options = [(option, knob.word(option, t)) for option in knob.options]
        return kit.choice(t.say(knob.label), f"vary {knob.name}", options, self.chosen[knob.name])

    def announce(self, t: Translator) -> str:
        if self._last_verb in _RESETS:
            return t("sandbox.laid-out", "The table is laid out afresh.")
        if self._last_verb == "odds":
            return plain_text(str(h.div[self.insight(t)]))
        if self.is_over(self.table.play):
            return f"{spoken(self.table.scene(t, self.seat))} {self.ending(t)}"
        return self.table.announce(t, self.seat)

    def still(self, t: Translator) -> Node:
        self.touched = True
        return h.div(".sandbox")[
            h.h3[t("sandbox.example", "An example")],
            self.table.draw(t, self.seat, live=False),
            h.div(".sandbox-insight")[self.insight(t)],
        ]
