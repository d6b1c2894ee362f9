"""What the MIX exercises take for granted about cards and parties."""

from mixbook.book.exercises import all_exercises
from mixbook.games.mix.cards import standard_cards
from mixbook.games.mix.odds.traps import trap_hits
from mixbook.games.mix.party import PARTIES


def test_what_the_texts_say_about_cards_is_still_true():
    cards = standard_cards()

    def average(effects):
        return trap_hits(effects, intruders=20).mean()

    assert average(cards.spells["plague-wind"].combat) > average(
        cards.spells["finger-of-death"].combat
    )
    assert average(cards.rooms["pit"].trap) > average(cards.rooms["pendulum"].trap)


def test_no_party_is_larger_than_its_day_allows():
    starts = [found.deal().position for found in all_exercises().values() if found.game == "mix"]
    parties = [(start.day, start.attack.party) for start in starts if start.attack]
    assert all(len(party) <= PARTIES[day][0] for day, party in parties if party)
