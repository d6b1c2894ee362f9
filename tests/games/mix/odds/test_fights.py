from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from mixbook.engine import BadInput
from mixbook.games.mix import fight
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.odds.fights import fight_odds
from mixbook.games.mix.odds.sampling import sample_fights
from mixbook.games.mix.positions import position
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Edge
from tests.games.mix.odds.every_roll import chances_of, every_roll
from tests.games.mix.scenes import plain

GAME = plain()
SMALL_DICE = Mix(
    Settings(house=replace(GAME.house, melee_die=3, hit_die=3, hit_on=3), cards=GAME.cards)
)
GUARDS, SHOWDOWN = 1, 2


def fight_at(room, skeletons, game=SMALL_DICE, edges=None, **intruders):
    guards = range(1, len(skeletons) + 1)
    rooms = ["guard-post", "bedroom"]
    state = position(game, skeletons=skeletons, rooms=rooms, at=room, guards=guards, **intruders)
    battle = state.attack.fight._replace(**(edges or {}))
    return state._replace(attack=state.attack._replace(fight=battle))


def one_round(game, state, chance):
    """The next state of the fight or, once it is over, who is left and whether the master lives."""
    table = Draft(state, game.settings, chance)
    fight.fight_round(table, Move(Verb.FIGHT))
    while table.attack.fight and not table.phase:
        fight.carry_on(table)
    if not table.attack.fight:
        return table.attack.intruders, not table.attack.killed
    battle = table.fight
    swarm = min(battle.swarm, table.attack.peasants)
    table.fight = battle._replace(round=min(battle.round, 2), swarm=swarm)
    return table.step().state


@cache
def ends(state):
    if type(state) is tuple:
        return {state: 1}
    onward = every_roll(lambda chance: one_round(SMALL_DICE, state, chance))
    again = onward.pop(state, 0)
    chances = Counter()
    for then, chance in onward.items():
        for end, later in ends(then).items():
            chances[end] += chance * later / (1 - again)
    return chances


FIGHTS = {
    "two against two": fight_at(GUARDS, ["spear", "level=2 armour"], party=["ann armour", "bo"]),
    "an axe": fight_at(GUARDS, ["axe knocked-out"], party=["ann level=4", "bo dead"]),
    "bows": fight_at(GUARDS, ["bow level=2", "armour"], party=["archer", "bo level=2 armour"]),
    "showdown": fight_at(SHOWDOWN, ["bow armour dented"], party=["archer", "bo"]),
    "alone": fight_at(SHOWDOWN, [], party=["archer"]),
    "spells at work": fight_at(
        GUARDS,
        ["sword", "armour"],
        edges={"ours": Edge(rally=2, weakened=1, wards=1), "theirs": Edge(1, 0, 1)},
        party=["ann level=2", "bo"],
    ),
    "a rally outlasts the bodyguard": fight_at(
        SHOWDOWN, [""], edges={"ours": Edge(rally=2)}, party=["archer level=2"]
    ),
    "peasants": fight_at(GUARDS, ["level=3 sword", "bow"], wave=2, peasants=2),
    "a swarm that grows": fight_at(
        SHOWDOWN,
        ["level=3 spear"],
        edges={"swarm": 1, "theirs": Edge(weakened=1)},
        wave=1,
        peasants=3,
    ),
}


@pytest.mark.parametrize("state", FIGHTS.values(), ids=FIGHTS)
def test_exact_odds_equal_every_roll_of_the_engine(state):
    kills = Counter()
    for (left, _), chance in ends(state).items():
        kills[state.attack.intruders - left] += chance
    odds = fight_odds(SMALL_DICE, state)
    assert chances_of(odds.kills) == kills
    assert odds.won == ends(state)[0, True]


@pytest.mark.parametrize(
    "state",
    [
        fight_at(GUARDS, ["level=3 sword armour", "bow"], GAME, wave=1),
        fight_at(SHOWDOWN, ["level=3 axe armour"], GAME, party=["ann", "bo", "archer"]),
    ],
    ids=["a whole wave", "a whole party"],
)
def test_samples_agree_with_the_exact_odds(state):
    mean = sample_fights(GAME, state, 1500).mean
    assert mean.error < 0.2
    assert abs(mean.value - fight_odds(GAME, state).kills.mean()) < 2 * mean.error


def test_a_large_fight_is_left_to_sampling():
    state = fight_at(GUARDS, ["sword"] * 6, GAME, wave=5)
    assert fight_odds(GAME, state) is None
    assert sample_fights(GAME, state, 30).mean.error > 0


@pytest.mark.parametrize("ask", [fight_odds, lambda game, state: sample_fights(game, state, 1)])
def test_there_must_be_a_fight(ask):
    with pytest.raises(BadInput):
        ask(GAME, position(GAME))
