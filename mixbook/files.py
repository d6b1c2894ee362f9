"""The one way in which mixbook writes files: whole, or not at all."""

import contextlib
import shutil
import uuid
from collections.abc import Mapping
from pathlib import Path


def write_whole(files: Mapping[Path, bytes]) -> None:
    """No file changes until all are on the disk as drafts. An OSError names the file at fault."""
    drafts = {target: target.with_name(f".{uuid.uuid4().hex}.draft") for target in files}
    with contextlib.ExitStack() as undo:
        try:
            for target, draft in drafts.items():
                _make_folder(target.parent, undo)
                undo.callback(_remove, draft)
                draft.write_bytes(files[target])
                with contextlib.suppress(OSError):
                    shutil.copymode(target, draft)
            for target, draft in drafts.items():
                draft.replace(target)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(target)) from None
        undo.pop_all()


def _make_folder(folder: Path, undo: contextlib.ExitStack) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
        missing.mkdir(exist_ok=True)
        undo.callback(_remove, missing)


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
