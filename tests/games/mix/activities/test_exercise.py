"""An exercise's table shows what the exercise is about, and no more."""

from mixbook.activities.lesson import create
from mixbook.book.exercises import exercise
from tests.activities.driver import Reader


def opened(name):
    return Reader(create(exercise(name).lesson), exercise=name)


def test_the_next_decision_is_not_asked_once_the_exercise_is_over():
    reader = opened("mix.hide")
    assert "Where do you hide?" in reader.text
    reader.click("move hide 3")
    assert "The intruders press on" not in reader.text + reader.frame["say"]
    assert "The intruders go into" in reader.text


def test_a_question_about_halving_does_not_print_its_answer():
    assert 'aria-label="2 resources"' in opened("mix.how-many-events").html
    assert ' resources"' not in opened("mix.halve").html


def test_a_card_that_a_question_turns_on_lies_beside_the_table():
    assert "Once per attack" in opened("mix.way-back").text


def test_loot_is_told_only_where_it_is_the_point():
    assert "searched for loot" in opened("mix.loot").click("move pick 2").text
    won = opened("mix.sacrifice").click("move sacrifice finger-of-death")
    assert "searched for loot" not in won.text
