"""The settler: first a form for what is on the table, then the table itself, move by move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.saves import read_save, write_save
from mixbook.engine import BadInput, Event, Json, Play, ScriptedChance, SeededChance
from mixbook.engine.record import MAX_MOVES
from mixbook.games.mix import encounter as encounters
from mixbook.games.mix import events as ev
from mixbook.games.mix import thrown
from mixbook.games.mix.activities.settler.edits import edited
from mixbook.games.mix.activities.table import Display, GameTable
from mixbook.games.mix.activities.table.history import MixPlay
from mixbook.games.mix.encounter import Encounter, Kind
from mixbook.games.mix.moves import parse_move
from mixbook.games.mix.odds.estimates import Tally
from mixbook.games.mix.odds.sampling import sample_fights
from mixbook.games.mix.odds.walks import sample_walks
from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import settler as look
from mixbook.games.mix.ui import settler_form
from mixbook.games.mix.ui.table.scene import Scene, Selection
from mixbook.games.mix.ui.table.whole import draw_table
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

SAMPLES = 300
_PER_TICK = {Kind.GUARDS: SAMPLES, Kind.SHOWDOWN: SAMPLES, Kind.WALK: 50}


@dataclass
class _Save:
    encounter: dict[str, str]
    #: Who rolls: "here" or "table". Empty while the form is shown.
    dice: str = ""
    turns: list[tuple[str, list[int]]] = field(default_factory=list)
    #: A move that waits for the table's dice, and those that it has.
    pending: str = ""
    faces: list[int] = field(default_factory=list)
    selection: Selection = field(default_factory=Selection)


class Settler(Activity):
    save_key = "mix.settler"
    scratch = True
    parameters = Encounter._fields
    wide = True

    def __init__(self) -> None:
        self.game = hosted_game()
        self.chance = SeededChance()
        self.encounter = encounters.example(self.game)
        self._touched = False
        self._dice = ""
        self._pending = ""
        self._faces: list[int] = []
        self._odds: tuple[State | None, Tally] = None, Tally()

    def title(self, t: Translator) -> str:
        return t("settler.title", "Your own fight")

    @cached_property
    def table(self) -> GameTable:
        play: MixPlay = Play(self.game, self.chance, encounters.lay_out(self.encounter, self.game))
        walk = self.encounter.kind is Kind.WALK
        panels = ["crypt"] if walk else []
        wishes = {"panels": panels, "dim": True, "attack_map": walk, "nicknames": False}
        return GameTable(play, Display.of(wishes))

    @property
    def _last(self) -> type[Event]:
        return ev.AttackOver if self.encounter.kind is Kind.WALK else ev.FightOver

    @property
    def over(self) -> bool:
        return any(isinstance(event, self._last) for event in self.table.play.events)

    @property
    def _sequel(self) -> Encounter | None:
        state = self.table.play.state
        return encounters.sequel(self.encounter, state, self.game) if self.over else None

    @property
    def moment(self) -> str:
        return f"{self._dice} {len(self.table.play.turns)} {self._pending}"

    @property
    def awake(self) -> bool:
        return bool(self._dice) and not self.over

    def arrive(self, query: Mapping[str, str]) -> None:
        """A link to another encounter starts that one. The reader's own address changes nothing."""
        if "kind" in query:
            blank = dict.fromkeys(self.parameters, "")
            own = encounters.written(encounters.example(self.game), self.game)
            needed = {name: own[name] for name in ("party", "room", "entrance", "peasants")}
            if query["kind"] == Kind.SHOWDOWN:
                needed["room"] = encounters.battlegrounds(Kind.SHOWDOWN, self.game.cards)[0]
            fields = blank | needed | {name: query[name] for name in blank if name in query}
            linked = encounters.read(fields, self.encounter, self.game)
            if linked != self.encounter:
                self._set_up(linked)
            self._touched = True

    def address(self, t: Translator) -> Mapping[str, str | None]:
        fields = encounters.written(self.encounter, self.game) if self._touched else {}
        return {name: text or None for name, text in fields.items()}

    def act(self, action: Action) -> None:
        self._touched = True
        match action.verb:
            case "odds":
                pass
            case "dice":
                self._dice, self._pending, self._faces = action.argument, "", []
            case "change":
                self._set_up(self.encounter)
            case "next":
                self._set_up(self._sequel or self.encounter)
            case "again":
                self._set_up(self.encounter, self._dice)
            case "back":
                self._step_back()
            case "move":
                self._throw(action.argument, [])
            case "face":
                self._throw(self._pending, [*self._faces, int(action.argument)])
            case "roll":
                self._move(self._pending, self._faces)
            case _ if self._dice:
                self.table.select(action)
            case _:
                self._set_up(edited(self.encounter, action, self.game))

    def _set_up(self, encounter: Encounter, dice: str = "") -> None:
        self.encounter, self._dice, self._pending, self._faces = encounter, dice, "", []
        vars(self).pop("table", None)

    def _wanted(self, move: str, faces: Sequence[int]) -> list[thrown.Wanted]:
        state = self.table.play.state
        return thrown.next_throw(self.game, state, parse_move(move), faces, self._last)

    def _throw(self, move: str, faces: list[int]) -> None:
        if self._dice == "table" and self._wanted(move, faces):
            self._pending, self._faces = move, faces
        else:
            self._move(move, faces)

    def _move(self, move: str, faces: Sequence[int]) -> None:
        self.table.play.chance = ScriptedChance(faces, then=self.chance)
        self.table.play.move(move)
        self._pending, self._faces = "", []

    def _step_back(self) -> None:
        """This is no game, and a die may have been mistyped, so anything can be taken back."""
        if self._faces:
            self._faces.pop()
        elif self._pending:
            self._pending = ""
        else:
            self.table.play.turns.pop()

    def save(self) -> Json:
        if not self._touched:
            return None
        turns = [(str(turn.move), list(turn.outcomes)) for turn in self.table.play.turns]
        fields, selection = encounters.written(self.encounter, self.game), self.table.selection
        return write_save(_Save(fields, self._dice, turns, self._pending, self._faces, selection))

    def restore(self, saved: Json) -> None:
        save, other = read_save(saved, _Save), Settler()
        known = {name: text for name, text in save.encounter.items() if name in self.parameters}
        other._set_up(encounters.read(known, other.encounter, other.game), save.dice)
        if save.dice not in ("", "here", "table") or len(save.turns) > MAX_MOVES:
            raise BadInput("save.unreadable")
        for move, outcomes in save.turns:
            other._move(move, outcomes)
        if save.pending:
            other._throw(save.pending, save.faces)
        other.table.pick_up_again(save.selection)
        vars(self).update(vars(other), _touched=True)

    @property
    def _reckoned(self) -> State | None:
        """The position whose odds are shown: a fight as it stands, a walk only before it begins."""
        state = self.table.play.state
        fighting = state.attack is not None and state.attack.fight is not None
        return state if not self.over and (fighting or not self._dice) else None

    @property
    def _tally(self) -> Tally:
        return self._odds[1] if self._odds[0] == self._reckoned else Tally()

    @property
    def busy(self) -> bool:
        return self._touched and self._reckoned is not None and self._tally.samples < SAMPLES

    def tick(self) -> None:
        state = self._reckoned
        if state is None or state.attack is None:
            return
        sample = sample_fights if state.attack.fight else sample_walks
        self._odds = state, sample(self.game, state, _PER_TICK[self.encounter.kind], self._tally)

    def draw(self, t: Translator) -> Node:
        if not self._dice:
            return h.div(".settler")[
                settler_form.form(self.encounter, self.game, t),
                self._draw_odds(t),
                look.start_buttons(encounters.written(self.encounter, self.game), t),
            ]
        if self._pending:
            pad = look.dice_pad(self._wanted(self._pending, self._faces), self._faces, t)
            return h.div(".settler")[pad]
        scene, play = self._scene(t), self.table.play
        told = self._told(play.events)
        return h.div(".settler")[
            draw_table(
                scene, look.ending(told, t, goes_on=bool(self._sequel)) if self.over else None
            ),
            self._draw_odds(t),
            look.steps(scene, told, unfolded=self.over),
            look.controls(self._dice, t, can_undo=bool(play.turns)),
        ]

    def _scene(self, t: Translator) -> Scene:
        scene = self.table.scene(t, 0, live=not self.over)
        scene = replace(scene, names=(scene.names[0], t("sandbox.intruders", "Intruders")), you=0)
        if not self.over:
            return scene
        # The engine has gone on, to loot or another wave, with dice that nobody threw.
        turns = self.table.play.turns
        before = turns[-2].step.state if len(turns) > 1 else self.table.play.opening.state
        view = self.game.view(before, 0)._replace(attack=None, to_move=None)
        news = scene.news._replace(recent=self._told(scene.news.recent))
        return replace(scene, view=view, news=news)

    def _told(self, events: Sequence[Event]) -> Sequence[Event]:
        ends = (n + 1 for n, event in enumerate(events) if isinstance(event, self._last))
        return events[: next(ends, len(events))]

    def _draw_odds(self, t: Translator) -> Node:
        if not self._touched:
            return kit.actions(kit.button(t("sandbox.odds", "Show the odds"), "odds"))
        state = self._reckoned
        return state is not None and look.odds(state, self._tally, t)

    def announce(self, t: Translator) -> str:
        if self._pending:
            return look.question(self._wanted(self._pending, self._faces), self._faces, t)
        if self._tally.samples:
            state = self._reckoned
            return (
                "" if self.busy or self._dice or not state else look.verdict(state, self._tally, t)
            )
        if self.over:
            scene = self._scene(t)
            return " ".join(filter(None, map(scene.log.text, scene.news.recent)))
        return self.table.announce(t) if self._dice else ""

    def still(self, t: Translator) -> Node:
        self._touched = True
        self.tick()
        return h.div(".settler")[
            h.h3[t("sandbox.example", "An example")],
            self.table.draw(t, live=False),
            self._draw_odds(t),
        ]
