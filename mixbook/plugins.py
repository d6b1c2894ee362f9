"""The one object through which mixbook knows a game. See docs/new-game.md."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from mixbook import paths
from mixbook.engine import Refusal, Ruleset

if TYPE_CHECKING:
    from htpy import Node

    from mixbook.activities.base import Activity
    from mixbook.activities.lesson.presenter import ExercisePresenter
    from mixbook.book.exercises import Attempt, Deal, Problem
    from mixbook.book.packs import Changes, Pack
    from mixbook.book.search.position import Question, Worked
    from mixbook.engine.record import AnyPlay
    from mixbook.i18n import Message, Translator
    from mixbook.render.aids import Aid
    from mixbook.render.explorer import FoundCard
    from mixbook.render.open_questions import Contrast

GROUP = "mixbook.games"


class Command(NamedTuple):
    """A subcommand. `module` has `configure(parser, t)` and `run(args, t)`, and loads on use."""

    summary: Message
    module: str


class Plugin(ABC):
    """Every reader loads every plug-in, so a large game imports its parts inside these methods."""

    #: The entry point's name, and the first word of the game's ids.
    id: str
    name: str
    #: Holds `texts/`, and may hold `static/`, `notebooks/` and `locales/`.
    folder: Path
    #: A sentence that says whose game it is.
    credit: Message
    #: The rules' phases in order, each under the context `phase.ID`.
    phases: Sequence[Message] = ()
    #: The activities that the home page offers.
    whole_game: str | None = None
    guided_game: str | None = None
    #: A game that needs no reading. It is the main button until the reader has begun the lessons.
    first_game: str | None = None
    #: Rules whose commonest question the explorer offers as an example.
    examples: Sequence[str] = ()
    commands: Mapping[str, Command] = MappingProxyType({})
    #: Whether lessons use the full width of a large screen.
    wide = False
    #: How many exercises "Ready to play?" asks.
    test_length = 6
    #: The top-level keys that it reads from a card pack.
    pack_sections: Sequence[str] = ()

    @abstractmethod
    def ruleset(self) -> Ruleset: ...

    def numbers(self) -> Mapping[str, int]:
        """For the placeholders in its texts."""
        return {}

    def activities(self) -> Mapping[str, Callable[[], Activity]]:
        """By the names that `page.play` takes."""
        return {}

    def figures(self) -> Mapping[str, Callable[[Translator], Node]]:
        """By the names that `page.show` takes."""
        return {}

    def problems(self) -> Mapping[str, Callable[[Deal], Problem]]:
        """By the ids of their exercises."""
        return {}

    def present_exercise(self, attempt: Attempt) -> ExercisePresenter:
        raise NotImplementedError(f"{self.id} has exercises, but cannot draw them")

    def explain(self, refusal: Refusal, t: Translator) -> str:
        """Words a refusal whose reason starts with the game's id. A broken rule is linked too."""
        return t("error.action.unknown", "That cannot be done here.")

    def tell(self, play: AnyPlay, viewer: int | None, t: Translator) -> Iterable[str]:
        """The lines that `mixbook replay` prints. Moves may give a secret away."""
        return () if self.ruleset().secrecy else (str(turn.move) for turn in play.turns)

    def aid(self, t: Translator) -> Aid | None:
        """A sheet to print and keep on the table."""
        return None

    def contrasts(self, t: Translator) -> Mapping[str, Contrast]:
        """For each reading with a `setting`, by its id: where its options part."""
        return {}

    def card(self, card_id: str, t: Translator) -> FoundCard:
        """One of the cards in `texts/card`, as a search shows it."""
        raise NotImplementedError(f"{self.id} has cards, but cannot draw them")

    def read_pack(self, pack: Pack) -> Changes:
        """Raises `pack.mistake(...)` unless the game can be played with it."""
        raise NotImplementedError(f"{self.id} has pack sections, but cannot read them")

    def card_terms(self) -> Mapping[str, str]:
        """By card id, the glossary term for its kind: a question about the card is about that."""
        return {}

    def work_out(self, question: Question, t: Translator) -> Worked | None:
        """The engine's answer, if a question to the search holds a position. Asked of every one."""
        return None

    def draw_game(self, play: AnyPlay, viewer: int | None, t: Translator) -> Node:
        """A picture of the position, for a notebook."""
        return None

    def pictures(self) -> Mapping[type, Callable[[Any, Translator], Node]]:
        """How a notebook shows values of these types."""
        return {}

    def styles(self) -> str:
        """CSS that is worked out, besides `static/*.css`."""
        return ""

    @property
    def built_in(self) -> bool:
        """Such a game shares the book's own notebook folder and catalogues."""
        return self.folder.is_relative_to(paths.PACKAGE)


@cache
def plugins() -> Mapping[str, Plugin]:
    """The installed games by id, the book's own first. A broken one is logged and left out."""
    found: list[Plugin] = []
    for entry in metadata.entry_points(group=GROUP):
        try:
            plugin = entry.load()
            if not (isinstance(plugin, Plugin) and plugin.id == entry.name):
                raise TypeError(f"{entry.value} is no Plugin with the id {entry.name!r}")
        except Exception:
            logging.getLogger(__name__).exception("The game %s cannot be loaded", entry.name)
        else:
            found.append(plugin)
    return {one.id: one for one in sorted(found, key=lambda one: (not one.built_in, one.id))}


def plugin_of(name: str) -> Plugin | None:
    """The game that an id such as `GAME.some.rule` belongs to."""
    return plugins().get(name.partition(".")[0])
