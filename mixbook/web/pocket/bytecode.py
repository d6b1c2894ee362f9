"""Compiles for the browser's Python, which is another than ours: Node.js runs it for this."""

import contextlib
import hashlib
import logging
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from mixbook.files import write_whole
from mixbook.web.pocket.archives import unzipped, zipped
from mixbook.web.pocket.runtime import Files, cache_folder

_SCRIPT = Path(__file__).with_name("compile.js")


def compiled(groups: Mapping[str, Files], runtime: Files, keep_asserts: str) -> dict[str, Files]:
    """Each group with bytecode in place of its sources. Without Node.js the sources stay."""
    sources = {name: zipped(_sources(files)) for name, files in groups.items()}
    kept = {name: _cached(name, content) for name, content in sources.items()}
    done = {name: path.read_bytes() for name, path in kept.items() if path.exists()}
    if wanted := {name: sources[name] for name in sources if name not in done}:
        try:
            done |= _compile(wanted, runtime, keep_asserts)
        except (OSError, subprocess.CalledProcessError) as fault:
            logging.getLogger(__name__).warning(
                "Node.js could not compile the Python, so the games will start slowly: %s", fault
            )
            return dict(groups)
        with contextlib.suppress(OSError):
            for outdated in [p for name in wanted for p in cache_folder().glob(f"{name}-*.zip")]:
                outdated.unlink()
            write_whole({kept[name]: done[name] for name in wanted})
    return {
        name: {path: files[path] for path in files.keys() - _sources(files)} | unzipped(done[name])
        for name, files in groups.items()
    }


def _sources(files: Files) -> Files:
    return {path: content for path, content in files.items() if path.endswith(".py")}


def _cached(name: str, sources: bytes) -> Path:
    digest = hashlib.sha256(_SCRIPT.read_bytes() + sources).hexdigest()
    return cache_folder() / f"{name}-{digest[:16]}.zip"


def _compile(archives: Files, runtime: Files, keep_asserts: str) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        needed = {**runtime, **archives, "compile.mjs": _SCRIPT.read_bytes()}
        write_whole({folder / name: content for name, content in needed.items()})
        command = [shutil.which("node") or "node", "compile.mjs", keep_asserts, *archives]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return {name: (folder / name).read_bytes() for name in archives}
