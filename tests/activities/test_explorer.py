import re

import htpy as h

from mixbook.activities.explorer import Explorer
from mixbook.book.rules import all_rules, rule
from mixbook.i18n import translator
from tests.activities.driver import Reader


def linked_rules(html):
    return set(re.findall(r'#((?:mix|mastermind)\.[^"]+)"', html))


def test_the_address_is_answered_with_the_rule_its_kind_its_relatives_and_its_exercise():
    reader = Reader(Explorer(), "de", q="how many hostages for a new minion")
    best = reader.html.split("</article>")[0]
    assert "<mark>Gefangene</mark>" in best
    assert "Originalregel" in best
    assert "exercise=mix." in best
    assert {"mix.plan.summon", *rule("mix.plan.summon").related} - linked_rules(
        reader.html
    ) == set()


def test_where_the_original_is_silent_it_says_so_and_gives_the_house_rule():
    reader = Reader(Explorer()).click("ask", question="how many guesses do I get")
    assert "The original is silent on this" in reader.text
    assert reader.frame["say"].startswith("Our house rule: The box has 10 rows.")
    reader.click("ask", question="can I loot the bodies")
    assert reader.text.index("One loot roll") < reader.text.index("Not in the original:")


def test_a_card_is_shown_as_ours_with_its_link():
    reader = Reader(Explorer()).click("ask", question="boulder")
    assert "cards.ipynb?lang=en#card-boulder" in reader.html
    assert "Our card" in reader.text
    assert reader.frame["say"] == "Boulder"


def test_no_rule_is_guessed():
    reader = Reader(Explorer()).click("ask", question="what is the capital of Peru")
    assert reader.frame["say"].startswith("No rule was found for that.")
    assert linked_rules(reader.html) == set()


def test_markup_stays_text_and_a_huge_question_is_refused():
    attack = '"><img src=x onerror=alert(1)> {n} skeleton'
    assert "<img" not in Reader(Explorer(), q=attack).html
    reader = Reader(Explorer(), q="word " * 2000)
    assert "too long" in reader.text
    assert len(reader.html) < 10_000


def test_the_filters_narrow_the_list_and_the_answers():
    reader = Reader(Explorer()).click("game mix", "phase combat", "kind house")
    wanted = {r.id for r in all_rules().values() if (r.phase, r.kind) == ("combat", "house")}
    assert linked_rules(reader.html) == wanted
    assert reader.frame["say"] == f"{len(wanted)} rules"
    reader.click("game mastermind", "kind all")
    assert linked_rules(reader.html) == {name for name in all_rules() if name.startswith("master")}
    reader.click("ask", question="who wins")
    assert "The highest total wins" in reader.frame["say"]
    assert "peasants" not in reader.text


def test_a_filter_that_hides_the_answer_says_so():
    reader = Reader(Explorer(), game="mastermind", kind="nonsense", q="second temple")
    assert "filter" in reader.text.partition("Kind of rule")[2]
    assert "No rule was found" not in reader.text


def test_a_connection_that_comes_back_keeps_the_newer_question():
    reader = Reader(Explorer(), q="temple").click("ask", question="dead end")
    reader.send({"type": "open", "saved": None, "query": {"q": "temple"}})
    assert 'value="dead end"' in reader.html


def test_an_example_is_asked_and_browsing_comes_back():
    reader = Reader(Explorer(), "nb").click("example mix.plan.summon")
    assert "5 fanger blir ett skjelett" in reader.frame["say"]
    assert linked_rules(reader.click("browse").html) == all_rules().keys()


def test_the_static_edition_lists_every_rule():
    assert linked_rules(str(h.div[Explorer().still(translator("en"))])) == all_rules().keys()
