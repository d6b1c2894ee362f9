"""How much of the table is shown, so that a beginner can meet one idea at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from mixbook.engine import Event
from mixbook.games.mix.moves import Verb


class Panel(StrEnum):
    DAY = "day"
    SUPPLIES = "supplies"
    SKELETONS = "skeletons"
    CRYPT = "crypt"
    MARKET = "market"
    GEAR = "gear"
    MAGIC = "magic"
    RIVAL = "rival"
    LOG = "log"


_HOMES = {
    Panel.SKELETONS: {Verb.JOB, Verb.SUMMON},
    Panel.CRYPT: {Verb.PLACE, Verb.TAKE_BACK},
    Panel.MARKET: {Verb.DRAW_ROOMS, Verb.BUY_ROOM},
    Panel.GEAR: {Verb.BUY_TOOL, Verb.BUY_GEAR, Verb.GIVE, Verb.STOW, Verb.TRAIN},
    Panel.MAGIC: {Verb.STUDY, Verb.CEREMONY},
}
_SHEETS = (Panel.MARKET, Panel.GEAR, Panel.MAGIC)
_OPTIONAL = {
    *(verb for verbs in _HOMES.values() for verb in verbs),
    *(Verb.ROLL, Verb.REROLL, Verb.REROLL_ALL, Verb.DEAL_TRICKS),
    *(Verb.COFFEE, Verb.ABILITY, Verb.CAST, Verb.SACRIFICE),
}


@dataclass(frozen=True, slots=True)
class Display:
    """Whatever the decision at hand needs is drawn in any case."""

    panels: frozenset[Panel] = frozenset(Panel)
    #: The optional verbs to offer. None offers each once the player has a use for it.
    verbs: frozenset[Verb] | None = None
    #: The items on sale; None for all.
    shop: frozenset[str] | None = None
    #: Whether forbidden moves look it. They can be tried all the same, to learn why not.
    dim: bool = False
    #: Whether this is a whole game: on one screen, with a forecast and a ready choice of guards.
    shortcuts: bool = False
    #: Whether an attack draws the map even if `panels` lacks the crypt.
    attack_map: bool = True
    #: Whether the work dice say what they are worth.
    yields: bool = True
    #: Whether captions call skeletons by name. Those on a real table have only numbers.
    nicknames: bool = True
    #: Cards to lay beside the table, face up.
    cards: Sequence[str] = ()
    #: Kinds of event to leave out of the report.
    untold: Sequence[type[Event]] = ()

    @classmethod
    def of(cls, wishes: Mapping[str, Any]) -> Self:
        """From plain words, as in an exercise's `display`."""
        readers = {"panels": Panel, "verbs": Verb, "shop": str}
        sets = {key: frozenset(map(readers[key], wishes[key])) for key in readers if key in wishes}
        return cls(**{**wishes, **sets})

    def shows(self, panel: Panel) -> bool:
        return panel in self.panels or not _HOMES.get(panel, set()).isdisjoint(self.verbs or ())

    def sheet_for(self, verb: str) -> Panel | None:
        """The panel that must be opened for such a move."""
        homes = (panel for panel in _SHEETS if verb in _HOMES[panel])
        return (
            (Panel.MAGIC if verb == Verb.SUMMON else next(homes, None)) if self.shortcuts else None
        )

    def offers(self, verb: Verb, *, useful: object = True) -> bool:
        if verb not in _OPTIONAL:
            return True
        return bool(useful) if self.verbs is None else verb in self.verbs

    def sells(self, item: str) -> bool:
        return self.shop is None or item in self.shop
