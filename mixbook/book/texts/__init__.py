"""Text kept as data: in each `texts` folder, a TOML file or a folder of them for each sort.

Each table is one id. The keys below `en` are messages, with the context `sort:id:key`.
"""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mixbook.i18n import Message
from mixbook.plugins import plugins


class Entry(NamedTuple):
    """`game` is empty for a text of the book as a whole."""

    id: str
    game: str
    data: Mapping[str, Any]
    messages: Mapping[str, Message]
    path: Path


def sorts() -> list[str]:
    found = (path for folder in _folders().values() for path in folder.glob("[a-z]*"))
    return sorted({path.stem for path in found})


@cache
def load(sort: str) -> Mapping[str, Entry]:
    entries: dict[str, Entry] = {}
    for game, folder in _folders().items():
        for path in (*folder.glob(f"{sort}.toml"), *sorted(folder.glob(f"{sort}/*.toml"))):
            for entry_id, data in tomllib.loads(path.read_text("utf-8-sig")).items():
                if entry_id in entries:
                    raise ValueError(f"{path} defines {entry_id} a second time")
                messages = {
                    key: Message(f"{sort}:{entry_id}:{key}", text)
                    for key, text in _flatten(data.pop("en", {}))
                }
                entries[entry_id] = Entry(entry_id, game, data, messages, path)
    return entries


def _folders() -> Mapping[str, Path]:
    games = {game: plugin.folder / "texts" for game, plugin in plugins().items()}
    return {"": Path(__file__).parent, **games}


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value.strip()
