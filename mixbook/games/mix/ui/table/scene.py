"""All that one drawing of the table may know, and the buttons that it is made of."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix.cards import CardSet
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Attack, Phase, Player
from mixbook.games.mix.ui import names
from mixbook.games.mix.ui.log import Log
from mixbook.games.mix.ui.table import piece_cache
from mixbook.games.mix.ui.table.display import Display, Panel
from mixbook.games.mix.ui.table.tableau import Tableau
from mixbook.games.mix.views import View
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


class Selection(NamedTuple):
    """What the player has picked up or opened on the way to a move."""

    card: str | None = None
    skeletons: frozenset[int] = frozenset()
    summoning: bool = False
    looking: tuple[int, int] | None = None  # a seat and one of its rooms
    swapping: bool = False
    log_page: int | None = None  # 0 is the latest; None while the log is closed
    sheet: Panel | None = None  # in a whole game, the panel that is open
    replay: tuple[int, int] | None = None  # the day and the seat of an attack

    @property
    def idle(self) -> bool:
        """Whether no move has been begun."""
        return not (self.card or self.skeletons or self.summoning)


class News(NamedTuple):
    """What the viewer has seen happen. `key` changes with every new decision but a planning one."""

    key: object = 0
    recent: Sequence[Event] = ()  # since their last decision
    planned: Sequence[Event] = ()  # by the latest planning move
    everything: Sequence[Event] = ()  # only while the log is open or the game is over
    tableaux: Mapping[int, Tableau] = MappingProxyType({})  # by the `id` of an attack's events


class Extras(NamedTuple):
    """What a whole game adds to the table."""

    buttons: Node = None  # beside the table's own
    advice: Node = None  # above them
    question: Node = None  # instead of all of those, until it is answered
    note: Node = None  # above the decision


@dataclass(frozen=True)
class Scene:
    t: Translator
    view: View
    settings: Settings
    display: Display
    names: tuple[str, str]
    #: The seat that is spoken to as "you", if only one person plays.
    you: int | None = None
    #: Whether there are buttons at all.
    live: bool = False
    #: The texts of the legal moves; None if no move is to be offered.
    legal: Set[str] | None = None
    selection: Selection = field(default_factory=Selection)
    news: News = field(default_factory=News)
    extras: Extras = field(default_factory=Extras)

    @property
    def cards(self) -> CardSet:
        return self.settings.cards

    @property
    def owner(self) -> Player:
        """The player whose turn or crypt it is."""
        return self.view.players[self.view.active]

    @property
    def attack(self) -> Attack:
        assert self.view.attack is not None
        return self.view.attack

    @property
    def moving(self) -> bool:
        return self.legal is not None

    @property
    def planning(self) -> bool:
        return self.moving and self.view.phase is Phase.PLAN

    @cached_property
    def log(self) -> Log:
        view, house = self.view, self.settings.house
        return Log(
            self.t,
            view.viewer,
            names=self.names,
            cards=self.cards,
            house=house,
            players=view.players,
            nicknames=self.display.nicknames,
        )

    def offers(self, verb: Verb, *, useful: object = True) -> bool:
        return self.moving and self.display.offers(verb, useful=useful)

    def allows(self, move: Move) -> bool:
        return str(move) in (self.legal or ())

    def dims(self, move: Move) -> bool:
        return self.display.dim and self.moving and not self.allows(move)

    def button(
        self,
        content: Node,
        action: str,
        style: str = "",
        *,
        label: str | None = None,
        pressed: bool | None = None,
        focus: bool = False,
    ) -> Node:
        return kit.button(content, action, style=style, label=label, pressed=pressed, focus=focus)

    def move_button(
        self,
        content: Node,
        move: Move,
        style: str = "",
        *,
        label: str | None = None,
        pressed: bool | None = None,
        focus: bool = False,
    ) -> Node:
        """A button for a move, even a forbidden one; nothing if its verb is not on offer."""
        if not self.offers(move.verb):
            return None
        if self.dims(move):
            style = style.replace("primary", "") + " mt-barred"
            barred = self.t("table.barred", "(not allowed now)")
            content, label = [content, kit.unseen(f" {barred}")], label and f"{label} {barred}"
        focus = focus and not self.dims(move)
        return self.button(
            content, f"move {move}", style, label=label, pressed=pressed, focus=focus
        )

    def piece(self, content: Node, move: Move, style: str, *, focus: bool = False) -> Node:
        """Something that lies on the table anyway, and is a button while it makes a move."""
        return self.move_button(content, move, style, focus=focus) or h.div(class_=style)[content]

    def face(self, card: str, *, compact: bool = True) -> Node:
        return piece_cache.face(card, self.settings, self.t, compact=compact)

    def room_name(self, number: int, seat: int | None = None) -> str:
        player = self.owner if seat is None else self.view.players[seat]
        name = names.room_name(number, player.rooms[number].card, self.t)
        return name.replace(f" {number}", f"\N{NO-BREAK SPACE}{number}")

    def behind(self, number: int) -> str:
        return names.room_phrase("behind", number, self.owner.rooms[number].card, self.t)

    def crypt_title(self, seat: int) -> str:
        if seat == self.you:
            return self.t("table.crypt.yours", "Your crypt")
        return self.t("table.crypt.theirs", "Crypt: {name}", name=self.names[seat])

    def panel(self, panel: Panel, title: Node, *content: Node) -> Node:
        return h.div(class_=["mt-panel", f"mt-{panel}"], data_key=str(panel))[
            title and h.h3[title], content
        ]


class Decision(NamedTuple):
    """What a phase asks for: a heading, a line of help, its pieces and its main buttons."""

    title: str
    help: str = ""
    body: Node = None
    buttons: Node = None
    headline: Node = None  # above the title
    above: Node = None  # the land above the crypt, or what stands in for it
    over: Node = None  # on the stage, in front of the map


def numbered(verb: Verb, *numbers: int, name: str = "") -> Move:
    return Move(verb, name, tuple(sorted(numbers)))
