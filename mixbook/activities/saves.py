"""An activity's save as a typed value. A key that a later release adds needs a default."""

from typing import TypeVar

from mixbook.engine import BadInput, Json
from mixbook.engine.schema import WrongShape, structure, unstructure

T = TypeVar("T")


def write_save(value: object, version: int = 1) -> dict[str, Json]:
    return {"version": version, **unstructure(value)}


def read_save(saved: Json, kind: type[T], version: int = 1) -> T:
    match saved:
        case {"version": int(found)} if found == version:
            return read_part(saved, kind)
        case {"version": int(found)} if found > version:
            raise BadInput("save.newer")
    raise BadInput("save.unreadable")


def read_part(saved: Json, kind: type[T]) -> T:
    try:
        return structure(saved, kind)
    except WrongShape:
        raise BadInput("save.unreadable") from None
