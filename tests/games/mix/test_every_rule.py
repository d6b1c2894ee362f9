"""Every rule of MIX is named by a test, and the book and the engine play by the same settings."""

import ast
from pathlib import Path

import pytest

from mixbook.book.numbers import numbers_of
from mixbook.book.rules import all_rules
from mixbook.games.mix import house_numbers
from mixbook.games.mix.game import from_settings
from mixbook.games.mix.settings import Settings

RULES = {rule.id: rule for rule in all_rules().values() if rule.game == "mix"}
NOTHING_TO_ENFORCE = {
    "mix.intro.theme": "the story",
    "mix.overview.building": "advice to build",
    "mix.overview.days1-11": "advice for the first act",
    "mix.overview.days12-17": "advice for the second act",
    "mix.overview.days18-23": "advice for the third act",
    "mix.setup.tidy": "advice about a real table",
    "mix.setup.supply": "where the pieces lie on a real table",
    "mix.setup.other-bowl": "where the pieces lie on a real table",
    "mix.setup.other-cards": "where the cards lie on a real table",
}


def named_by_tests():
    return {
        argument.value
        for path in Path(__file__).parent.glob("test_*.py")
        for function in ast.parse(path.read_text("utf-8")).body
        if isinstance(function, ast.FunctionDef) and function.name.startswith("test_")
        for mark in function.decorator_list
        if isinstance(mark, ast.Call) and ast.unparse(mark.func) == "rules"
        for argument in mark.args
    }


def written(setting, option):
    return from_settings({setting: option}).settings_json()


def test_every_rule_has_a_test_or_a_reason_for_having_none():
    assert named_by_tests() == set(RULES) - set(NOTHING_TO_ENFORCE)
    assert {RULES[name].kind for name in NOTHING_TO_ENFORCE} == {"original"}


@pytest.mark.parametrize("name", [rule.id for rule in RULES.values() if rule.setting])
def test_a_switchable_reading_has_the_same_options_in_book_and_engine(name):
    rule = RULES[name]
    default = getattr(Settings(), rule.setting)
    assert (default, set(type(default))) == (rule.default, set(rule.options))
    for option in rule.options:
        assert (
            getattr(from_settings(written(rule.setting, option)).settings, rule.setting) == option
        )


def test_the_book_prints_the_house_numbers_that_a_new_game_is_played_by():
    names = {name.lower() for name in vars(house_numbers) if name.isupper()}
    assert Settings().to_json()["house"] == {name: numbers_of("mix")[name] for name in names}
