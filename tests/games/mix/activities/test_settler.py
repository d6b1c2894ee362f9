import re
from itertools import islice

import pytest

from mixbook.games.mix import events as ev
from mixbook.games.mix.activities.settler import Settler
from mixbook.games.mix.odds.fights import fight_odds
from mixbook.games.mix.state import Condition
from tests.activities.driver import Reader, wander

DUEL = {"kind": "guards", "skeletons": "axe level=2,sword armour", "party": "bard used"}


def linked(**fields):
    return Reader(Settler(), **fields)


def choose(reader, action, value):
    return reader.click(action, **{action: value})


def told(reader, kind):
    return [event for event in reader.activity.table.play.events if isinstance(event, kind)]


def test_typed_dice_go_to_whoever_the_pad_names():
    reader = linked(**DUEL).click("dice table", "move fight")
    asked = []
    for face in (8, 1, 3):
        asked.append(reader.frame["say"])
        assert told(reader, ev.Melee) == []
        reader.click(f"face {face}")
    assert asked == [
        "Skeleton 1: what does the d8 show?",
        "Skeleton 2: what does the d6 show?",
        "Bard: what does the d6 show?",
    ]
    (melee,) = told(reader, ev.Melee)
    assert [(roll.who, roll.total) for roll in melee.ours + melee.theirs] == [
        (1, 10),
        (2, 3),
        ("bard", 4),
    ]
    assert "The defenders win" in reader.text
    assert "#mix.house.melee" in reader.html
    # The engine has rolled for loot, which is none of this fight's business.
    assert told(reader, ev.Loot)
    assert "loot" not in reader.text.lower()


def test_a_second_shot_is_asked_only_of_those_who_live():
    reader = linked(kind="guards", skeletons="bow,sword", party="bard bow used,knight used")
    reader.click("dice table", "move fight", "face 1", "face 6")
    assert reader.frame["say"] == "Bard: what does the d6 show?"


def test_the_pad_says_what_the_dice_are_for():
    reader = linked(kind="guards", skeletons="bow", party="bard used")
    assert "Shooting, volley 1." in reader.click("dice table", "move fight").text
    assert "Shooting, volley 2." in reader.click("face 1").text
    assert "Melee, round 1." in reader.click("face 1", "move fight").text
    assert "#mix.house.melee" in reader.html


def test_the_next_fight_starts_with_what_the_last_one_left():
    reader = linked(kind="guards", skeletons="axe", party="knight used", weakened="0")
    reader.click("dice table", "move fight", "face 2", "face 2", "next")
    assert reader.address["skeletons"] == "axe knocked-out level=1"
    assert reader.address["party"] == "knight dented used level=1"
    reader.click("dice table", "move fight", "face 1", "face 6", "next")
    assert (reader.address["kind"], reader.activity.encounter.skeletons) == ("showdown", ())


def test_a_beaten_wave_is_followed_by_the_next_and_a_beaten_party_by_nothing():
    reader = linked(kind="guards", skeletons="axe", wave="1", peasants="1")
    reader.click("dice table", "move fight", "face 8", "face 2", "next")
    assert (reader.address["wave"], reader.address["peasants"]) == ("2", "20")
    reader = linked(**DUEL).click("dice table", "move fight", "face 8", "face 1", "face 3")
    assert "A new fight" in reader.text
    assert "next" not in reader.offered


def test_a_showdown_needs_no_room_in_its_address():
    reader = linked(kind="showdown", skeletons="axe", party="bard")
    assert (reader.refusal, reader.address["kind"]) == (None, "showdown")


def test_a_mistyped_die_is_taken_back_even_after_the_round():
    reader = linked(**DUEL).click("dice table", "move fight", "face 8", "back")
    assert "Skeleton 1" in reader.frame["say"]
    reader.click("face 1", "face 1", "face 6", "back")
    assert reader.activity.table.play.turns == []


def test_a_trap_asks_for_its_dice_on_a_walk():
    reader = linked(kind="walk", rooms="pit,bedroom", wave="1", peasants="7").click("dice table")
    reader.click("move go 0", "move go 1")
    assert reader.frame["say"].startswith("Pit:")
    while "face 6" in reader.offered:
        reader.click("face 6")
    (dice,) = told(reader, ev.StrikeDice)
    assert set(dice.faces) == {6}
    assert reader.activity.table.play.state.attack.peasants == 7 - len(dice.faces)


def test_the_address_opens_the_same_table_for_somebody_else():
    reader = linked(**DUEL | {"party": "knight,bard"}).click(
        "skeletons 3", "skeleton hurt 2", "recruit wizard"
    )
    reader.click("member armour 0", "member bow 1", "member ability 2")
    for action, value in {
        "skeleton weapon 2": "spear",
        "skeleton level 0": "3",
        "member level 1": "4",
        "set room": "barracks",
        "set weakened": "1",
        "add spells": "frenzy",
    }.items():
        assert choose(reader, action, value).refusal is None
    state = linked(**reader.address).activity.table.play.state
    assert state == reader.activity.table.play.state
    band, party = state.players[0].skeletons, state.attack.party
    assert (band[0].level, band[2].weapon, band[2].condition) == (3, "spear", Condition.KNOCKED_OUT)
    assert (party[0].armour, party[1].shots, party[1].level) == (False, 2, 4)
    assert (party[2].ability_used, state.attack.fight.theirs.weakened) == (True, 1)
    assert state.players[0].spells == ("frenzy",)
    assert "#mix.reading.guard-choice" in reader.html


def test_a_reload_goes_on_and_another_link_starts_afresh():
    reader = linked(**DUEL).click("dice table", "move fight", "face 2")
    assert "Skeleton 2: what" in Reader(Settler(), saved=reader.saved, **reader.address).text
    other = Reader(Settler(), saved=reader.saved, kind="showdown", room="bedroom", wave="2")
    assert "dice table" in other.offered
    assert other.activity.table.play.state.attack.fight.defenders == (0,)


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("kind", "duel"),
        ("skeletons", ""),
        ("skeletons", "sword level=0"),
        ("skeletons", "crushed"),
        ("skeletons", "sword," * 7),
        ("party", "knight,knight"),
        ("party", "knight dead,bard"),
        ("party", "bard level=" + "9" * 5000),
        ("room", "pit"),
        ("rooms", "pit behind=5"),
        ("rooms", "pit," * 25),
        ("wave", "-1"),
        ("wave", "²"),
        ("peasants", "0"),
        ("spells", "<b>"),
    ],
)
def test_a_link_that_cannot_be_is_refused_by_name(field, text):
    reader = linked(**DUEL | {field: text})
    assert reader.refusal.reason == "mix.bad-position"
    assert "<b>”" not in reader.html
    assert reader.activity.encounter == Settler().encounter


def test_the_sampled_odds_agree_with_the_exact_ones():
    reader = linked(kind="guards", skeletons="sword level=2,axe", party="knight used,bard used")
    low, high = map(int, re.search(r"between (\d+)% and (\d+)%", reader.wait().text).groups())
    exact = fight_odds(reader.activity.game, reader.activity.table.play.state).won
    assert low - 2 <= 100 * exact <= high + 2
    assert high - low < 15


@pytest.mark.parametrize("dice", ["here", "table"])
@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "walk", "rooms": "winch-room,spring-wall,barracks,bedroom,bone-temple behind=0"},
        {"kind": "walk", "rooms": "pendulum,guard-post", "wave": "5"},
        {"kind": "showdown", "room": "bone-temple", "party": "wizard,ranger,cleric"},
    ],
)
def test_whatever_is_tapped_in_play_is_in_the_save(fields, dice):
    own = {"skeletons": "bow,axe,sword", "spells": "bone-storm,mend", "prisoners": "4"}
    reader = linked(**own | fields).click(f"dice {dice}")
    for _ in islice(wander(reader, dice, avoiding=("change", "next", "again", "dice", "back")), 25):
        if reader.activity.over:
            break
    assert reader.activity.table.play.turns
    again = Reader(Settler(), saved=reader.saved).wait()
    reader.wait().send({"type": "dismiss"})
    assert again.html == reader.html
