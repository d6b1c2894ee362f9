"""Reads tables that may come from anybody's record, and says where a fault lies."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import TypeVar

from mixbook.engine import BadInput, Json

Word = TypeVar("Word", bound=StrEnum)

MAX_NAME = 40
NAME = re.compile(rf"[a-z][a-z0-9-]{{0,{MAX_NAME - 1}}}")
MAX_ENTRIES = 200
MAX_NUMBER = 30


class Fields:
    """One table of settings or card data. Call `finish` to refuse the keys that nobody read."""

    def __init__(self, table: Json, path: str) -> None:
        if not isinstance(table, Mapping):
            raise BadInput("mix.bad-settings", field=path)
        if len(table) > MAX_ENTRIES:
            raise BadInput("mix.too-many-entries", field=path, found=len(table), limit=MAX_ENTRIES)
        self._unread = dict(table)
        self._path = path

    def __contains__(self, key: str) -> bool:
        return key in self._unread

    def path(self, key: object) -> str:
        return f"{self._path}.{str(key)[:MAX_NAME]}"

    def require(self, holds: object, key: str) -> None:
        if not holds:
            raise BadInput("mix.bad-settings", field=self.path(key))

    def needs(self, holds: object, key: str, other: str) -> None:
        """`key` means nothing without `other`."""
        if not holds:
            raise BadInput("mix.setting-needs", field=self.path(key), other=other)

    def excludes(self, both: object, key: str, other: str) -> None:
        if both:
            raise BadInput("mix.setting-conflict", field=self.path(key), other=other)

    def one_of(self, value: Json, allowed: Iterable[str], key: str) -> None:
        if value not in (words := list(allowed)):
            raise BadInput("mix.setting-choice", field=self.path(key), allowed=", ".join(words))

    def raw(self, key: str, default: Json = None) -> Json:
        return self._unread.pop(key, default)

    def number(
        self, key: str, default: int | None = 0, low: int = 0, high: int = MAX_NUMBER
    ) -> int:
        """A whole number within bounds; compulsory if `default` is None."""
        value = self.raw(key, default)
        if type(value) is not int or not low <= value <= high:
            raise BadInput("mix.setting-range", field=self.path(key), low=low, high=high)
        return int(value)

    def flag(self, key: str) -> bool:
        value = self.raw(key, False)
        self.require(type(value) is bool, key)
        return bool(value)

    def name(self, key: str) -> str:
        value = self.raw(key)
        self._check_name(value, key)
        return str(value)

    def _check_name(self, name: Json, key: str) -> None:
        if not (isinstance(name, str) and NAME.fullmatch(name)):
            raise BadInput("mix.bad-id", field=self.path(key), limit=MAX_NAME)

    def word(self, key: str, default: Word) -> Word:
        """One member of the enumeration that `default` belongs to."""
        value = self.raw(key, default)
        self.one_of(value, type(default), key)
        return type(default)(value)

    def table(self, key: str) -> "Fields":
        return Fields(self.raw(key, {}), f"{self._path}.{key}")

    def tables(self, key: str) -> Iterator[tuple[str, "Fields"]]:
        """The named tables under `key`; each must have been read whole before the next."""
        holder = self.table(key)
        for name in list(holder._unread):
            holder._check_name(name, name)
            fields = holder.table(name)
            yield name, fields
            fields.finish()

    def items(self, key: str) -> list[Json]:
        value = self.raw(key)
        if not (isinstance(value, list) and 0 < len(value) <= MAX_NUMBER):
            raise BadInput("mix.setting-faces", field=self.path(key), limit=MAX_NUMBER)
        return list(value)

    def finish(self) -> None:
        for key in self._unread:
            raise BadInput("mix.unknown-setting", field=self.path(key))
