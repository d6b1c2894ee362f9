"""Nothing in the two documents is left out, and nothing is cited that is not there."""

import pytest

from mixbook.book import texts
from mixbook.book.rules import all_rules
from mixbook.plugins import plugins

DOCUMENTS = texts.load("source")


def lines_of(rule):
    return {line for first, last in rule.lines for line in range(first, last + 1)}


def rules_of(game):
    return [rule for rule in all_rules().values() if rule.game == game]


def retold_lines(game):
    return {line for rule in rules_of(game) if rule.kind == "original" for line in lines_of(rule)}


def listed_lines(game):
    sorts = ("headings", "empty_headings", "debris", "blank")
    return [line for sort in sorts for line in DOCUMENTS[game].data[sort]]


def test_each_game_has_its_document():
    assert {game: entry.data["language"] for game, entry in DOCUMENTS.items()} == {
        "mastermind": "de",
        "mix": "nb",
    }
    assert {game: entry.data["line_count"] for game, entry in DOCUMENTS.items()} == {
        "mastermind": 66,
        "mix": 240,
    }


@pytest.mark.parametrize("game", plugins())
def test_every_line_is_retold_or_listed_as_heading_or_debris(game):
    every_line = set(range(1, DOCUMENTS[game].data["line_count"] + 1))
    assert retold_lines(game) | set(listed_lines(game)) == every_line


@pytest.mark.parametrize("game", plugins())
def test_no_line_is_listed_twice(game):
    listed = listed_lines(game)
    assert len(listed) == len(set(listed))


@pytest.mark.parametrize("game", plugins())
def test_rules_cite_real_lines_and_never_debris(game):
    document = DOCUMENTS[game].data
    for rule in rules_of(game):
        for first, last in rule.lines:
            assert 1 <= first <= last <= document["line_count"], rule.id
        assert lines_of(rule).isdisjoint(document["debris"]), rule.id


def test_a_house_rule_fills_every_empty_heading():
    filled = {line for rule in rules_of("mix") if rule.kind == "house" for line in lines_of(rule)}
    assert set(DOCUMENTS["mix"].data["empty_headings"]) <= filled


def test_exactly_the_change_logs_rules_are_marked_as_later():
    change_log = set(range(229, 240))
    for rule in all_rules().values():
        from_the_log = rule.kind == "original" and bool(lines_of(rule) & change_log)
        assert rule.later == from_the_log, rule.id


def test_every_later_change_is_folded_into_the_rule_that_it_changes():
    rules = all_rules()
    changed = [rule for rule in rules.values() if "change" in rule.messages]
    folded = {other for rule in changed for other in rule.related if rules[other].later}
    assert folded == {rule.id for rule in rules.values() if rule.later}
