import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mixbook.activities.explorer import Explorer
from mixbook.book.search import search
from tests.activities.driver import Reader


@pytest.mark.parametrize(
    ("question", "said", "best"),
    [
        ("code 1234 guess 1243", "2 red, 2 white", "mastermind.feedback.red"),
        ("koden er 1 2 3 4 og hun gjettet 4 3 2 1", "0 red, 4 white", "mastermind.feedback.white"),
        ("Code blau gelb grün lila, Tipp gelb blau grün rosa", "1 red, 2 white", ".white"),
        ("I guessed blue blue green pink, code green blue yellow orange", "1 red, 1 white", "once"),
        ("code red blue green yellow, guess white blue red yellow", "2 red, 1 white", ".red"),
        ("rolled 3 and 5 in the forest", "3 resources", "mix.reading.halve-each-die"),
        ("3 skeletons in the forest rolled 2 2 5", "4 resources", "mix.reading.halve-each-die"),
        ("zwei Dreien beim Bauen", "2 building", "mix.reading.halve-each-die"),
        ("slo 1 og 6 i skogen med spade", "may reroll a 1", "mix.work.shovel"),
        ("rolled 1 building with a club", "no help", "mix.work.club"),
        ("rolled 1 and 4 in the village without a club", "makes 2 prisoners.", "each-die"),
        ("my skeleton rolled 4 and the knight rolled 4", "a tie hits both", "mix.house.melee"),
        ("the wizard rolled 6, my guard 3+1", "4 against 6: the defender", "mix.house.melee"),
        ("Nahkampf 5 gegen 3", "the intruder is hit", "mix.house.melee"),
        ("6 4 2 against 5 5", "defenders: 1. Hits on the intruders: 1", "mix.house.melee"),
        ("peasant rolled 1 and I rolled 3", "flees", "mix.swarm.flee"),
        ("I rolled 6 for the knight and 3 for the skeleton", "3 against 6: the defender", ".melee"),
        ("6 für den Ritter, 3 für mein Skelett", "3 against 6: the defender", ".melee"),
        ("I rolled 6 and the knight 4, do I win", "6 against 4", ".melee"),
        ("my skeleton rolled 6 and the knight 4, who hits me", "6 against 4", ".melee"),
        ("skeleton 2 rolled a 4 and the knight 5", "4 against 5", ".melee"),
        ("skeleton 2 rolled 5 in the forest", "makes 2 resources", "mix.work.halve"),
        ("Skelett hat 4 gewürfelt, Ritter 5", "4 against 5", ".melee"),
        ("5 against my skeleton's 3", "3 against 5", ".melee"),
        ("my skeleton rolled 4 plus 2 and the thief 5", "6 against 5", ".melee"),
        ("skjelett 4 pluss 2 mot ridder 5", "6 against 5", ".melee"),
        ("Skelett 5 minus 1 gegen Ritter 5", "4 against 5", ".melee"),
        ("skeleton 5 -1 against knight 5", "4 against 5", ".melee"),
        ("melee 5-3", "5 against 3", ".melee"),
        ("my skeleton rolled 5 on a d6 and the knight 4", "5 against 4", ".melee"),
        ("my 2 skeletons rolled 6 and 3, the 2 adventurers 5 and 4", "intruders: 1", ".melee"),
        ("my 2 builders rolled 3 and 5", "3 building", "each-die"),
        ("meine 2 Bauarbeiter würfeln 3 und 5", "3 building", "each-die"),
        ("3 builders rolled 2, 2 and 2", "3 building", "each-die"),
        ("rolled 2d6 in the forest 4 and 5", "4 resources", "each-die"),
        ("im Wald 4 und 6 gewürfelt", "5 resources", "each-die"),
        ("it's day twelve", "5 days away", "mix.overview.days12-17"),
        ("am elften Tag", "3 adventurers", "mix.attack.day11"),
        ("dag sytten", "5 adventurers", "mix.attack.day17"),
        ("what happens on day 17", "5 adventurers of level 2", "mix.attack.day17"),
        ("12th day", "5 days away", "mix.overview.days12-17"),
        ("dag 30", "days 1 to 23", "mix.overview.length"),
        ("how much is a sword", "6 resources", "mix.house.gear"),
        ("hva koster en hakke", "3 resources", "mix.plan.buy-tool"),
        ("what does a sword do", "+1 in melee", "mix.house.gear"),
    ],
)
def test_a_position_gets_the_engines_answer_a_picture_and_its_rule(question, said, best):
    answer = search(question)
    assert said in answer.worked.text
    assert answer.rules[0].id.endswith(best)
    reader = Reader(Explorer(), q=question)
    assert reader.text.index(said) < reader.text.rindex(answer.rules[0].title(reader.runner.t))


@pytest.mark.parametrize(
    "question",
    [
        "what happened 1914 1918",
        "code 1234 guess 123",
        "I sent 3 skeletons to the forest",
        "rolled 7 in the forest",
        "3 skeletons against 2 adventurers",
        "my 3 skeletons rolled 6 against the knight",
        "skeleton 5-1 against knight 5",
        "my level 2 skeleton rolled 4 and the knight rolled 5",
        "one day",
        "I died on day 11",
        "can I sell a sword",
    ],
)
def test_numbers_alone_make_no_position(question):
    assert search(question).worked is None


WORDS = """0 1 6 12 1234 90000 ² ٣ + - , plus minus d6 vs day rolled forest skeleton peasant club
code red two threes"""


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*WORDS.split(), "9" * 40]), max_size=7).map(" ".join))
def test_any_heap_of_such_words_is_answered_or_not(question):
    answer = search(question)
    assert not answer.worked or answer.rules[0].id == answer.worked.rules[0]
