"""Writes the book's files into a user's folder, and never over the user's own work."""

import contextlib
import hashlib
import json
from collections.abc import Collection, Mapping
from pathlib import Path

from mixbook.book.cells import in_language
from mixbook.book.pages import START, all_pages, notebook_folders
from mixbook.files import write_whole
from mixbook.i18n import ENGLISH, Translator


class Ledger:
    """Remembers, in a file in the folder, what was written there. Names are relative paths."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._path = folder, folder / name
        self._digests: dict[str, str] = {}
        with contextlib.suppress(OSError, ValueError, TypeError):
            self._digests = dict(json.loads(self._path.read_bytes()))

    def foreign(self, files: Mapping[str, bytes]) -> list[str]:
        """The names that hold something which we did not write, or which was edited since."""
        return [
            name
            for name, content in files.items()
            if self._found(name) not in (None, _digest(content), self._digests.get(name))
        ]

    def write(self, files: Mapping[str, bytes]) -> list[Path]:
        """Write those that are new or changed and not foreign, and return their paths."""
        foreign = self.foreign(files)
        ours = {name: content for name, content in files.items() if name not in foreign}
        changed = {
            self._folder / name: content
            for name, content in ours.items()
            if self._found(name) != _digest(content)
        }
        digests = self._digests | {name: _digest(content) for name, content in ours.items()}
        if changed or digests != self._digests:
            write_whole({**changed, self._path: json.dumps(digests, indent=1).encode()})
        self._digests = digests
        return list(changed)

    def remove_all_but(self, names: Collection[str]) -> None:
        """Remove what we wrote earlier, unless it was edited since, and the folders so emptied."""
        for name in self._digests.keys() - set(names):
            target = self._folder / name
            ours = target.resolve().is_relative_to(self._folder.resolve())
            if ours and self._found(name) == self._digests[name]:
                target.unlink()
                with contextlib.suppress(OSError):
                    target.parent.rmdir()

    def _found(self, name: str) -> str | None:
        target = self._folder / name
        if target.is_symlink() or target.is_dir():
            return "not a plain file"
        return _digest(target.read_bytes()) if target.exists() else None


def copy_notebooks(folder: Path, t: Translator | None = None) -> tuple[list[Path], list[Path]]:
    """Add missing notebooks and refresh untouched ones. Returns those copied and those kept."""
    originals = (path for book in notebook_folders() for path in sorted(book.glob("*.ipynb")))
    notebooks = {path.name: path.read_bytes() for path in originals}
    if t and t.language != ENGLISH:
        pages = (START, *all_pages().values())
        notebooks |= {page.notebook.name: in_language(page, t) for page in pages}
    ledger = Ledger(folder, ".mixbook-copies.json")
    return ledger.write(notebooks), [folder / name for name in ledger.foreign(notebooks)]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
