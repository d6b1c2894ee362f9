import tomllib
from collections import Counter
from functools import cache

import pytest

from mixbook.engine import record
from mixbook.games.known import KNOWN_GAMES
from mixbook.games.mix import numbers
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix, from_settings
from mixbook.games.mix.invariants import check_invariants
from mixbook.games.mix.moves import Verb
from mixbook.games.mix.simulate import Summary, play_game, simulate
from tests.games.mix.scenes import PLAIN_CARDS
from tests.games.mix.test_secrets_and_undo import with_other_secrets

GAME = Mix()
PLANNERS = [name for name in BOTS if name != "random"]
OTHER_RULES = {
    "readings": from_settings(
        {
            "guards": "any-number",
            "spells": "showdown-only",
            "tool_reroll": "any-die",
            "crushed": "for-one-attack",
        }
    ),
    "cards": from_settings({"cards": tomllib.loads(PLAIN_CARDS)}),
}


@cache
def games(name):
    return list(simulate(GAME, (name, name), 10 if name == "random" else 4, "test"))


def decisions(play):
    """Each state with the turn that was taken in it."""
    states = [play.opening.state, *(turn.step.state for turn in play.turns)]
    return zip(states, play.turns, strict=False)


def verbs(name):
    return Counter(turn.move.verb for play in games(name) for turn in play.turns)


@pytest.mark.parametrize("name", BOTS)
def test_games_end_keep_the_invariants_and_replay(name):
    for play in games(name)[:3]:
        for turn in play.turns:
            check_invariants(turn.step.state, GAME.settings)
        assert all(numbers.DAYS in player.died_on for player in play.state.players)
        assert record.loads(record.dumps(play), KNOWN_GAMES).state == play.state


@pytest.mark.parametrize("rules", OTHER_RULES)
@pytest.mark.parametrize("bots", [("expert", "novice"), ("spells", "random")], ids="-".join)
def test_bots_play_other_readings_and_other_cards(rules, bots):
    assert play_game(OTHER_RULES[rules], bots, 1).result


@pytest.mark.parametrize("name", BOTS)
def test_a_new_bot_makes_the_same_move_whatever_the_secrets_are(name):
    for state, turn in decisions(games(name)[0]):
        twin = with_other_secrets(state, turn.player, GAME.cards)
        bot = BOTS[name](f"test game 1 seat {turn.player}")
        assert bot.choose(GAME.view(twin, turn.player), GAME.legal_moves(twin)) == turn.move


@pytest.mark.parametrize("name", PLANNERS)
def test_a_planner_never_changes_its_mind(name):
    assert not verbs(name)[Verb.STOW] + verbs(name)[Verb.TAKE_BACK]
    for play in games(name):
        jobs = Counter(
            (state.day, turn.player, turn.move.number)
            for state, turn in decisions(play)
            if turn.move.verb is Verb.JOB
        )
        assert max(jobs.values()) == 1


@pytest.mark.parametrize("name", PLANNERS)
def test_a_planner_is_housed_in_time(name):
    crypts = [e.kind for play in games(name) for e in play.events]
    assert crypts.count("no-quarters") <= crypts.count("attack") / 10


def test_random_takes_all_the_everyday_kinds_of_move():
    rare = {Verb.SACRIFICE, Verb.CEREMONY, Verb.TRAIN, Verb.COFFEE, Verb.SUMMON, Verb.CAST}
    assert set(verbs("random")) >= set(Verb) - rare


def test_each_plan_keeps_to_its_own_means():
    def traps_built(name):
        crypts = [player.rooms for play in games(name) for player in play.state.players]
        return sum(bool(GAME.cards.places[room.card].trap) for rooms in crypts for room in rooms)

    def arming(name):
        return verbs(name)[Verb.BUY_GEAR] + verbs(name)[Verb.TRAIN]

    assert traps_built("traps") > 1.5 * max(traps_built("spells"), traps_built("skeletons"))
    assert verbs("spells")[Verb.STUDY] > 80
    assert verbs("traps")[Verb.STUDY] == verbs("skeletons")[Verb.STUDY] == 0
    assert arming("skeletons") > 50
    assert arming("traps") == arming("spells") == 0


def test_better_bots_kill_more():
    def peasants(name):
        return sum(sum(play.result.scores) for play in games(name)) / len(games(name))

    assert peasants("expert") > peasants("novice") > 2 * peasants("random")


def test_the_summary_counts_each_seat():
    summary = Summary()
    for play in games("random"):
        summary.add(play)
    winners = Counter(play.result.winner for play in games("random"))
    assert (summary.games, summary.draws) == (10, winners[None])
    for number, seat in enumerate(summary.seats):
        ends = [play.state.players[number] for play in games("random")]
        assert seat.wins == winners[number]
        assert seat.peasants == [player.peasants_killed for player in ends]
        assert seat.survived(11) == sum(11 not in player.died_on for player in ends) / 10


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_keeps_to_the_moves_that_it_is_offered(name):
    for state, turn in list(decisions(games("expert")[0]))[::3]:
        offered = GAME.legal_moves(state)[-2:]
        assert BOTS[name](1).choose(GAME.view(state, turn.player), offered) in offered
