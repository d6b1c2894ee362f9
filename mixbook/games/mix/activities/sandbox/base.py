"""What the sandboxes share: settings to vary, the table, a bot for the other side and a reset."""

import contextlib
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count
from typing import ClassVar, NamedTuple

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.saves import read_save, write_save
from mixbook.book.numbers import numbers_of
from mixbook.book.packs import changes
from mixbook.engine import Chance, Json, Match, Play, Refusal, ScriptedChance, Seat, SeededChance
from mixbook.engine.match import fresh_seed
from mixbook.engine.record import MAX_MOVES
from mixbook.games.mix import events as ev
from mixbook.games.mix.activities.table import Display, GameTable
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.activities.table.pace import MixMatch
from mixbook.games.mix.game import Mix
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.ruleset import RULES
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import names
from mixbook.games.mix.ui.table.crew import line_up
from mixbook.games.mix.ui.table.report import spoken
from mixbook.games.mix.ui.table.scene import Decision, Selection
from mixbook.games.mix.ui.table.whole import draw_table
from mixbook.i18n import Message, Translator
from mixbook.render import kit, notices
from mixbook.render import tags as h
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


@dataclass
class _Save:
    chosen: dict[str, str]
    layout: str
    touched: bool
    turns: list[tuple[str, list[int]]]
    selection: Selection
    last_verb: str = ""


class Sandbox(Activity):
    """`chosen` has each knob's option. Changing one lays out the table afresh."""

    scratch = True
    parameters = ("seed",)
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
        self.save_key = f"mix.sandbox.{type(self).__name__.lower()}"
        #: A new activity must always look the same, so real dice come with the first action.
        self._layout = type(self).__name__
        self.chance: Chance = SeededChance(self._layout)
        self.touched = False
        self._last_verb = ""
        self._seed: Callable[[], str] = fresh_seed

    @abstractmethod
    def lay_out(self, game: Mix) -> State:
        """The position to play from, with `chosen` and `chance`."""

    def make_game(self) -> Mix:
        return hosted_game() if self._fits(hosted_game()) else Mix()

    def _fits(self, game: Mix) -> bool:
        """A card pack may lack the cards that this sandbox is laid out with."""
        if not changes("mix").alter_play:
            return True
        chance, self.chance = self.chance, SeededChance(self._layout)
        try:
            self.lay_out(game)
        except Refusal:
            return False
        finally:
            self.chance = chance
        return True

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
        return self._table_of(play)

    def _table_of(self, play: MixPlay) -> GameTable:
        offer = {} if self.verbs is None else {"verbs": self.verbs.split()}
        lean = {"dim": True, "attack_map": False, "untold": [ev.NoEvent, ev.ActShuffled]}
        display = Display.of({"panels": self.panels.split(), **lean, **offer})
        return GameTable(play, display, None if self.both_sides else 1 - self.seat)

    @property
    def state(self) -> State:
        return self.table.play.state

    def title(self, t: Translator) -> str:
        return t.say(self.heading)

    def arrive(self, query: Mapping[str, str]) -> None:
        """`?seed=` gives the same dice to everybody who follows the link."""
        if seed := query.get("seed"):
            self._seed = partial(next, (f"{seed}/{number}" for number in count()))

    def act(self, action: Action) -> None:
        if not self.touched:
            _ = self.table
            self.chance, self.touched = SeededChance(self._seed()), True
        self._last_verb = action.verb
        if action.verb == "vary":
            name, option = action.argument.split()
            self.chosen[name] = option
        if action.verb in _RESETS:
            self.reset()
        elif action.verb != "odds":
            self.play_action(action)

    @property
    def moment(self) -> str:
        return str(self.table.play.settled)

    def reset(self) -> None:
        self._lay_out_from(self._seed())

    def _lay_out_from(self, seed: str) -> None:
        self._layout, self.chance = seed, SeededChance(seed)
        for name in ("game", "table"):
            vars(self).pop(name, None)

    def save(self) -> Json:
        turns = [(str(turn.move), list(turn.outcomes)) for turn in self.table.play.turns]
        picked, verb = self.table.selection, self._last_verb
        return write_save(_Save(self.chosen, self._layout, self.touched, turns, picked, verb))

    def restore(self, saved: Json) -> None:
        """What no longer fits this sandbox is left out."""
        save = read_save(saved, _Save)
        for knob in self.knobs:
            if save.chosen.get(knob.name) in knob.options:
                self.chosen[knob.name] = save.chosen[knob.name]
        self._lay_out_from(save.layout)
        play: MixPlay = Play(self.game, self.chance, self.lay_out(self.game))
        with contextlib.suppress(Refusal):
            for move, outcomes in save.turns[:MAX_MOVES]:
                play.chance = ScriptedChance(outcomes)
                play.move(move)
        self.chance, self.touched = SeededChance(self._seed()), save.touched
        self._last_verb = save.last_verb
        self._let_the_bot_move(play)
        self.table = self._table_of(play)
        self.table.pick_up_again(save.selection)

    def play_action(self, action: Action) -> None:
        if action.verb == "move":
            match = self._match_of(self.table.play)
            match.submit(match.play.to_move, action.argument, match.revision)
            self._let_the_bot_move(match.play)
        else:
            self.table.select(action)

    def play_to_the_end(self) -> None:
        self._let_the_bot_move(self.table.play, for_all=True)

    def _match_of(self, play: MixPlay, *, bots_only: bool = False) -> MixMatch:
        own = () if bots_only else (0, 1) if self.both_sides else (self.seat,)
        seats = [Seat() if seat in own else Seat(bot="expert") for seat in (0, 1)]
        return Match(RULES, play, seats, self._layout, self.chance)

    def _let_the_bot_move(self, play: MixPlay, *, for_all: bool = False) -> None:
        match = self._match_of(play, bots_only=for_all)
        match.run(lambda: None if self.is_over(play) else match.bots_choice())

    def draw(self, t: Translator) -> Node:
        over = self.is_over(self.table.play)
        hosted = hosted_game()
        again = t("sandbox.reset", "Start again")
        insight = h.div(".sandbox-insight", data_keep_clear=self._last_verb == "odds")[
            self.insight(t)
        ]
        return h.div(class_=["sandbox", {"untouched": not self.touched}])[
            h.p[t.say(self.invitation, **numbers_of("mix"))],
            (self.game.cards, self.game.house) != (hosted.cards, hosted.house)
            and notices.own_cards("mix", t),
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
