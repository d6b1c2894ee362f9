"""Card packs: a host's own cards and numbers, as a folder of TOML files. See docs/packs.md."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from mixbook.engine import BadInput, Json
from mixbook.extras import extras
from mixbook.plugins import plugins

MAX_BYTES = 1_000_000
MAX_WORDS = 400

_LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")
_PLACE = re.compile(r"at line (\d+)")


@dataclass(frozen=True, eq=False)
class Pack:
    """The files' tables, merged by section. `files` says where each `section.id` was written."""

    sections: dict[str, Json] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)

    def mistake(self, path: str, cause: BadInput) -> BadInput:
        """Adds the file that has the field `path`, or else the files that have its section."""
        section = path.partition(".")[0]
        exact = [file for key, file in self.files.items() if f"{path}.".startswith(f"{key}.")]
        near = [file for key, file in self.files.items() if key.partition(".")[0] == section]
        named = dict.fromkeys(exact or near or self.files.values())
        return BadInput("pack.mistake", path=", ".join(named), cause=cause)


@dataclass(frozen=True)
class Changes:
    """What a pack does to the texts of one game."""

    numbers: Mapping[str, int] = field(default_factory=dict)
    #: Every card that it names: by id, then by a key such as `name`, then by language,
    #: which is empty for a text in all of them.
    words: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
    #: The cards whose rules it gives, and those of the book that it takes out.
    cards: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()

    @property
    def alter_play(self) -> bool:
        return bool(self.numbers or self.cards or self.dropped)


def changes(game: str) -> Changes:
    return _changes(game, pack())


@lru_cache(maxsize=16)
def _changes(game: str, used: Pack) -> Changes:
    plugin = plugins().get(game)
    if plugin and any(section in used.sections for section in plugin.pack_sections):
        return plugin.read_pack(used)
    return Changes()


def pack() -> Pack:
    """The one in use; empty if the host has none."""
    return _merged(extras().pack)


def use_pack(folder: Path) -> None:
    """Play with this pack from now on. If it raises BadInput, nothing has changed."""
    files = _read(folder.expanduser())
    for game in plugins():
        _changes(game, _merged(files))
    replace(extras(), pack=files).use()


def read_words(value: Json, field: str) -> Mapping[str, str]:
    """One text for every language, or a table of texts by language."""
    given = value if isinstance(value, dict) and value else {"": value}
    words = {}
    for code, text in given.items():
        place = f"{field}.{code}".rstrip(".")
        if code and not _LANGUAGE.fullmatch(code):
            raise BadInput("pack.language", field=place)
        if not (isinstance(text, str) and 0 < len(text.strip()) <= MAX_WORDS):
            raise BadInput("pack.words", field=place, limit=MAX_WORDS)
        words[code] = " ".join(unicodedata.normalize("NFC", text).split())
    return words


def _read(folder: Path) -> tuple[tuple[str, str], ...]:
    listed = [folder] if folder.is_file() else sorted(folder.iterdir())
    visible = [path for path in listed if path.is_file() and not path.name.startswith(".")]
    # Notepad and TextEdit like to add ".txt".
    paths = [path for path in visible if path.name.lower().endswith((".toml", ".toml.txt"))]
    if not paths:
        raise BadInput("pack.no-files", path=folder)
    if sum(path.stat().st_size for path in paths) > MAX_BYTES:
        raise BadInput("pack.too-large", path=folder, megabytes=MAX_BYTES // 1_000_000)
    return tuple((path.name, _text(path)) for path in paths)


def _text(path: Path) -> str:
    content = path.read_bytes()
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput("pack.encoding", path=path.name, line=line) from None
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a\0").replace("\xa0", " "))


@lru_cache(maxsize=2)
def _merged(files: tuple[tuple[str, str], ...]) -> Pack:
    merged = Pack()
    known = [section for game in plugins().values() for section in game.pack_sections]
    for name, text in files:
        if not (parsed := _parse(name, text)):
            raise BadInput("pack.empty", path=name)
        for section, value in parsed.items():
            if section not in known:
                raise BadInput("pack.section", path=name, section=section, known=known)
            is_table = isinstance(value, dict)
            for key in (f"{section}.{entry}" for entry in value) if is_table else [section]:
                if other := merged.files.get(key) or merged.files.get(section):
                    raise BadInput("pack.twice", path=name, field=key, other=other)
                merged.files[key] = name
            merged.sections[section] = (
                merged.sections.get(section, {}) | value if is_table else value
            )
    return merged


def _parse(name: str, text: str) -> Mapping[str, Json]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        place = _PLACE.search(str(error))
        line = min(int(place[1]), len(lines)) if place else len(lines)
        cause = str(error).partition(" (at ")[0]
        raise BadInput(
            "pack.not-toml", path=name, line=line, text=lines[line - 1], cause=cause
        ) from None
