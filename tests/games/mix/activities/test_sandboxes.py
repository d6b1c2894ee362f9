"""The sandboxes and the timeline, played by their buttons."""

import re
from itertools import product

import pytest

from mixbook.engine import ScriptedChance, SeededChance
from mixbook.games.mix import numbers
from mixbook.games.mix.activities import timeline
from mixbook.games.mix.activities.sandbox import SANDBOXES, peasants
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui import work_odds
from mixbook.i18n import translator
from mixbook.render.plain import plain_text
from tests.activities.driver import Reader

NAMES = ["setup", "planning", "work", "forest", "crypt", "traps", "attack", "peasants"]


def create(name):
    return SANDBOXES[f"mix.sandbox.{name}"]()


def with_dice(name, *dice, **chosen):
    sandbox = create(name)
    sandbox.chosen.update(chosen)
    sandbox.chance, sandbox.touched = ScriptedChance(dice, then=SeededChance(0)), True
    return Reader(sandbox)


def play(reader, *moves):
    for move in moves:
        reader.click(*reader.activity.table.clicks_for(move))
    return reader


@pytest.mark.parametrize("name", NAMES)
def test_every_setting_lays_out_a_table_of_its_own_that_a_bot_can_finish(name):
    knobs, tables = create(name).knobs, set()
    settings = list(product(*(knob.options for knob in knobs)))
    for options in settings:
        sandbox = create(name)
        sandbox.chosen = {knob.name: option for knob, option in zip(knobs, options, strict=True)}
        game = sandbox.table.play
        assert not sandbox.is_over(game), options
        tables.add(repr((game.opening.state, sandbox.game.settings, sandbox.seat)))
        sandbox.play_to_the_end()
        assert sandbox.is_over(game), options
    assert len(tables) == len(settings)


@pytest.mark.parametrize("name", NAMES)
def test_its_still_shows_a_table_and_has_no_buttons(name):
    still = str(create(name).still(translator()))
    assert "data-phase" in still
    assert "<button" not in still


def test_reset_keeps_the_settings_and_rolls_fresh_dice():
    reader, rolls = Reader(create("work")).click("vary skeletons 6"), set()
    for _ in range(4):
        rolls.add(play(reader, "roll").activity.state.players[0].dice)
        assert reader.click("reset").activity.state.phase is Phase.PLAN
    assert {len(dice) for dice in rolls} == {6}
    assert len(rolls) > 1


@pytest.mark.parametrize(("reading", "allowed"), [("own-die", False), ("any-die", True)])
def test_the_work_sandbox_plays_the_chosen_reading(reading, allowed):
    reader = with_dice("work", 1, 1, 1, 5, reading=reading)
    play(reader, "job 2 build", "roll", "reroll 2")  # the pickaxe is skeleton 1's
    assert (reader.refusal is None) == allowed


def test_the_work_odds_follow_the_jobs_and_tools():
    reader = play(Reader(create("work")), "job 2 build")
    assert "Build: 3.25 on average" in reader.text
    assert "Forest:" not in reader.text
    assert "Build: 1.50 on average" in reader.click("vary tools none").text


def test_the_figure_gives_the_exact_odds_of_a_work_die():
    text = plain_text(str(work_odds.figure(translator())))
    fractions = re.findall(r"\d+/\d+", text)
    assert " ".join(fractions) == "1/6 1/3 1/3 1/6 1/36 7/18 7/18 7/36"
    assert "1.50" in text
    assert "1.75" in text


def test_more_builders_raise_the_chance_of_a_bedroom_in_time():
    def chance(reader):
        return int(re.findall(r"Bedroom\W+(\d+)%", reader.text)[-1])

    reader = Reader(create("planning")).click("odds")
    alone = chance(reader)
    assert 0 < alone < chance(play(reader, "job 2 build"))


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        (["place dungeon 0", "place bedroom 1"], "mix.rooms.dead-end"),
        (["place bone-temple 0", "place blood-chapel 0"], "mix.temple.only-one"),
    ],
)
def test_the_crypt_builder_refuses_and_says_why(moves, rule):
    reader = play(Reader(create("crypt")), *moves)
    assert reader.refusal.rule == rule
    assert f"#{rule}" in reader.html
    assert len(reader.activity.state.players[0].rooms) == 2


def test_the_crypt_builder_says_what_protects_each_hiding_place():
    reader = Reader(create("crypt")).click("vary entrance old-mausoleum")
    play(reader, "place bedroom 0", "place tripwire 0", "place bone-temple 2")
    assert "Bedroom: nothing stands" in reader.text
    assert "Bone temple · on the way there: Tripwire." in reader.text


def test_the_loop_can_be_walked_into():
    reader = play(with_dice("traps", crypt="loop"), "go 1", "go 2")
    assert "loop-broken" in [event.kind for event in reader.activity.table.play.events]


def test_a_sandbox_says_when_it_ends_and_offers_only_to_start_again():
    reader = play(with_dice("traps", crypt="loop"), "go 1", "go 2", "go 3")
    assert "The sandbox ends here" in reader.text
    assert "bodyguard" not in reader.text
    assert {action.split()[0] for action in reader.offered} == {"vary", "reset"}


def test_whoever_leads_the_adventurers_sees_no_face_down_room():
    assert "Tripwire" in with_dice("attack").text
    assert "Tripwire" not in with_dice("attack", side="party").text


def test_the_peasant_chart_fills_in_by_itself_and_marks_the_readers_score():
    def average(reader):
        return float(re.search(r"kills ([\d.]+) ± [\d.]+ peasants", reader.wait().text)[1])

    reader = Reader(create("peasants"))
    assert not reader.frame["busy"]
    recruits = average(reader.click("odds"))
    assert reader.activity.tally.samples == peasants.SAMPLES
    assert "on average" in reader.frame["say"]
    assert average(reader.click("vary band veterans")) > recruits
    score = reader.click("finish").activity.state.players[0].peasants_killed
    assert f"Your score: {score}." in reader.text


def test_the_timeline_has_every_day_and_attacks_only_where_the_rules_have_them():
    reader = Reader(timeline.Timeline())
    days = range(1, numbers.DAYS + 1)
    assert reader.offered == {f"day {day}" for day in days}
    attacked = [day for day in days if "quiet night" not in reader.click(f"day {day}").frame["say"]]
    assert attacked == list(numbers.ATTACK_DAYS)


def test_the_timelines_example_is_the_same_in_whatever_order_it_is_read():
    direct = Reader(timeline.Timeline()).click("day 12")
    assert Reader(timeline.Timeline()).click("day 23", "day 2", "day 12").html == direct.html
