from statistics import correlation

import pytest

from bench.threat import compared
from mixbook.games.mix.game import Mix, from_settings
from mixbook.games.mix.odds import threat
from mixbook.games.mix.positions import position

GAME = Mix()


def places(card, game=GAME, **table):
    return threat.places_for(game.view(position(game, **table), 0), game.settings, card)


@pytest.mark.parametrize(
    ("day", "coming"),
    [
        (1, (11, 10, 3, 1, 5, 0)),
        (11, (11, 0, 3, 1, 5, 0)),
        (12, (17, 5, 5, 2, 7, 0)),
        (18, (23, 5, 0, 0, 0, 20)),
    ],
)
def test_what_comes_next(day, coming):
    assert threat.next_attack(GAME.view(position(day=day), 0)) == coming


@pytest.mark.parametrize("day", [5, 20])
def test_a_trap_on_a_side_branch_is_wasted(day):
    found = places("tripwire", day=day, rooms=["boulder"], hand=["tripwire", "bedroom"])
    assert (found[0].gain, found[0].wasted) == (0, True)
    assert found[1].gain > 0
    assert not found[1].wasted


def test_a_trap_behind_the_only_quarters_is_wasted_unless_it_works_from_next_door():
    table = {"day": 20, "rooms": ["bedroom"], "hand": ["pit", "arrow-slits"]}
    assert places("pit", **table)[1].wasted
    assert places("arrow-slits", **table)[1].gain > 0


def test_a_trap_adds_its_mean_hits_by_the_numbers_of_the_game():
    table = {"day": 23, "skeletons": 0, "hand": ["boulder", "bedroom"]}
    assert places("boulder", **table)[0].gain == pytest.approx(3)
    harder = from_settings({"house": {"hit_on": 6}})
    assert places("boulder", harder, **table)[0].gain == pytest.approx(1)


def test_the_estimate_is_of_the_viewers_own_crypt():
    state = position(day=20, rooms=["boulder", "bedroom"], rival={"rooms": ["bedroom"]}, active=1)
    ours, theirs = (threat.expected_kills(GAME.view(state, n), GAME.settings) for n in (0, 1))
    assert ours > theirs


def test_the_estimate_ranks_crypts_as_the_engine_does():
    assert correlation(*zip(*compared(4, 8, "test")[23], strict=True)) > 0.8
