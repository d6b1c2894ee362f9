"""Quicker stand-ins for two parts of the standard library that every move goes through."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")

#: `make(Kind, fields)` is a NamedTuple with all of its fields, in half the time of `Kind(*fields)`.
make: Callable[[type[T], tuple[Any, ...]], T] = tuple.__new__  # type: ignore[assignment]


def quick_replace(kind: type[T]) -> type[T]:
    """Gives a NamedTuple a `_replace` that visits only the fields that change."""
    places = {name: place for place, name in enumerate(kind._fields)}  # type: ignore[attr-defined]
    new = tuple.__new__

    def _replace(self: tuple[Any, ...], /, **changes: Any) -> Any:
        values = [*self]
        for name in changes:
            values[places[name]] = changes[name]
        return new(kind, values)  # type: ignore[type-var]

    kind._replace = _replace  # type: ignore[attr-defined]
    return kind


class lazy(Generic[T]):  # noqa: N801
    """`cached_property` without the lock that it takes before Python 3.12."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, holder: object, _: object = None) -> T:
        if holder is None:
            return self  # type: ignore[return-value]
        value = self._work_out(holder)
        setattr(holder, self._name, value)
        return value
