"""The games' constants, under the names that prose uses for them."""

from collections.abc import Mapping
from functools import cache
from types import ModuleType

from mixbook.plugins import plugins


@cache
def numbers_of(game: str) -> Mapping[str, int]:
    """A game's numbers; none for a name that is not a game."""
    return plugins()[game].numbers() if game in plugins() else {}


def constants_in(*modules: ModuleType) -> dict[str, int]:
    """`MAX_ROWS = 10` becomes the placeholder `{max_rows}`."""
    named = (item for module in modules for item in vars(module).items())
    return {name.lower(): n for name, n in named if name.isupper() and isinstance(n, int)}
