import re
from collections import Counter

import nbformat
import pytest

from mixbook import paths
from mixbook.book.copies import copy_notebooks
from mixbook.book.outline import OUTLINE, page_of, rules_on
from mixbook.book.pages import all_pages, neighbours
from mixbook.book.rules import all_rules
from mixbook.cli.notebooks import compile_outline
from mixbook.web.site import Site

NOTEBOOKS = sorted(path.stem for path in paths.NOTEBOOKS.glob("*.ipynb"))


def test_every_notebook_is_a_page_or_for_the_lab_alone():
    assert set(NOTEBOOKS) >= set(all_pages()) == set(Site(paths.NOTEBOOKS).pages)


def test_the_start_notebook_leads_to_all_others_in_reading_order():
    start = nbformat.read(paths.NOTEBOOKS / "start.ipynb", 4)
    linked = re.findall(r"\]\((.*)\.ipynb\)", "\n".join(cell.source for cell in start.cells))
    assert linked[: len(all_pages()) - 1] == list(all_pages())[1:]
    assert {*linked, "start", "index"} == set(NOTEBOOKS)


def test_every_rule_is_on_exactly_one_page_of_its_game():
    shown = Counter(rule.id for page in all_pages() for rule in rules_on(page))
    assert shown == Counter(list(all_rules()))
    assert all(all_pages()[page_of(rule.id)].part == rule.game for rule in all_rules().values())


def test_the_outline_is_that_of_the_notebooks():
    stored = (paths.NOTEBOOKS / OUTLINE).read_text()
    assert stored == compile_outline(paths.NOTEBOOKS), "run `make notebooks`"


def test_next_leads_from_the_home_page_through_the_whole_book():
    visited = ["index"]
    while after := neighbours(visited[-1])[1]:
        assert neighbours(after.id)[0].id == visited[-1]
        visited.append(after.id)
    assert visited == list(all_pages())


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_a_notebook_has_short_cells_all_run_and_a_picture_of_each_board(page):
    notebook = nbformat.read(paths.NOTEBOOKS / f"{page}.ipynb", 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    counts = [cell.execution_count for cell in code]
    assert counts == [*range(1, len(code) + 1)], "run `make notebooks`"
    for cell in code:
        compile(cell.source, page, "exec")
        assert len(cell.source.splitlines()) <= 12
        assert "nbval" not in (cell.source + str(cell.metadata)).lower()
        for output in cell.outputs:
            is_board = "anchor" in output.get("metadata", {}).get("mixbook", ())
            assert not is_board or "image/png" in output.data
        assert all(output.output_type != "error" for output in cell.outputs)


def test_copies_are_refreshed_unless_they_were_edited(tmp_path, monkeypatch):
    book, mine = tmp_path / "book", tmp_path / "mine"
    book.mkdir()
    monkeypatch.setattr(paths, "NOTEBOOKS", book)
    for name in "ab":
        (book / f"{name}.ipynb").write_text("first edition")
    copy_notebooks(mine)
    (mine / "a.ipynb").write_text("my notes")
    for name in "ab":
        (book / f"{name}.ipynb").write_text("second edition")

    assert copy_notebooks(mine) == ([mine / "b.ipynb"], [mine / "a.ipynb"])
    assert (mine / "a.ipynb").read_text() == "my notes"
    assert (mine / "b.ipynb").read_text() == "second edition"
