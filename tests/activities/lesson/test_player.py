import pytest

from mixbook.activities.envelope import seal, unseal
from mixbook.activities.lesson import create
from mixbook.activities.lesson.ready import ReadyTest
from mixbook.book.exercises import all_exercises, all_lessons, solved_in
from mixbook.book.outline import steps_of
from mixbook.book.pages import pages_in
from mixbook.engine import SeededChance
from tests.activities.driver import Reader

LESSON = "mastermind-clues"


def play(reader, moves=None):
    stage = reader.activity.stage
    for move in moves or stage.problem.solution:
        reader.click(*stage.clicks_for(move))
    return reader


@pytest.fixture
def example():
    return Reader(create(LESSON), exercise="mastermind.pull-both")


def test_a_wrong_clue_is_shown_peg_by_peg_and_followed_by_a_fresh_row(example):
    before = example.activity.stage.problem.position
    play(example, ["answer 1,3"])
    assert "A peg that earns red earns no white." in example.text
    assert "You pulled 1 red, 3 white. The right clue is 1 red, 2 white." in example.text
    assert example.text.count("one white.") == 2
    assert example.click("lesson-again").activity.stage.problem.position != before
    assert "Well done!" in play(example).frame["say"]


def test_hints_come_one_at_a_time(example):
    assert "Count red first" in example.click("lesson-hint").text
    assert "Red is 1." not in example.text
    assert "Red is 1." in example.click("lesson-hint").frame["say"]
    assert "lesson-hint" not in example.offered


def test_the_solution_plays_itself_and_then_it_is_the_readers_turn(example):
    assert example.click("lesson-solution").frame["busy"]
    assert "That is how it is done." in example.wait().text
    assert "answer" in example.click("lesson-again").offered


def test_a_reader_who_returns_finds_the_solved_exercise_and_goes_on(example):
    back = Reader(create(LESSON), saved=play(example).saved).click("lesson-next")
    assert back.activity.exercise.id == "mastermind.repeated-colour"
    assert "1 of 7 solved" in back.text


def test_progress_outlives_an_exercise_that_is_gone():
    saved = seal({"version": 1, "solved": ["gone", "mastermind.place-row"], "current": "gone"})
    assert Reader(create(LESSON), saved=saved).activity.exercise.id == "mastermind.pull-red"


@pytest.mark.parametrize("lesson", all_lessons("mastermind"), ids=lambda lesson: lesson.name)
def test_a_lesson_can_be_played_to_its_end(lesson):
    reader = play(Reader(create(lesson.name)))
    for _ in lesson.exercises[1:]:
        play(reader.click("lesson-next"))
    assert "Lesson complete!" in reader.text
    assert solved_in({"any": unseal(reader.saved)}) == {one.id for one in lesson.exercises}


@pytest.mark.parametrize("seed", range(4))
def test_the_ready_test_draws_on_every_lesson_and_can_be_passed(seed):
    reader = Reader(ReadyTest("mastermind", SeededChance(seed)))
    reader.activity.see_saves({"lesson:any": {"solved": list(all_exercises())}})
    reader.click("lesson-start")
    asked = {question.exercise.lesson for question in reader.activity.questions}
    assert asked == {lesson.name for lesson in all_lessons("mastermind")}
    for _ in range(6):
        play(reader).click("lesson-next")
    assert "You are ready." in reader.text


@pytest.mark.parametrize("seed", range(4))
def test_the_ready_test_asks_what_the_reader_has_met(seed):
    def asked(*solved):
        test = ReadyTest("mix", SeededChance(seed))
        reader = Reader(test)
        test.see_saves({"lesson:any": {"solved": list(solved)}})
        return {
            question.exercise.id for question in reader.click("lesson-start").activity.questions
        }

    steps = [step for page in pages_in("mix") for step in steps_of(page.id)]
    deeper = {step.exercise for step in steps if step.deeper}
    assert len(asked()) == 10
    assert not asked() & deeper
    assert asked(*deeper) & deeper


def test_the_ready_test_sends_the_reader_back_to_a_missed_rule_even_after_a_reload():
    reader = Reader(ReadyTest("mastermind", SeededChance(0))).click("lesson-start")
    mistake = reader.activity.stage.problem.mistakes[0]
    reader = Reader(ReadyTest("mastermind"), saved=play(reader, mistake.moves).saved)
    reader.click("lesson-next")
    while reader.activity.stage:
        play(reader).click("lesson-next")
    assert "5 of 6 right" in reader.text
    assert f"#{mistake.rule}" in reader.html
    assert "exercise=mastermind." in reader.html


def test_a_link_to_an_exercise_is_followed_once(example):
    assert example.frame["address"] == {"exercise": None}
    assert Reader(create(LESSON), saved=example.saved).html == example.html


def test_an_exercise_that_has_changed_since_the_save_begins_anew(example):
    saved = unseal(play(example).saved)
    saved["stage"]["moves"] = ["guess 9"]
    back = Reader(create(LESSON), saved=seal(saved))
    assert (back.refusal, back.activity.stage.attempt.moves) == (None, [])
    assert "1 of 7 solved" in back.text
