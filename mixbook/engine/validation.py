"""Reads settings and cards with cattrs. Unlike in a save, a misspelt key must not be passed over.

`Annotated[int, reader]` hands the stored value to `reader`. Any refusal with a `field`, from a
reader or from `__post_init__`, gets the path to it put in front.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from mixbook.engine.errors import BadInput
from mixbook.engine.game import Json
from mixbook.engine.schema import exactly

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")
_LONGEST_KEY = 40


def validate(stored: Json, kind: type[T], field: str = "") -> T:
    """Missing keys take their defaults. The BadInput names the first mistake and its place."""
    from cattrs.errors import CattrsError

    try:
        return _converter().structure(stored, kind)
    except (CattrsError, ExceptionGroup, BadInput, TypeError) as error:
        raise _located(error, [field]) from None


def between(low: int, high: int, field: str = "") -> Callable[[Json], int]:
    def read(stored: Json) -> int:
        if type(stored) is not int or not low <= stored <= high:
            raise BadInput("setting.range", field=field, low=low, high=high)
        return stored

    return read


def one_of(stored: Json, allowed: Iterable[T], field: str = "") -> T:
    if stored not in (words := list(allowed)):
        raise BadInput("setting.choice", field=field, allowed=words)
    return words[words.index(stored)]


def _located(error: BaseException, path: list[object]) -> BaseException:
    from cattrs import ForbiddenExtraKeysError
    from cattrs.errors import BaseValidationError

    if isinstance(error, BaseValidationError):
        noted, own = error.group_exceptions()  # type: ignore[attr-defined]
        if own:  # first, since a misspelt key is why another is missing
            return _located(own[0], path)
        inner, note = noted[0]
        return _located(inner, [*path, note.name if hasattr(note, "name") else note.index])
    if isinstance(error, ForbiddenExtraKeysError):
        known = [each.name for each in fields(error.cl) if each.name != "id"]
        key = min(map(str, error.extra_fields))[:_LONGEST_KEY]
        error = BadInput("setting.unknown", field=key, known=known)
    elif isinstance(error, KeyError | TypeError) or type(error) is ValueError:
        error = BadInput(
            "setting.missing" if isinstance(error, KeyError) else "setting.wrong", field=""
        )
    if isinstance(error, BadInput) and "field" in error.values:
        steps = [*(str(step)[:_LONGEST_KEY] for step in path), error.values["field"]]
        return BadInput(error.reason, **error.values | {"field": ".".join(filter(None, steps))})
    return error


@cache
def _converter() -> "Converter":
    from cattrs import Converter
    from cattrs.gen import make_dict_structure_fn

    converter = Converter(forbid_extra_keys=True)
    for plain in (int, str, bool):
        converter.register_structure_hook(plain, exactly)
    converter.register_structure_hook(StrEnum, one_of)
    converter.register_structure_hook_func(
        lambda kind: hasattr(kind, "__metadata__"),
        lambda stored, kind: kind.__metadata__[-1](stored),
    )

    def table(kind: Any) -> Callable[[Json, Any], Any]:
        read = make_dict_structure_fn(kind, converter)
        return lambda stored, _: read(exactly(stored, dict), kind)

    converter.register_structure_hook_factory(is_dataclass, table)
    return converter
