"""A game's events as lines for one viewer, each linked to the rule behind it."""

from collections.abc import Iterable, Sequence

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import CardSet, standard_cards
from mixbook.games.mix.settings import House, Settings
from mixbook.games.mix.state import HIDDEN, Player
from mixbook.games.mix.ui.log import rolls
from mixbook.games.mix.ui.log.wording import sentence
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.game_screen import player_name

# Not `RoomPlanned`: that room may have been taken back since, and its number given to another.
_NUMBER_A_ROOM = (ev.Building, ev.RoomBuilt, ev.Hidden, ev.OrderChosen)


class Log:
    """`viewer` is a seat, or None for an onlooker. Other seats' secrets give no line.

    With `players` as the viewer sees them, a room that an event only numbers gets its name too.
    """

    def __init__(
        self,
        t: Translator,
        viewer: int | None,
        *,
        names: Sequence[str] | None = None,
        cards: CardSet | None = None,
        house: House | None = None,
        players: Sequence[Player] = (),
        nicknames: bool = False,
    ) -> None:
        self._nicknames = nicknames
        self._t = t
        self._viewer = viewer
        self._players = players
        self._names = names or [player_name(seat, t) for seat in range(numbers.PLAYERS)]
        self._settings = Settings(cards=cards or standard_cards(), house=house or House())

    def who(self, event: Event) -> str:
        """The name of the player whose turn or crypt it concerns, if any."""
        return self._names[event.player] if isinstance(event, ev.Own) else ""

    def line(self, event: Event) -> Node:
        if not event.visible_to(self._viewer):
            return None
        t = self._t
        dice = [rolls.draw_row(row, t) for row in rolls.rows_of(event, self._settings, t)]
        return h.span(".mx-line")[h.span[self.sentence(event), dice], kit.rule_link(event.rule, t)]

    def text(self, event: Event) -> str | None:
        """The line without markup or link. A star marks a die that hits."""
        if not event.visible_to(self._viewer):
            return None
        t = self._t
        dice = [rolls.row_text(row, t) for row in rolls.rows_of(event, self._settings, t)]
        return " ".join([self.sentence(event), *dice])

    def lines(self, events: Iterable[Event]) -> Node:
        """A list that names the player whenever the lines turn to another."""
        items, speaker = [], ""
        for event in events:
            if (line := self.line(event)) is not None:
                who = self.who(event)
                items.append(h.li[who != speaker and who and h.b[who], line])
                speaker = who
        return h.ol(".mx-log")[items]

    def sentence(self, event: Event) -> str:
        """The words alone, for an event that the viewer may see."""
        values = event.values
        unnamed = self._players and values.get("card", HIDDEN) == HIDDEN
        if unnamed and isinstance(event, _NUMBER_A_ROOM):
            values = {**values, "card": self._players[event.player].rooms[event.room].card}
        seat = event.player if self._nicknames and isinstance(event, ev.Own) else None
        return sentence(event, values, self._names, self._t, seat)
