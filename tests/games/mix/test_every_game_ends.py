"""No cards or house numbers give a game, or a single move, that goes on for ever."""

import random
import tomllib

import pytest

from mixbook.engine import BadInput, Play, SeededChance, record
from mixbook.games.known import KNOWN_GAMES
from mixbook.games.mix import limits, numbers
from mixbook.games.mix.game import Mix, from_settings
from mixbook.games.mix.odds.fights import fight_odds
from mixbook.games.mix.odds.sampling import sample_crypt, sample_fights
from mixbook.games.mix.positions import player, position
from mixbook.games.mix.simulate import play_game
from mixbook.games.mix.ui.log import Log
from mixbook.i18n import translator
from mixbook.render.errors import explain
from tests.games.mix.scenes import PLAIN_CARDS, Scene, showdown

ALL_WAVES = limits.LAST_WAVE * numbers.WAVE_SIZE


def custom(house=(), **sections):
    cards = tomllib.loads(PLAIN_CARDS)
    for section, added in sections.items():
        cards[section] |= added
    return from_settings({"cards": cards, "house": dict(house)})


def lasting(**trap):
    return {"build": 1, "always_active": True, "trap": trap}


def test_a_game_whose_necromancers_cannot_be_hit_ends_and_replays():
    play = play_game(from_settings({"house": {"necromancer_bonus": 10}}), ("novice", "novice"), 1)
    assert play.result.scores == (ALL_WAVES, ALL_WAVES)
    assert all(numbers.DAYS in seat.died_on for seat in play.state.players)
    assert record.loads(record.dumps(play), KNOWN_GAMES).state == play.state


@pytest.mark.parametrize(
    ("game", "crypt"),
    [
        (custom(), {"rooms": ["flood", "bedroom"]}),
        (custom(), {"rooms": ["winch", "avalanche", "bedroom"]}),
        (custom(rooms={"x": lasting(dice=30, **{"crowd-dice": 30})}), {"rooms": ["x", "bedroom"]}),
        (custom(rooms={"x": lasting(weaken=30)}), {"rooms": ["x", "bedroom"]}),
        (custom(weapons={"x": {"bonus": 9}}), {"skeletons": ["x"]}),
        (custom(weapons={"x": {"shots": 30}}, house={"hit_on": 1}), {"skeletons": ["x"]}),
        (custom(house={"skeleton_level": 10, "max_level": 10}), {}),
    ],
    ids=["hits", "rearmed", "dice", "weaken", "weapon", "shots", "level"],
)
def test_a_crypt_that_holds_every_wave_falls_after_the_last(game, crypt):
    play = Play(game, SeededChance(1), position(game, wave=limits.LAST_WAVE - 1, **crypt))
    for _ in range(100):
        if play.result is None:
            play.move(game.legal_moves(play.state)[0])
    assert play.result.scores[0] == 2 * numbers.WAVE_SIZE
    told = " ".join(Log(translator("en"), 0).text(event) for event in play.events)
    assert f"our limit is {limits.LAST_WAVE} waves. The necromancer is killed." in told


def test_our_own_game_has_no_last_wave_under_any_reading():
    game = from_settings(Mix().settings_json() | {"crushed": "for-one-attack"})
    scene = showdown(game, wave=limits.LAST_WAVE, peasants=1).do("fight", 6, 2)
    assert scene.attack.wave == limits.LAST_WAVE + 1


def test_a_ceremony_that_draws_itself_again_is_held_only_so_often():
    again = {"copies": 1, "ceremony": {"resources": 1, "spell": 30}}
    scene = Scene(custom(spells={"again": again}), spells=["again"], resources=0)
    for _ in range(limits.CEREMONIES_PER_DAY):
        scene.roll_freely("ceremony again")
    assert scene.refuses("ceremony again") == "mix.house.spells"
    assert "ceremony again" in scene.next_turn().moves()


@pytest.mark.parametrize(
    ("changes", "field", "dice"),
    [
        (
            {"rooms": {"x": lasting(**{"crowd-dice": 16})}, "house": {"crowd_size": 1}},
            "x.trap",
            320,
        ),
        (
            {"rooms": {"x": {"build": 1, "copies": 10, "perks": {"trap-dice": 30}}}},
            "gas.trap",
            304,
        ),
        (
            {
                "spells": {"x": {"copies": 1, "combat": {"dice": 11}}},
                "house": {"temple_factor": 30},
            },
            "x.combat",
            330,
        ),
    ],
    ids=["crowd", "perks", "sacrifice"],
)
def test_a_card_that_could_roll_too_many_dice_is_refused(changes, field, dice):
    with pytest.raises(BadInput) as refusal:
        custom(**changes)
    words = explain(refusal.value, translator("en"))
    assert f"{field}” could roll {dice} dice" in words
    assert words.endswith(f"The limit is {limits.MAX_DICE}.")


def test_no_row_of_traps_throws_the_intruders_to_and_fro_for_ever():
    both = {"build": 1, "trap": {"rearm": 1, "repel": 1}}
    game = custom(rooms={"both": both, "bounce": {"build": 1, "trap": {"repel": 1}}})
    for seed in range(40):
        rooms = random.Random(seed).choices(["both", "bounce", "winch"], k=12)
        scene = Scene(game, rooms=[*rooms, "bedroom"], wave=1)
        scene.drift(lambda state: state.phase == "bodyguard")
        assert len(scene.told("trap")) <= 4 * len(rooms)


@pytest.mark.parametrize(
    "run",
    [
        lambda game: play_game(game, ("expert", "expert"), 1),
        lambda game: sample_crypt(game, player(game), 1),
        lambda game: sample_fights(game, position(game, wave=1, at=0, guards=[]), 1),
    ],
    ids=["simulate", "crypt", "fight"],
)
def test_a_loop_that_plays_moves_gives_up_at_the_length_of_a_record(run, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", 10)
    with pytest.raises(BadInput) as refusal:
        run(custom(house={"necromancer_bonus": 10}))
    assert "had not ended after 10 moves" in explain(refusal.value, translator("en"))


def test_a_fight_of_very_many_rounds_is_too_large_for_exact_odds():
    game = custom(spells={"x": {"copies": 1, "combat": {"ward": 30}}}, house={"temple_factor": 30})
    temple = {"rooms": ["temple", "dungeon"], "prisoners": 2, "spells": ["x"]}
    scene = Scene(game, **temple, party=["ann used"], at=1, guards=[]).do("sacrifice x")
    assert fight_odds(game, scene.state) is None


def test_a_position_cannot_have_more_peasants_than_a_wave():
    with pytest.raises(BadInput, match="peasants"):
        position(wave=1, peasants=numbers.WAVE_SIZE + 1)
