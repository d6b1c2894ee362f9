"""Copies of the project and environments to install them in."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.web.hosts import CHECKOUT, needs

_SOURCES = ("binder", "locales", "mixbook", "notebooks")
_AUTHOR = ("-c", "user.name=test", "-c", "user.email=test@example.org")


def run(*command, **options):
    done = subprocess.run(
        [str(part) for part in command], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def repository_copy(folder):
    """A git repository with the checkout's files as they are now, committed or not."""
    for name in _SOURCES:
        shutil.copytree(
            CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in filter(lambda path: path.is_file() and path.name != ".git", CHECKOUT.iterdir()):
        shutil.copy(file, folder)
    for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "copy")):
        run(needs("git"), *_AUTHOR, *step, cwd=folder)
    return folder


def new_python(folder, *, borrow_libraries=False):
    """Borrowing saves the download. It does not bring in the checkout, which a .pth file adds."""
    venv.create(folder, symlinks=True)
    if borrow_libraries:
        (site,) = folder.glob("lib/*/site-packages")
        (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        for data in ("nbconvert", "voila/templates/base", "voila/templates/lab"):
            link = folder / "share/jupyter" / data
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(Path(sys.prefix, "share/jupyter", data))
    return folder / "bin" / "python"


def pip_install(python, *arguments, cwd=None):
    run(sys.executable, "-m", "pip", "--python", python, "install", *arguments, cwd=cwd)
