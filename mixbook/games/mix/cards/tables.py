"""How cards are written down: ids, numbers, tables of effects and the faces of a die."""

import re
from collections.abc import Callable, Collection
from typing import Annotated, Any

from mixbook.engine import BadInput, Json
from mixbook.engine.schema import exactly
from mixbook.engine.validation import between, validate
from mixbook.games.mix.cards.effects import Effect, Effects, Gain, Perk, Strike

MAX_NAME = 40
NAME = re.compile(rf"[a-z][a-z0-9-]{{0,{MAX_NAME - 1}}}")
MAX_ENTRIES = 200
MAX_NUMBER = 30

Count = Annotated[int, between(0, MAX_NUMBER)]
Positive = Annotated[int, between(1, MAX_NUMBER)]


def effects_of(allowed: Collection[Gain | Strike | Perk]) -> Callable[[Json], Effects]:
    kinds = [kind for kind in (*Gain, *Strike, *Perk) if kind in allowed]

    def read(stored: Json) -> Effects:
        for key in exactly(stored, dict).keys() - kinds:
            raise BadInput("setting.unknown", field=key[:MAX_NAME], known=kinds)
        found = (kind for kind in kinds if kind in stored)
        return tuple(Effect(kind, between(1, MAX_NUMBER, kind)(stored[kind])) for kind in found)

    return read


def by_id(kind: Any) -> Callable[[Json], dict[str, Any]]:
    """Reads a table of tables, each of which takes its key as its `id`."""

    def read(stored: Json) -> dict[str, Any]:
        if len(exactly(stored, dict)) > MAX_ENTRIES:
            raise BadInput("mix.too-many-entries", field="", found=len(stored), limit=MAX_ENTRIES)
        for key in stored:
            if not NAME.fullmatch(key):
                raise BadInput("mix.bad-id", field=key[:MAX_NAME], limit=MAX_NAME)
            if not isinstance(stored[key], dict):
                raise BadInput("setting.wrong", field=key)
        return {key: validate(table | {"id": key}, kind, key) for key, table in stored.items()}

    return read


def faces_of(kind: Any) -> Callable[[Json], tuple[Any, ...]]:
    def read(stored: Json) -> tuple[Any, ...]:
        if not (isinstance(stored, list) and 0 < len(stored) <= MAX_NUMBER):
            raise BadInput("mix.setting-faces", field="", limit=MAX_NUMBER)
        return tuple(validate(face, kind, str(number)) for number, face in enumerate(stored, 1))

    return read


def needs(holds: object, field: str, other: str) -> None:
    """`field` means nothing without `other`."""
    if not holds:
        raise BadInput("mix.setting-needs", field=field, other=other)


def excludes(both: object, field: str, other: str) -> None:
    if both:
        raise BadInput("mix.setting-conflict", field=field, other=other)
