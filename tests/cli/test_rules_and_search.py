import json

import pytest

from mixbook.book.rules import all_rules
from mixbook.cli import main
from tests.book.own_originals import own_folder  # noqa: F401

KEYS = {"id", "game", "kind", "lines", "title", "text", "page", "exercises"}


def printed(capsys, *arguments):
    assert main(arguments) == 0
    out = capsys.readouterr().out
    return json.loads(out) if "--json" in arguments else out


def test_every_rule_is_printed_with_the_promised_keys(capsys):
    rules = {one["id"]: one for one in printed(capsys, "rules", "--json", "--lang", "de")}
    assert rules.keys() == all_rules().keys()
    assert all(one.keys() >= KEYS for one in rules.values())
    roll = rules["mix.work.roll"]
    assert (roll["game"], roll["kind"], roll["lines"]) == ("mix", "original", [[120, 121]])
    assert roll["page"] == "/mix-work.ipynb?lang=de#mix.work.roll"
    assert roll["exercises"]


def test_a_rule_says_whose_it_is(capsys):
    out = printed(capsys, "rules", "mix.house.loot", "mix.attack.loot", "--lang", "en")
    assert out.index("(Our house rule") < out.index("Not in the original") < out.index("(Original")


def test_search_prints_the_same_objects_best_first(capsys):
    best, *_ = printed(capsys, "search", "to", "like", "farger", "i", "koden", "--json")
    assert [best] == printed(capsys, "rules", "mastermind.code.no-repeats", "--json")


@pytest.mark.parametrize("card", ["boulder", "troll bridge"])
def test_a_card_has_the_keys_of_a_rule(capsys, card):
    found, *_ = printed(capsys, "search", card, "--json")
    assert found.keys() >= KEYS
    assert (found["type"], found["kind"], bool(found["text"])) == ("card", "house", True)
    assert "(Our card)" in printed(capsys, "search", card, "--lang", "en")


@pytest.mark.parametrize("question", ["", "best pizza in town", "<script>alert(1)</script>"])
def test_no_fit_is_an_empty_list_or_a_sentence(capsys, question):
    assert printed(capsys, "search", question, "--json") == []
    assert printed(capsys, "search", question, "--lang", "en").startswith("No rule")


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["rules", "mix.nope"], "mix.nope"), (["search", "a" * 10_000], "300")]
)
def test_bad_input_is_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_with_the_originals_a_rule_is_printed_with_its_passage(own_folder, capsys):  # noqa: F811
    assert "passage" not in printed(capsys, "rules", "mix.work.roll", "--json")[0]
    asked = ("rules", "mix.work.roll", "--originals", str(own_folder))
    assert "121 | Linje 121: blåbær og fløte" in printed(capsys, *asked)
    assert list(printed(capsys, *asked, "--json")[0]["passage"]) == ["120", "121"]
