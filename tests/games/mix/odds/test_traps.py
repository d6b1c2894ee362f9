from fractions import Fraction
from math import comb

import pytest

from mixbook.games.mix import crypt, traps
from mixbook.games.mix.cards import Effect, Perk, Strike
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds.traps import trap_hits, trap_kills
from mixbook.games.mix.positions import position
from mixbook.games.mix.settings import House, Settings
from tests.games.mix.odds.every_roll import chances_of, every_roll

# Two-sided dice keep the count of rolls small enough for the largest traps.
COINS = Mix(Settings(house=House(hit_die=2, hit_on=2)))
TRAPS = [card.id for card in COINS.cards.rooms.values() if card.trap]
PARTY = ["bard level=3", "knight", "thief armour dead", "wizard level=2 armour"]


def test_hits_are_binomial():
    hits = trap_hits((Effect(Strike.DICE, 5),), 20, House(hit_die=6, hit_on=5))
    assert chances_of(hits) == {k: Fraction(comb(5, k) * 2 ** (5 - k), 3**5) for k in range(6)}


@pytest.mark.parametrize("card", TRAPS)
@pytest.mark.parametrize(
    ("intruders", "lockpicks"),
    [({"wave": 1, "peasants": 6}, 0), ({"party": PARTY}, 0), ({"party": PARTY}, 1)],
    ids=["peasants", "party", "lockpick"],
)
def test_every_trap_kills_as_in_the_engine(card, intruders, lockpicks):
    rooms = ["bedroom", card, "bedroom"]
    state = position(COINS, rooms=rooms, necromancer="grave-tinker", **intruders)
    state = state._replace(attack=state.attack._replace(lockpicks=lockpicks))

    def spring(chance):
        table = Draft(state, COINS.settings, chance)
        traps.spring(table, 2)
        return state.attack.intruders - table.attack.intruders

    extra = crypt.perk(state.players[0], Perk.TRAP_DICE, COINS.cards)
    kills = trap_kills(COINS.cards.rooms[card].trap, state.attack, COINS.house, extra)
    assert chances_of(kills) == every_roll(spring)
