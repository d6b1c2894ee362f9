"""What every game's own widget has: moves to observe, and settings that start a new game."""

import zlib
from collections.abc import Mapping
from itertools import count
from typing import Any, Protocol, cast

import traitlets

from mixbook.activities.base import Activity
from mixbook.engine import Json, Refusal, Result
from mixbook.engine.record import AnyPlay
from mixbook.widgets.board import Board
from mixbook.widgets.edition import edition, in_words

_numbers = count(1)


class Playable(Protocol):
    """An activity that Python can make a move on."""

    @property
    def play(self) -> AnyPlay: ...

    def make(self, move: str) -> None: ...


class GameBoard(Board):
    """One game, which clicks and `move` drive alike. Observe `moves` to follow it."""

    moves = traitlets.List(traitlets.Unicode(), read_only=True).tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._dealt = False
        defaults = {name: trait.default() for name, trait in self._setting_traits().items()}
        settings = defaults | {name: traits[name] for name in defaults.keys() & traits.keys()}
        with in_words(edition.t):
            activity = self._deal(settings)
        # In a notebook, running the cell means a new game. On a page, the reader's game goes on.
        self._save_key = edition.page and _save_key(edition.page, settings, self._given())
        activity.save_key = self._save_key
        super().__init__(activity, **traits)
        self._dealt = True
        for name in settings:
            self.observe(lambda _change: self.restart(), name)
        self._answered()

    @property
    def play(self) -> AnyPlay:
        """The engine's game, secrets included: its `state`, `events` and `view(player)`."""
        return cast(Playable, self.runner.activity).play

    @property
    def result(self) -> Result | None:
        """None while the game goes on. You are player 0."""
        return self.play.result

    def move(self, text: str) -> None:
        """Make your move. One that the rules forbid raises RuleViolation and changes nothing."""
        if not isinstance(text, str):
            raise TypeError(f"a move is text, not {type(text).__name__}")
        with in_words(self.runner.t):
            cast(Playable, self.runner.activity).make(text)
        self._changed()

    def restart(self) -> None:
        """Start a new game with the present settings."""
        self.runner.activity = self._deal(self._settings())
        self.runner.activity.save_key = self._save_key
        self._changed()

    def _deal(self, settings: Mapping[str, Json]) -> Activity:
        """A new game as a `Playable`, or a Refusal."""
        raise NotImplementedError

    def _given(self) -> object:
        """What the game was laid out from, besides its settings."""
        return None

    def _told(self) -> list[str]:
        """The moves so far, without any that would give a secret away."""
        raise NotImplementedError

    def _setting_traits(self) -> dict[str, Any]:
        return {n: trait for n, trait in self.class_traits(setting=True).items() if n != "lang"}

    def _settings(self) -> dict[str, Json]:
        return {name: getattr(self, name) for name in self._setting_traits()}

    def _playable_setting(self, proposal: Json) -> Json:
        """For `traitlets.validate`."""
        try:
            with in_words(self.runner.t):
                if self._dealt:
                    self._deal(self._settings() | {proposal.trait.name: proposal.value})
        except Refusal as refusal:
            raise traitlets.TraitError(refusal.words) from None
        return proposal.value

    def _changed(self) -> None:
        self.runner.refusal = None
        self.redraw()
        self._answered()

    def _answered(self) -> None:
        self.set_trait("moves", self._told())


def _save_key(page: str, *laid_out: object) -> str:
    """An author who changes a board does not get the old board's saves."""
    return f"board:{page}:{next(_numbers)}:{zlib.crc32(repr(laid_out).encode()):08x}"
