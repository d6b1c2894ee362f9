"""Every write is whole or absent. A limit on the size of files stands in for a full disk."""

import os
import re
import resource
import shutil
import subprocess
import sys

import pytest

from mixbook import paths
from mixbook.files import write_whole

ROOM_BYTES = 1000


def mixbook(*arguments, cwd, full, stdout=subprocess.PIPE):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM_BYTES, ROOM_BYTES))

    return subprocess.run(
        [sys.executable, "-B", "-m", "mixbook", *arguments, "--lang=en"],
        cwd=cwd,
        env={**os.environ, "XDG_CACHE_HOME": str(cwd / "cache")},
        preexec_fn=fill_the_disk if full else None,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
    )


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    "command",
    [
        pytest.param("export out/book", marks=pytest.mark.thorough),
        "lab out/book --no-browser",
        "simulate --games=1 --bots=novice,novice --records=out/games",
        "locales add fr out",
        "locales update out",
    ],
)
def test_a_full_disk_gets_one_line_and_changes_nothing(tmp_path, command):
    shutil.copytree(paths.LOCALES, tmp_path / "out")
    before = contents(tmp_path)
    done = mixbook(*command.split(), cwd=tmp_path, full=True)
    assert done.returncode == 2
    assert re.fullmatch(r"mixbook: Cannot use out/[\w/.,-]+: File too large\.\n", done.stderr)
    assert contents(tmp_path) == before


def test_a_search_needs_no_room_for_its_caches(tmp_path):
    done = mixbook("search", "dice", cwd=tmp_path, full=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert contents(tmp_path) == {}


def test_output_that_finds_no_room_gets_one_line(tmp_path):
    with (tmp_path / "rules.txt").open("w") as file:
        done = mixbook("rules", cwd=tmp_path, full=True, stdout=file)
    assert done.returncode == 2
    assert done.stderr == "mixbook: Cannot write the output: File too large.\n"


def test_files_change_together_and_keep_their_permissions(tmp_path):
    first, obstacle = tmp_path / "first", tmp_path / "obstacle"
    write_whole({first: b"old", obstacle: b""})
    first.chmod(0o640)
    with pytest.raises(NotADirectoryError, match="obstacle/second"):
        write_whole({first: b"new", obstacle / "second": b"new"})
    assert contents(tmp_path) == {first: b"old", obstacle: b""}
    write_whole({first: b"new"})
    assert (first.read_bytes(), first.stat().st_mode & 0o777) == (b"new", 0o640)


def test_nothing_else_in_the_package_writes_a_file():
    writes = re.compile(r"\.write_(text|bytes)\(|open\([^)]*\"[wax]b?\"|shutil\.copy")
    writers = [p.name for p in paths.PACKAGE.rglob("*.py") if writes.search(p.read_text("utf-8"))]
    assert writers == ["files.py"]
