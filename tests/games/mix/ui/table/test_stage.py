"""The stage shows what the engine did, and nothing else."""

import re
from functools import cache

import pytest

from mixbook.engine import record
from mixbook.games.mix import events as ev
from mixbook.games.mix.activities.full_game import FullGame
from mixbook.games.mix.activities.table import history
from mixbook.games.mix.bonuses import Part, melee_bonus
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds import threat
from mixbook.games.mix.simulate import play_game
from mixbook.games.mix.ui.table.film import film_of
from mixbook.games.mix.ui.table.tableau import follow, tableau_of
from mixbook.i18n import translator
from tests.activities.driver import Reader
from tests.games.mix.activities.test_full_game import at

GAME = Mix()


@cache
def whole_game(bot):
    return play_game(GAME, [bot, "expert"], 3)


def moves_of_all_games():
    for play in map(whole_game, BOTS):
        for index, turn in enumerate(play.turns):
            yield history.state_before(play, index), turn.step


def test_a_moves_events_lead_to_the_position_that_the_engine_reached():
    def shown(now):
        attack, conditions = now.attack, [own.condition for own in now.skeletons]
        way = attack.at, attack.visited, attack.spent, attack.hiding, attack.wave
        return now.seat, now.dead, attack.intruders, way, attack.fight is None, conditions

    compared = 0
    for before, step in moves_of_all_games():
        for viewer in (0, 1, None):
            told = [*follow(before, step.events, viewer, GAME.cards)]
            if told and step.state.attack:
                assert shown(told[-1][1]) == shown(tableau_of(step.state, viewer))
                compared += 1
    assert compared > 1000


def test_the_parts_of_a_bonus_add_up_to_what_the_engine_rolled_with():
    met = set()
    for before, step in moves_of_all_games():
        for melee in (event for event in step.events if isinstance(event, ev.Melee)):
            owner = before.players[before.active]
            for roll in (*melee.ours, *melee.theirs, *melee.fled):
                parts = melee_bonus(roll.who, owner, before.attack, GAME.settings)
                assert sum(parts.values()) == roll.bonus
                met |= {*parts}
    assert met == set(Part)


@pytest.fixture(scope="module")
def loaded():
    reader = Reader(FullGame())
    reader.upload(record.dumps(whole_game("traps")).encode())
    return reader


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("day", [11, 17, 23])
def test_every_attack_of_a_loaded_record_can_be_watched_again(loaded, day, seat):
    loaded.click("table-log", f"table-replay {day} {seat}")
    table = loaded.activity.presenter.table
    film = film_of(table.scene(translator(), None))
    events = [event for beat in film.beats for event in beat.events]
    assert (type(events[0]), events[0].day, events[0].player) == (ev.Attack, day, seat)
    assert (type(events[-1]), events[-1].player) == (ev.AttackOver, seat)
    assert film.end.dead == events[-1].killed
    assert all(beat.caption and beat.rule for beat in film.beats)
    assert "secret hiding place" not in loaded.html + loaded.frame["say"]
    assert Reader(FullGame(), saved=loaded.saved).html == loaded.html
    assert not [action for action in loaded.offered if action.startswith("move")]
    assert "game-next" in loaded.click("table-cancel").offered


def test_a_card_in_the_fingers_shows_what_each_place_would_add_or_waste():
    rooms = ["guard-post", "bedroom", "library behind=0"]
    reader = at(day=5, rooms=rooms, hand=["pit"])
    sight = reader.activity.presenter.sight
    assert "Day 11: [3 adventurers of level 1]" in reader.text
    assert f"≈{threat.expected_kills(sight.view, GAME.settings):.1f}" in reader.text
    reader.click("table-card pit")
    assert re.search(r"move place pit 3(?:(?!</button>).)*>wasted<", reader.html)

    reader = at(day=5, rooms=["guard-post"], hand=["pit", "bedroom"]).click("table-card pit")
    gain = threat.places_for(reader.activity.presenter.sight.view, GAME.settings, "pit")[1].gain
    assert re.search(rf"move place pit 1(?:(?!</button>).)*>\+{gain:.1f}<", reader.html)
