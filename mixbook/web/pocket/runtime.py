"""The pinned Pyodide and NumPy for the browser: fetched once, checked, and kept in the cache."""

import contextlib
import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

from mixbook.engine import BadInput
from mixbook.files import write_whole

PYODIDE = "pyodide@314.0.8"
PYTHON = "3.14"
NUMPY = "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl"

_PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_NUMPY_FILES = {NUMPY: "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"}
_PATIENCE_SECONDS = 600

Files = dict[str, bytes]


def cache_folder() -> Path:
    return user_cache_path("mixbook") / PYODIDE


def runtime(copy: Path | None = None) -> Files:
    """By their names. A host's `copy` must hold Pyodide, and may hold NumPy's wheel."""
    if copy is None:
        pyodide = _kept(PYODIDE, _PYODIDE_FILES, _from_npm)
    else:
        pyodide = _checked(copy, _PYODIDE_FILES, PYODIDE)
    if copy and (copy / NUMPY).exists():
        return pyodide | _checked(copy, _NUMPY_FILES, "NumPy")
    return pyodide | _kept(NUMPY, _NUMPY_FILES, _from_pip)


def _checked(folder: Path, digests: Mapping[str, str], name: str) -> Files:
    files = {}
    for file, digest in digests.items():
        files[file] = (folder / file).read_bytes() if (folder / file).is_file() else b""
        if hashlib.sha256(files[file]).hexdigest() != digest:
            raise BadInput("export.wrong-runtime", path=folder / file, name=name)
    return files


def _kept(name: str, digests: Mapping[str, str], fetch: Callable[[Path], None]) -> Files:
    with contextlib.suppress(BadInput):
        return _checked(cache_folder(), digests, name)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            fetch(Path(scratch))
        except (OSError, subprocess.SubprocessError, tarfile.TarError, KeyError) as fault:
            raise BadInput("export.no-runtime", name=name, cause=_cause(fault)) from None
        files = _checked(Path(scratch), digests, name)
    with contextlib.suppress(OSError):
        write_whole({cache_folder() / file: content for file, content in files.items()})
    return files


def _cause(fault: Exception) -> str:
    said = getattr(fault, "stderr", None)
    return said.decode(errors="replace").strip().partition("\n")[0] if said else str(fault)


def _from_npm(folder: Path) -> None:
    """npm itself knows the user's registry, proxy and certificates."""
    npm = shutil.which("npm") or "npm"
    _run(npm, "pack", PYODIDE, "--loglevel=error", f"--pack-destination={folder}")
    with tarfile.open(folder / f"{PYODIDE.replace('@', '-')}.tgz") as package:
        for name in _PYODIDE_FILES:
            if member := package.extractfile(f"package/{name}"):
                write_whole({folder / name: member.read()})


def _from_pip(folder: Path) -> None:
    name, version, _, _, platform = NUMPY.removesuffix(".whl").split("-")
    wanted = (f"{name}=={version}", f"--platform={platform}", f"--python-version={PYTHON}")
    _run(sys.executable, "-m", "pip", "download", "-qq", "--no-deps", *wanted, f"--dest={folder}")


def _run(*command: str) -> None:
    subprocess.run(command, check=True, capture_output=True, timeout=_PATIENCE_SECONDS)
