"""Hypothesis plays MIX: from the deal, and from well-stocked crypts on the eve of an attack."""

import random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from mixbook.book.rules import all_rules
from mixbook.engine import Play, Refusal, RuleViolation, ScriptedChance, SeededChance, record
from mixbook.games.known import KNOWN_GAMES
from mixbook.games.mix.cards import standard_cards
from mixbook.games.mix.game import from_settings
from mixbook.games.mix.invariants import check_invariants
from mixbook.games.mix.positions import position
from mixbook.games.mix.settings import CrushedReading, GuardLimit, RerollReading, SpellReading
from tests.games.mix.scenes import any_move, moves_near

CARDS = standard_cards()
SEEDS = st.integers(0, 2**32)
GAMES = st.fixed_dictionaries(
    {
        "spells": st.sampled_from(SpellReading),
        "tool_reroll": st.sampled_from(RerollReading),
        "crushed": st.sampled_from(CrushedReading),
        "guards": st.sampled_from(GuardLimit),
    }
).map(from_settings)


class Playing(RuleBasedStateMachine):
    play = None

    @rule(seed=SEEDS, count=st.sampled_from([1, 3, 10, 40]))
    def legal_moves_are_accepted(self, seed, count):
        chooser = random.Random(seed)
        for _ in range(count):
            if self.play.result is None:
                events = self.play.move(str(any_move(self.play, chooser)))
                assert {event.rule for event in events} <= set(all_rules())
                check_invariants(self.play.state, self.play.game.settings)

    @rule()
    def all_others_are_refused_by_a_rule_before_any_die_is_rolled(self):
        game, state = self.play.game, self.play.state
        for move in set(moves_near(state, game)) - set(game.legal_moves(state)):
            try:
                game.apply(state, move, ScriptedChance(()))
            except RuleViolation as violation:
                cited = violation.rule
            else:
                pytest.fail(f"{move} is accepted but not listed")
            assert cited in all_rules()

    @rule()
    def every_listed_move_can_be_made(self):
        game, state = self.play.game, self.play.state
        for move in game.legal_moves(state):
            assert game.apply(state, move, SeededChance(0)).state.day >= state.day

    @precondition(lambda self: self.play.turns)
    @rule()
    def undo_takes_back_only_what_taught_nobody_anything(self):
        play, last = self.play, self.play.turns[-1]
        if not play.can_undo:
            with pytest.raises(Refusal, match="too-late"):
                play.undo()
            return
        play.undo()
        assert play.game.apply(play.state, last.move, ScriptedChance(())) == last.step
        assert secrets(play.state) == secrets(last.step.state)
        # The move may end an attack, but it must not be the one that finds a necromancer.
        assert found(last.step.state) <= found(play.state)
        assert last.player == play.state.active

    @invariant()
    def somebody_moves_until_there_is_a_result(self):
        assert (self.play.to_move is None) == (self.play.result is not None)


def secrets(state):
    """What is unknown to at least one player, apart from which cards they hold."""
    shown = [sum(room.face_up for room in player.rooms) for player in state.players]
    return state.room_pile, state.spell_pile, state.event, shown


def found(state):
    return {state.active} if state.attack and state.attack.found else set()


class FromTheDeal(Playing):
    @initialize(game=GAMES, seed=SEEDS)
    def deal(self, game, seed):
        self.play = Play(game, SeededChance(seed))

    def teardown(self):
        if self.play:
            replayed = record.loads(record.dumps(self.play), KNOWN_GAMES)
            assert (replayed.state, replayed.events) == (self.play.state, self.play.events)


class OnTheEveOfAnAttack(Playing):
    @initialize(game=GAMES, seed=SEEDS, day=st.sampled_from([11, 17, 23]))
    def furnish(self, game, seed, day):
        chooser = random.Random(seed)
        gear = [[*CARDS.weapons], ["armour", ""], ["pickaxe", "shovel"], ["level=1", "level=2"]]
        state = position(
            game,
            day=day,
            rooms=random_crypt(game, chooser),
            skeletons=[" ".join(map(chooser.choice, gear)) for _ in range(chooser.randint(1, 6))],
            spells=chooser.sample(list(CARDS.spells), 6),
            necromancer=chooser.choice(list(CARDS.necromancers)),
            prisoners=CARDS.perk_givers["cells"]["dungeon"],
        )
        self.play = Play(game, SeededChance(seed), position=state)


def random_crypt(game, chooser):
    """Legal placements of twelve more cards, all finished."""
    hand = chooser.sample(list(CARDS.rooms), 12)
    play = Play(game, position=position(game, rooms=["dungeon"], hand=hand))
    while moves := [move for move in game.legal_moves(play.state) if move.verb == "place"]:
        play.move(chooser.choice(moves))
    return [f"{room.card} behind={room.behind}" for room in play.state.players[0].rooms[1:]]


SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
TestFromTheDeal = FromTheDeal.TestCase
TestFromTheDeal.settings = settings(SEEDED, max_examples=12, stateful_step_count=80)
TestOnTheEveOfAnAttack = OnTheEveOfAnAttack.TestCase
TestOnTheEveOfAnAttack.settings = settings(SEEDED, max_examples=30, stateful_step_count=30)
