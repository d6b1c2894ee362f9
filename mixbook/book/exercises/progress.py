"""How far a reader has come. It goes by exercise id, so lessons can grow and be reordered."""

from collections.abc import Mapping

from mixbook.engine import Json

SAVE_PREFIX = "lesson:"


def save_key(lesson_name: str) -> str:
    return SAVE_PREFIX + lesson_name


def solved_in(saves: Mapping[str, Json]) -> set[str]:
    """Takes any saves at all; what it cannot read counts as not begun."""
    lists = (saved.get("solved") for saved in saves.values() if isinstance(saved, dict))
    return {name for one in lists if isinstance(one, list) for name in one if isinstance(name, str)}
