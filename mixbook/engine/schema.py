"""Turns JSON from outside into typed values, and back. Nothing is coerced: "1" is not a number."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, get_origin

from mixbook.engine.game import Json

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")


class WrongShape(ValueError):
    """`field` is the path to the first value that does not fit, such as `lobby.names[1]`."""

    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field


def structure(stored: Json, kind: type[T]) -> T:
    """Missing keys take their defaults, and unknown ones are passed over."""
    from cattrs import BaseValidationError, transform_error

    try:
        return _converter().structure(stored, kind)
    except BaseValidationError as error:
        first = transform_error(error, format_exception=lambda *_: "")[0]
        raise WrongShape(first.partition("$")[2].lstrip(".")) from None
    except (TypeError, ValueError):
        raise WrongShape("") from None


def unstructure(value: object) -> Json:
    return _converter().unstructure(value)


@cache
def _converter() -> "Converter":
    # Loaded on first use, so that a page's first drawing does not wait for it.
    from cattrs import Converter
    from cattrs.cols import list_structure_factory

    converter = Converter(unstruct_collection_overrides={frozenset: sorted, set: sorted})
    for plain in (int, str):
        converter.register_structure_hook(plain, exactly)

    def lists(kind: type) -> Callable[[Json, type], Any]:
        items = list_structure_factory(kind, converter)
        return lambda stored, _: items(exactly(stored, list), kind)

    converter.register_structure_hook_factory(_is_list, lists)
    return converter


def _is_list(kind: Any) -> bool:
    return get_origin(kind) is list


def exactly(stored: Json, kind: type) -> Json:
    if issubclass(kind, Enum):
        return kind(stored)
    if type(stored) is not kind:
        raise TypeError
    return stored
