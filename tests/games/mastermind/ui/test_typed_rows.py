import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mixbook.engine import Refusal
from mixbook.games.mastermind.codes import Variant, code_text
from mixbook.games.mastermind.scoring import Answer
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.games.mastermind.ui.pegs import answer_words
from mixbook.games.mastermind.ui.refusals import explain
from mixbook.games.mastermind.ui.typed_rows import RowReader
from mixbook.i18n import available_languages, translator

SIX, TEN = RowReader(Variant()), RowReader(Variant(10, 4))


@pytest.mark.parametrize(
    "text",
    [
        "1132=1,0",
        " 1 1 3 2 = 1 0 ",
        "1,1,3,2=1,0",
        "1-1-3-2: 1/0",
        "1:1:3:2=1:0",
        "[1; 1; 3; 2] -> (1, 0)",
        "1132=1-0",
        "1>1>3>2 => 1,0",
        "1132=10",
        "1132 1 0",
        "１１３２＝１，０",
        "Blue, blue, GREEN, yellow = 1,0",
        "blau blau grün gelb=1,0",
        "blau blau gru\u0308n gelb=1,0",
        "blå/blå/grønn/gul 1,0",
        "blaa bla gruen 2=1,0",
    ],
)
def test_ways_to_type_one_row(text):
    assert SIX.row(text) == ((1, 1, 3, 2), (1, 0))


WORDED = {
    (1, 2): [
        "1122 2 white 1 red",
        "1122 red 1 white 2",
        "1122 1 rod 2 hvit",
        "1122 1 black 2 white",
        "1122 1 schwarz, 2 weiss",
        "1122 en svart og to hvite",
        "1122: Ein roter und zwei weiße Stifte.",
        "1122 One red peg, two whites!",
        "1122 Red: 1, White: 2",
        "1122 r=1 w=2",
        "1122r1w2",
        "1122 1B2W",
        "1122 1s 2h",
        "1122 1x rot 2x weiß",
        "1122 einmal Rot, zweimal Weiß",
        "1122 1 röd 2 kvite",
        "1122 rww",
        "1122 white, red, white",
        "🔵🔵🟡🟡 🔴⚪️⚪️",
        "1122 1:2",
        "1122 – 1–2",
        "„1122“ → 1. 2.",
        "1 1 2 2 1 red 2 white",
        "1 1 2 2 red 1 white 2",
        "one one two two, one red, two white",
        "Blå, blå, gul og gul gir 1 rødt, 2 hvitt",
    ],
    (1, 0): ["1122 1 red", "1122 1r 0w", "1122 => 1,0", "1122 a red, no whites", "1122 rot"],
    (0, 2): ["1122 2 white", "1122 kein Rot, zwei Weiße", "1122 ingen røde, 2 hvite", "1122=ww"],
    (0, 0): ["1122 nothing", "1122 = 0", "1122 nichts", "1122: ingen"],
}


@pytest.mark.parametrize(
    ("text", "clue"), [(text, clue) for clue, texts in WORDED.items() for text in texts]
)
@pytest.mark.parametrize("reader", [SIX, TEN], ids=["six", "ten"])
def test_a_clue_as_people_write_it(reader, text, clue):
    assert reader.row(text) == reader.row(text, secret=(3, 4, 1, 5)) == ((1, 1, 2, 2), clue)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("1 2 3 black 1 black", "1230=1,0"),
        ("1 2 3 black black 1", "1230=1,0"),
        ("1 2 3 black 1 white", "1230=0,1"),
        ("1 2 3 4 black 1 white 2", "1234=1,2"),
        ("svart svart sort schwarz 2 svarte", "0000=2,0"),
    ],
)
def test_black_is_a_peg_until_the_row_is_full(text, row):
    assert str(TEN.row(text)) == row


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.tuples(*[st.integers(1, 10)] * 4),
    st.builds(Answer, st.integers(0, 4), st.integers(0, 4)),
    st.sampled_from(available_languages()),
    st.sampled_from([" ", " = ", ": ", " -> ", ", "]),
    st.sampled_from([str, str.upper, str.title]),
)
def test_what_the_book_writes_is_read_back_but_not_with_a_peg_less(
    guess, clue, language, gap, case
):
    t = translator(language)
    for write in (code_text, lambda code: code_names(code, t)):
        for said in (str(clue), answer_words(clue, t)):
            assert TEN.row(case(write(guess) + gap + said)) == (guess, clue)
            with pytest.raises(Refusal):
                TEN.row(case(write(guess[1:]) + gap + said))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1234 2", "Is 2 red or white?"),
        ("1234=1", "Is 1 red or white?"),
        ("1234 red 2 white", "unclear how many are red"),
        ("1234 1 red 2", "unclear how many are red"),
        ("1234 1 red 2 red", "unclear how many are red"),
        ("1234 1 red 1 black", "Black counts as red"),
        ("1 2 3 4 red", "4 in all, not 3"),
        ("123=1,1,0", "Write the pegs"),
        ("1 2 3 4 2 = 0", "4 in all, not 5"),
        ("1234 1 red 2 whiet", "“whiet” is not part of a clue"),
        ("1234 1 red 2 green", "“green” is not part of a clue"),
        ("1234 👍", "“👍” is not part of a clue"),
        ("blue white green pink 1 red", "“white” is not a peg colour"),
        ("1 2 3 a = 1,0", "“a” is not a peg colour"),
        ("2 blue 2 green 1 red", "could be 2123 or 1133"),
        ("1210 black white", "could be 1210=1,1 or 1200=0,1"),
    ],
)
@pytest.mark.parametrize("secret", [None, (3, 4, 1, 5)])
def test_what_is_unclear_is_refused_with_the_reason(text, why, secret):
    with pytest.raises(Refusal) as refused:
        TEN.row(text, secret)
    assert why in explain(refused.value, translator())


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1230", (1, 2, 3, 10)),
        ("1 2 3 10", (1, 2, 3, 10)),
        ("12310", (1, 2, 3, 10)),
        ("1023", (1, 10, 2, 3)),
        ("10,10,1,0", (10, 10, 1, 10)),
    ],
)
def test_the_tenth_colour(text, code):
    assert TEN.code(text) == code


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "row-form"),
        ("1234", "row-form"),
        ("1234=1,1 2345=1,2", "row-form"),
        ("1 2 3 4", "row-form"),
        ("1234=-1,0", "row-form"),
        ("1234=1,-1", "row-form"),
        ("1234=1,0,2", "row-form"),
        ("red 2 3 4=1,0", "unknown-colour"),
        ("0123=1,0", "colour-not-in-play"),
        ("1" * 5000, "text-too-long"),
    ],
)
def test_what_cannot_be_read_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        SIX.row(text)
