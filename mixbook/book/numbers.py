"""The games' constants, under the names that prose uses for them."""

from collections.abc import Mapping
from functools import cache
from types import ModuleType

from mixbook.book.packs import changes
from mixbook.plugins import plugins


def numbers_of(game: str) -> Mapping[str, int]:
    """As the host plays it, with the numbers of a card pack."""
    changed = changes(game).numbers
    return {**own_numbers(game), **changed} if changed else own_numbers(game)


@cache
def own_numbers(game: str) -> Mapping[str, int]:
    """A game's numbers; none for a name that is not a game."""
    return plugins()[game].numbers() if game in plugins() else {}


def constants_in(*modules: ModuleType) -> dict[str, int]:
    """`MAX_ROWS = 10` becomes the placeholder `{max_rows}`."""
    named = (item for module in modules for item in vars(module).items())
    return {name.lower(): n for name, n in named if name.isupper() and isinstance(n, int)}
