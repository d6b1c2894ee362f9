import re

from mixbook.activities import progress
from mixbook.activities.envelope import seal
from mixbook.book.exercises import all_lessons, exercise, lesson, save_key
from mixbook.book.outline import steps_of
from mixbook.book.pages import pages_in
from tests.activities.driver import Reader


def home_after(**solved):
    saves = {
        save_key(name.replace("_", "-")): seal({"version": 1, "solved": [e.id for e in exercises]})
        for name, exercises in solved.items()
    }
    reader = Reader(progress.Overview())
    reader.send({"type": "open", "saved": None, "others": saves})
    return reader


def ways_on(reader):
    return re.findall(r'class="btn primary" href="([^"]*)"', reader.html)


def test_a_newcomer_is_sent_to_a_first_game_or_else_the_first_chapter():
    assert ways_on(home_after()) == [
        "mastermind-box.ipynb?lang=en",
        "mix-scenarios.ipynb?lang=en#play-mix.scenarios",
    ]
    assert 'class="btn quiet" href="mix-story.ipynb?lang=en"' in home_after().html


def test_a_reader_goes_on_in_the_furthest_lesson_begun():
    reader = home_after(mix_work=lesson("mix-work").exercises[:1])
    assert ways_on(reader)[1] == "mix-work.ipynb?lang=en&amp;exercise=mix.halve#lesson-mix-work"
    total = sum(len(one.exercises) for one in all_lessons("mix"))
    assert f"1 of {total} exercises solved" in reader.text


def test_a_finished_chapter_leads_to_the_next():
    reader = home_after(mix_work=lesson("mix-work").exercises)
    assert ways_on(reader)[1].startswith("mix-forest.ipynb?lang=en&amp;exercise=mix.troll")


def test_the_end_of_the_short_path_leads_to_a_game():
    short = (s for page in pages_in("mastermind") for s in steps_of(page.id) if not s.deeper)
    reader = home_after(mastermind_box=[exercise(step.exercise) for step in short])
    assert ways_on(reader)[0].endswith("#play-mastermind.match")


def test_a_finished_game_leads_to_its_test():
    reader = home_after(**{one.name: one.exercises for one in all_lessons("mastermind")})
    assert ways_on(reader)[0] == "ready.ipynb?lang=en#lesson-ready-mastermind"


def test_a_damaged_save_counts_as_not_begun():
    reader = Reader(progress.Overview())
    others = {save_key("mix-work"): "1.nonsense", save_key("mix-story"): seal([1])}
    reader.send({"type": "open", "saved": None, "others": others})
    assert reader.html == home_after().html
