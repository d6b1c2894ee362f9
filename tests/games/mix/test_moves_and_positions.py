import doctest

import pytest

from mixbook.engine import BadInput, SeededChance
from mixbook.games.mix import positions
from mixbook.games.mix.invariants import BrokenInvariant, check_invariants
from mixbook.games.mix.moves import Move, Verb, parse_move
from mixbook.games.mix.positions import position
from tests.games.mix.scenes import plain


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("  JOB forest\t2 ", "job 2 forest"),
        ("guards 3 1", "guards 1 3"),
        ("place 0 pit", "place pit 0"),
    ],
)
def test_case_spacing_and_order_do_not_matter_in_a_move(text, normal):
    assert str(parse_move(text)) == normal


@pytest.mark.parametrize("text", ["roll 1", "go", "go 1 2", "go -1", "guards 1 1", "keep a b"])
def test_a_move_of_the_wrong_shape_is_bad_input(text):
    with pytest.raises(BadInput, match="bad-move"):
        parse_move(text)


def test_a_move_that_was_never_text_is_checked_too():
    with pytest.raises(BadInput, match="bad-move"):
        plain().apply(position(plain()), Move(Verb.JOB), SeededChance())


@pytest.mark.parametrize(
    ("described", "field"),
    [
        ({"day": 24}, "day"),
        ({"day": 5, "party": ["ann"]}, "day"),
        ({"rooms": ["ballroom"]}, "ballroom"),
        ({"rooms": ["dungeon", "spike behind=1"]}, "spike behind=1"),
        ({"skeletons": ["wand"]}, "wand"),
        ({"dice": [1, 2]}, "dice"),
        ({"party": ["ann", "ann"]}, "party"),
        ({"party": ["ann"], "hiding": 0}, "hiding"),
        ({"party": ["ann"], "guards": [1]}, "at"),
    ],
)
def test_a_position_that_cannot_be_names_what_is_wrong(described, field):
    with pytest.raises(BadInput) as refusal:
        position(plain(), **described)
    assert refusal.value.values == {"field": field}


@pytest.mark.parametrize(
    ("described", "claim"),
    [
        ({"prisoners": 1}, "the prisoners fit the cells"),
        ({"resources": -1}, "nothing is owed"),
        ({"rooms": ["temple", "temple"]}, "one temple at most"),
        ({"rooms": ["blade", "blade"], "rival": {}}, "every room card is somewhere, once"),
    ],
)
def test_the_invariants_notice_an_impossible_position(described, claim):
    with pytest.raises(BrokenInvariant, match=claim):
        check_invariants(position(plain(), **described), plain().settings)


def test_the_example_of_a_position():
    assert doctest.testmod(positions) == (0, 2)


def test_lockpicks_come_from_the_trick_dice_and_by_name():
    assert position(party=["bard"], tricks=[2, 2], lockpicks=1).attack.lockpicks == 3
