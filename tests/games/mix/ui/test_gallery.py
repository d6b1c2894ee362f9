import re
from collections import Counter

from mixbook.book import cards as book
from mixbook.games.mix import numbers
from mixbook.games.mix.cards import standard_cards
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.ui import card_texts, equipment, gallery, printing, starter_rooms
from mixbook.i18n import translator

EN = translator("en")
CARDS = standard_cards()
HTML = str(gallery.figure(EN))
FACES = str(printing.figure(EN)).split('<div class="mx-card ')[1:]


def name_on(face):
    found = re.search(r"^[^<]*<svg.*?</svg><div><b>([^<]+)", face)
    return found and found[1]


def names_of(ids):
    return Counter(book.name(card, EN) for card in ids)


def test_every_card_has_one_permanent_anchor():
    anchors = re.findall(r' id="(card-[^"]+)"', HTML)
    assert sorted(anchors) == sorted(f"card-{card}" for card in book.card_ids())


def test_paper_gets_the_copies_that_the_engine_deals():
    starters = CARDS.starter_rooms() * numbers.PLAYERS
    dealt = names_of(
        [
            *starters,
            *CARDS.room_pile(),
            *CARDS.spell_pile(),
            *CARDS.events,
            *CARDS.entrances,
            *CARDS.necromancers,
            *CARDS.adventurers,
        ]
    )
    printed = Counter(map(name_on, FACES))
    assert {name: printed[name] for name in dealt} == dealt
    assert Counter(name_on(face) for face in FACES if "★ Starter" in face) == names_of(starters)


def test_cards_that_share_a_pile_share_a_back():
    backs = Counter(face.partition('"')[0] for face in FACES if face.startswith("mx-back"))
    assert backs == {
        "mx-back room": len(CARDS.starter_rooms() * numbers.PLAYERS + CARDS.room_pile()),
        "mx-back spell": len(CARDS.spell_pile()),
        "mx-back event": len(CARDS.events),
        "mx-back adventurer": len(CARDS.adventurers),
        "mx-back necromancer": len(CARDS.necromancers),
        "mx-back entrance": len(CARDS.entrances),
    }


def test_every_odd_die_has_a_stand_in():
    listed = str(equipment.to_bring(Settings(), EN))
    assert re.findall(r"Some d(\d+), .*? 1 to (\d)", listed) == [("8", "4"), ("10", "5")]


def test_every_copy_is_marked_as_ours():
    assert all("Our card" in face for face in FACES if name_on(face))


def test_every_ending_is_there_but_only_behind_a_closed_disclosure():
    in_the_open = re.sub(r'<details class="more">.*?</details>', "", HTML)
    for event in CARDS.events.values():
        for option in event.options:
            for succeeded in (True, False) if option.need else (True,):
                ending = card_texts.outcome(event.id, option.id, succeeded, EN)
                assert ending in HTML
                assert ending not in in_the_open


def test_the_starter_figure_shows_one_players_set():
    html = "".join(map(str, starter_rooms.figure(EN)))
    assert Counter(re.findall(r"</svg><b>([^<]+)", html)) == names_of(CARDS.starter_rooms())
