"""The chapters as paths: short steps, a short way through, and no rule left out."""

import json
import re

import pytest

from mixbook.activities.lesson.stage import Stage
from mixbook.book.cells import NUMBER, cell_text, markdown_cells
from mixbook.book.copies import copy_notebooks
from mixbook.book.exercises import all_exercises, exercise
from mixbook.book.numbers import numbers_of
from mixbook.book.outline import DEEPER, RULEBOOK, rules_on, steps_of
from mixbook.book.pages import all_pages, page_info, pages_in
from mixbook.i18n import translator
from mixbook.i18n.translator import UNTRANSLATED_MARK
from mixbook.render.rules import exercises_to_try

CHAPTERS = [page for page in all_pages().values() if steps_of(page.id)]
WORDS_A_SECOND, SECONDS_A_TAP = 200 / 60, 4
# The first board of Mastermind asks for "a row or two", and explains each clue.
CRACKING = {"taps": 10, "words": 90}


def words(markdown):
    return len(re.findall(r"\w\S*", re.sub(r"\]\(.*?\)", "", markdown)))


def steps(page):
    """Each step's Markdown cell, and its exercise if it has one."""
    by_name = {step.exercise.partition(".")[2]: step.exercise for step in steps_of(page.id)}
    for cell in markdown_cells(page):
        if RULEBOOK in cell["metadata"].get("tags", ()):
            return
        yield cell, by_name.get(cell["id"])


def short_path_seconds(game, t):
    read, taps = (CRACKING["words"], CRACKING["taps"]) if game == "mastermind" else (0, 0)
    for page in (page for page in pages_in(game) if page in CHAPTERS):
        for cell, name in steps(page):
            if DEEPER not in cell["metadata"].get("tags", ()):
                read, taps = read + words(cell_text(page, cell, t)), taps + 1
                if name:
                    stage = Stage(exercise(name))
                    for move in stage.problem.solution:
                        for action in stage.clicks_for(move):
                            stage.click(action)
                            taps += 1
                    read += words(f"{stage.text('task', t)} {stage.text('done', t)}")
    return read / WORDS_A_SECOND + taps * SECONDS_A_TAP


@pytest.mark.parametrize("language", ["en", "de", "nb"])
@pytest.mark.parametrize(("game", "minutes"), [("mastermind", 3), ("mix", 15)])
def test_the_short_path_is_short(game, minutes, language):
    assert short_path_seconds(game, translator(language)) <= minutes * 60


@pytest.mark.parametrize("language", ["en", "de", "nb"])
def test_no_step_has_more_than_sixty_words_before_its_first_action(language):
    t = translator(language)
    counts = {
        cell["id"]: words(cell_text(page, cell, t) + " " + Stage(exercise(name)).text("task", t))
        for page in CHAPTERS
        for cell, name in steps(page)
        if name
    }
    assert len(counts) == len(all_exercises())
    assert {name: count for name, count in counts.items() if count > 60} == {}


def test_every_exercise_is_one_step_and_the_short_path_comes_first():
    taken = [step.exercise for page in CHAPTERS for step in steps_of(page.id)]
    assert sorted(taken) == sorted(all_exercises())
    for page in CHAPTERS:
        deeper = [step.deeper for step in steps_of(page.id)]
        assert deeper == sorted(deeper)


def test_every_rule_is_practised_or_linked_from_a_step():
    for page in CHAPTERS:
        text = "".join("".join(cell["source"]) for cell in markdown_cells(page))
        linked = set(re.findall(r"\]\(#(.*?)\)", text))
        unpractised = {rule.id for rule in rules_on(page.id) if not exercises_to_try(rule)}
        assert unpractised <= linked <= {rule.id for rule in rules_on(page.id)}


def wrong_numbers(source, game):
    named = [
        (n, name) for n, name in NUMBER.findall(source) if numbers_of(game).get(name) != int(n)
    ]
    return [*named, *re.findall(r"\d+", re.sub(r"\]\(.*?\)", "", NUMBER.sub("", source)))]


@pytest.mark.parametrize("page", CHAPTERS, ids=lambda page: page.id)
def test_a_number_in_a_markdown_cell_names_its_constant_and_agrees_with_it(page):
    for cell in markdown_cells(page):
        assert wrong_numbers("".join(cell["source"]), page.part) == []


def test_that_check_finds_a_wrong_number_and_a_bare_one():
    assert wrong_numbers("23<!--days--> 24<!--days--> 7", "mix") == [("24", "days"), "7"]


def test_a_german_copy_reads_in_german_and_an_edit_is_never_silently_translated(tmp_path):
    page, de, nb = page_info("mix-story"), translator("de"), translator("nb")
    copy_notebooks(tmp_path, de)
    first, cell, *_ = json.loads((tmp_path / "mix-story.ipynb").read_text("utf-8"))["cells"]
    assert 'Page("mix-story", "de")' in first["source"]
    assert "Tag für Tag" in cell["source"]
    assert "dag for dag" in cell_text(page, cell, nb)
    cell["source"] = "## My own {first} day"
    assert cell_text(page, cell, nb) == cell["source"]
    cell["source"] = "## Your first day"
    assert cell_text(page, cell, nb) == cell["source"] + UNTRANSLATED_MARK
