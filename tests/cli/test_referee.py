import json
import shlex

import pytest

from mixbook.cli import main


@pytest.fixture
def referee(capsys):
    def run(line, status=0):
        assert main(["referee", *shlex.split(line)]) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return json.loads(out) if "--json" in line else out or err

    return run


@pytest.mark.parametrize(
    "rows",
    [
        "1122=1,0 1234=1,2 1235=2,1",
        "'1 1 2 2 = 1 0' '1,2,3,4: 1/2' 'blå gul grün purple=2,1'",
        "1 1 2 2 = 1, 0 1234 =1,2 blue yellow green purple=2,1",
        "1122 1 0 1234 1,2 1235 2 1",
        "1122 1 red 1234 2 white 1 red 1235 black 2 white 1",
        "1 1 2 2 1 rod 1 2 3 4 1 rod og 2 hvite 1 2 3 5 2r 1h",
        "1122 '=>' 1,0 '1234 rww' '1235 zwei Rote, ein Weißer'",
        "'1122 1 red\r\n\r\n1234=1,2\n1235 2 1\n'",
    ],
)
def test_the_codes_left(referee, rows):
    report = referee(f"--json {rows}")
    assert (report["remaining"], report["suspect_rows"]) == (2, [])
    assert report["codes"] == ["1345", "4135"]


def test_the_row_to_mend(referee):
    rows = "1111=1,0 2222=2,0 3333=0,0"
    report = referee(f"--json {rows}")
    assert (report["remaining"], report["suspect_rows"]) == (0, [2])
    assert report["corrections"] == [{"row": 2, "answers": [[0, 0], [1, 0]]}]
    assert "Rad 2: 1 på rød, 0 på hvit" in referee(f"--lang nb {rows}")


def test_two_wrong_answers(referee):
    assert "At least two" in referee("--lang en 1111=2,0 2222=2,0")


def test_the_secret_gives_the_right_answers(referee):
    arguments = "--secret 'blau gelb 3 4' 1243 1325=2,1 1122=1,1"
    report = referee(f"--json {arguments}")
    assert (report["right_answers"], report["wrong_rows"]) == ([[2, 2], [1, 2], [1, 1]], [2])
    assert "swapped red and white" in referee(f"--lang en {arguments}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("1122=1,0 1234=3,1", "Row 2: 3 red and 1 white is impossible"),
        ("1234=3,2", "between 0 and 4"),
        ("123=1,1 1234=1,1", "Row 1: A row needs one peg in each hole: 4 in all, not 3"),
        ("12345=1,1", "not 5"),
        ("1237=1,1", "Colour 7 (brown) is not in this game"),
        ("1234 1122=1,0", "Row 1: Write the pegs"),
        ("1234=1 1122=1,0", "Row 1: Is 1 red or white?"),
        ("1122 1 red 2 whiet 1234 1 red", "Row 1: “whiet” is not part of a clue"),
        ("1122 1 red 123 1 red", "Row 2: A row needs one peg in each hole"),
        ("--secret 1234 1122 1 1 2 2 1 1", "Put each row in quotes"),
        pytest.param("1122=1,0 " * 200, "at most 100 rows", id="200 rows"),
        ("red 1 2 3=1,0", "“red” is not a peg colour"),
        ("--no-guess-repeats 1122=1,0", "repeats blue"),
        ("--secret 1123", "The code repeats blue"),
        ("--secret ''", "not 0"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(referee, arguments, cause):
    complaint = referee(f"--lang en {arguments}", status=2)
    assert cause in complaint
    assert complaint.count("\n") == 1
