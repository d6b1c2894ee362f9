import re

import pytest

from mixbook.engine import BadInput
from mixbook.games.mastermind.activities.challenge import ChallengeByLink
from mixbook.games.mastermind.challenge import GAME, Challenge
from tests.activities.driver import Reader
from tests.games.mastermind.activities.playing import place

RELEASED_WORD = "pb4xvwub76sdvaq"


def link_in(reader, mark):
    return re.search(rf'<a {mark} href="\?challenge=(\w+)#', reader.html)[1]


def sent(code="3251"):
    return Reader(ChallengeByLink()).click(*place(code), "code")


def test_a_code_goes_out_and_the_result_comes_back():
    maker = sent()
    assert "a determined friend could read it" in maker.text
    word = link_in(maker, "data-challenge")
    friend = Reader(ChallengeByLink(), "de", challenge=word).click(*place("1234"), "guess")
    assert "mm-screen open" not in friend.html
    friend = Reader(ChallengeByLink(), saved=friend.saved, challenge=word)
    result = link_in(friend.click(*place("3251"), "guess"), "data-result")
    back = Reader(ChallengeByLink(), saved=maker.saved, challenge=result)
    assert "Cracked in 2 rows!" in back.text
    assert back.offered == {"again"}
    assert back.click("again").address == {}


def test_another_challenge_starts_with_an_empty_box():
    first, second = (link_in(sent(), "data-challenge") for _ in range(2))
    assert first != second
    friend = Reader(ChallengeByLink(), challenge=first).click(*place("3251"), "guess")
    assert "guess" in Reader(ChallengeByLink(), saved=friend.saved, challenge=second).offered


def test_a_code_against_the_rules_gives_no_link():
    reader = sent("1123")
    assert reader.refusal.rule == "mastermind.code.no-repeats"
    assert "data-challenge" not in reader.html


def test_every_code_and_a_full_box_survive_the_link():
    for code in GAME.variant.codes():
        challenge = Challenge(b"abc", code, ((1, 1, 2, 2),) * GAME.settings.rows)
        assert Challenge.read(challenge.word.upper()) == challenge


def test_a_link_that_is_out_there_keeps_its_meaning():
    assert Challenge.read(RELEASED_WORD)[1:] == ((3, 2, 5, 1), ((1, 2, 3, 4),))


def test_a_link_that_was_cut_or_mistyped_is_never_another_code():
    cut = [RELEASED_WORD[:length] for length in range(len(RELEASED_WORD))]
    mistyped = [f"{start}7{RELEASED_WORD[len(start) + 1 :]}" for start in cut]
    for word in {*cut, *mistyped, "<b>", "²" * 8, "a" * 20_000} - {RELEASED_WORD}:
        with pytest.raises(BadInput):
            Challenge.read(word)
    assert "Was all of it copied?" in Reader(ChallengeByLink(), challenge=cut[-1]).text
