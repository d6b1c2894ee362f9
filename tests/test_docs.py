"""The manual's Python examples run, and its links lead somewhere."""

import ast
import doctest
import json
import re
from importlib import import_module
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]


def text_of(page):
    return page.read_text("utf-8")


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)$", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_in(target))


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in text_of(p)], ids=lambda p: p.name)
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_link_is_broken(page):
    prose = re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose)
    assert [link for link in links if not leads_somewhere(link, page)] == []


def stable_names():
    rows = re.findall(r"^\| `(mixbook\S*)` \| (.*) \|$", text_of(CHECKOUT / "docs/api.md"), re.M)
    return {(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)}


def test_every_stable_name_is_there():
    assert len(stable_names()) > 50
    assert [(m, name) for m, name in stable_names() if not hasattr(import_module(m), name)] == []


def test_the_docs_notebooks_and_example_import_only_stable_names():
    line = r"(?m)^(?:>>> )?(from mixbook\.\S+ import (?:\([^)]*\)|.*))"
    cells = (json.loads(text_of(path))["cells"] for path in CHECKOUT.glob("notebooks/**/*.ipynb"))
    texts = ["".join(cell["source"]) for notebook in cells for cell in notebook]
    texts += map(text_of, (*PAGES, *CHECKOUT.glob("examples/**/*.py")))
    imports = [ast.parse(found).body[0] for text in texts for found in re.findall(line, text)]
    modules = {tuple(module.rsplit(".", 1)) for module, _ in stable_names()}
    used = {(one.module, alias.name) for one in imports for alias in one.names}
    assert used - stable_names() - modules == set()
