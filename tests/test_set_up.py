"""What the project needs is declared, and what is missing is named."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

from tests.sampling import sample
from tests.web.hosts import CHECKOUT

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
EXTRAS = [name for extra in PROJECT["optional-dependencies"].values() for name in extra]
# The package looks for them first, and does without.
IF_PRESENT = ["pillow", "playwright"]
OWN = {"bench", "mixbook", "tests"}


def imported_in(folder):
    for path in (CHECKOUT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def names_of(requirements):
    return {re.match(r"[\w.-]+", line)[0].lower().replace("_", "-") for line in requirements}


@pytest.mark.parametrize("folder", ["mixbook", "tests", "bench"])
def test_every_import_is_declared(folder):
    declared = names_of(PROJECT["dependencies"] + (IF_PRESENT if folder == "mixbook" else EXTRAS))
    providers = packages_distributions()
    modules = set(imported_in(folder)) - sys.stdlib_module_names - OWN
    assert modules
    assert {
        name for name in modules if not names_of(providers.get(name, [name])) & declared
    } == set()


@pytest.mark.parametrize("workers", sample(["1", "0"], one_in=2))
@pytest.mark.parametrize(("ci", "status"), [("", 0), ("1", 1)])
def test_a_skip_names_its_program_and_fails_ci(tmp_path, workers, ci, status):
    for name in ("tests/conftest.py", "pyproject.toml"):
        shutil.copy(CHECKOUT / name, tmp_path)
    test = "from tests.web.hosts import needs\ndef test(): needs('no-such-program')"
    (tmp_path / "test_it.py").write_text(test)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:nbval", "-n", workers, "test_it.py"],
        cwd=tmp_path,
        env={**os.environ, "CI": ci, "PYTHONPATH": str(CHECKOUT)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == status
    assert "no-such-program is not installed" in done.stdout
