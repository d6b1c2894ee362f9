"""Proves that nbval can fail: it runs a notebook against a changed copy of the project."""

import os
import shutil
import subprocess
import sys

import pytest

from mixbook import paths
from mixbook.book.outline import rules_on

PAGE = "mastermind-clues"


@pytest.fixture
def project(tmp_path):
    for folder in (paths.PACKAGE, paths.LOCALES, paths.NOTEBOOKS):
        shutil.copytree(folder, tmp_path / folder.name)
    return tmp_path


def nbval(project):
    environment = {**os.environ, "PYTHONPATH": str(project)}
    environment.pop("MIXBOOK_ORIGINALS", None)
    command = ["-m", "pytest", "--nbval", "--nbval-current-env", f"notebooks/{PAGE}.ipynb"]
    return subprocess.run(
        [sys.executable, *command], cwd=project, env=environment, capture_output=True, text=True
    )


def replace(files, old, new):
    (path,) = [path for path in files if old in path.read_text("utf-8")]
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.thorough
def test_an_unchanged_copy_passes(project):
    assert nbval(project).returncode == 0


def test_the_last_word_of_a_long_rule_turns_it_red(project):
    texts = (rule.messages["text"].text for rule in rules_on(PAGE) if "text" in rule.messages)
    longest = max(texts, key=len)
    assert len(longest) > 200
    ending = longest.splitlines()[-1][-60:]
    changed = ending.rpartition(" ")[0] + " bananas."
    replace((project / "mixbook/games/mastermind/texts/rule").glob("*.toml"), ending, changed)
    result = nbval(project)
    assert result.returncode == 1
    assert " 1 failed" in result.stdout
    assert "Cell outputs differ" in result.stdout


def test_a_changed_engine_result_turns_it_red(project):
    with (project / "mixbook/games/mastermind/scoring.py").open("a") as scoring:
        scoring.write("_score = score\nscore = lambda *codes: Answer(*_score(*codes)[::-1])\n")
    result = nbval(project)
    assert result.returncode == 1
    assert "Cell outputs differ" in result.stdout
    assert "Answer(red=2, white=1)" in result.stdout
