import re
from copy import deepcopy
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from mixbook.book import cards as book
from mixbook.book import texts
from mixbook.games.mix.cards import Effect, Gain, Perk, Strike, Trick, read_cards, standard_cards
from mixbook.games.mix.settings import House
from mixbook.games.mix.state import ARMOUR, HIDDEN, TOOLS, Condition, Skeleton
from mixbook.games.mix.ui import art, card_texts, cards, effects, pieces
from mixbook.games.mix.ui.art.drawings import drawings, icon_names
from mixbook.i18n import translator
from mixbook.i18n.translator import UNTRANSLATED_MARK
from mixbook.render.plain import plain_text

EN = translator("en")
CARDS = standard_cards()
PLAYED = [
    *CARDS.places,
    *CARDS.necromancers,
    *CARDS.adventurers,
    *CARDS.spells,
    *CARDS.weapons,
    *TOOLS,
    ARMOUR,
]
ALL = [*PLAYED, *CARDS.events, card_texts.TRICK_DIE, card_texts.LOOT, card_texts.SKELETON]
languages = pytest.mark.parametrize(
    "t", [translator(code) for code in ("en", "de", "nb")], ids=lambda t: t.language
)


def with_card(section, name, card):
    source = deepcopy(CARDS.source)
    source[section][name] = card
    return read_cards(source)


def test_the_book_has_a_text_and_a_picture_for_exactly_the_cards_in_play():
    assert sorted(book.card_ids()) == sorted(ALL)
    assert set(ALL) <= set(drawings())


def test_every_event_has_a_text_for_each_way_it_can_go_and_no_other():
    for event in CARDS.events.values():
        needed = {"name", "flavour"}
        for option in event.options:
            needed |= {f"{option.id}.then"}
            needed |= {f"{option.id}.label"} if len(event.options) > 1 else set()
            needed |= {f"{option.id}.otherwise"} if option.need else set()
        assert set(texts.load("card")[event.id].messages) == needed


def test_card_prose_holds_no_figure_that_rebalancing_could_falsify():
    for entry in texts.load("card").values():
        assert not [m.text for m in entry.messages.values() if re.search(r"\d", m.text)]


@languages
def test_every_card_is_translated_marked_as_ours_and_told_apart(t):
    mark = plain_text(str(cards.ours(t)))
    for card in ALL:
        for compact in (False, True):
            words = plain_text(str(cards.face(card, t, compact=compact)))
            assert mark in words
            assert UNTRANSLATED_MARK not in words
    assert len({book.name(card, t) for card in ALL}) == len(ALL)
    assert all(effects.card_lines(card, t) for card in PLAYED)


def test_only_what_the_original_names_is_credited_to_it():
    named = {*CARDS.starter_rooms(), "study", "library", *CARDS.weapons, *TOOLS, ARMOUR}
    named |= {card_texts.TRICK_DIE, card_texts.LOOT, card_texts.SKELETON}
    assert {card for card in ALL if card_texts.borrowed(card)} == named
    assert {card for card in ALL if card_texts.borrowed(card) == "name-and-rules"} == set(TOOLS)


@languages
@pytest.mark.parametrize("source", ["trap", "spell", "ability"])
def test_every_word_of_the_vocabulary_has_a_sentence(t, source):
    every = tuple(Effect(kind, n) for kind in (*Gain, *Strike, *Perk) for n in (1, 17))
    lines = effects.effect_lines(every, t, source=source)
    lines += [effects.trick_line(trick, t) for trick in Trick]
    assert all(line.endswith(".") for line in lines)
    assert len(set(lines[: len(every) : 2])) == len(every) // 2


def test_a_new_card_needs_only_data():
    room = {"build": 9, "copies": 1, "guards": 1, "dead_end": True, "trap": {"dice": 1, "hits": 7}}
    new = with_card("rooms", "piano-loft", room)
    face = plain_text(str(cards.face("piano-loft", EN, cards=new, house=House(hit_on=5))))
    for words in (
        "Piano loft",
        "[9 building points]",
        "Trap · Once per attack · Dead end",
        "Deal 7 hits without a roll. Roll 1 die: 5+ is a hit. 1 skeleton can stand guard here.",
        "Our card",
    ):
        assert words in face


@pytest.mark.parametrize(
    ("weapon", "text"),
    [
        ({"bonus": 4}, "+4 in melee."),
        ({"first_bonus": 2}, "+2 in the first melee round."),
        ({"bonus": 1, "first_bonus": 3}, "+3 in the first melee round, then +1."),
        ({"die": 12}, "Roll a d12 in melee instead of a d6."),
        ({"shots": 1}, "Shoots once before melee: 4+ is a hit."),
    ],
)
def test_a_record_shows_its_own_numbers(weapon, text):
    old = with_card("weapons", "sword", weapon)
    assert effects.card_lines("sword", EN, cards=old, house=House(melee_die=6, hit_on=4)) == [text]


def test_an_event_face_gives_no_ending_away():
    for event in CARDS.events.values():
        face = plain_text(str(cards.face(event.id, EN)))
        assert book.flavour(event.id, EN) in face
        assert not [
            o for o in event.options if card_texts.outcome(event.id, o.id, True, EN) in face
        ]


def test_a_hidden_card_shows_its_back():
    for drawn in (cards.face(HIDDEN, EN), cards.tile(HIDDEN, EN)):
        assert plain_text(str(drawn)) == "[Face-down card]"


def test_a_skeleton_says_all_that_it_shows():
    worn = Skeleton(2, 3, weapon="axe", armour=True, dented=True, condition=Condition.KNOCKED_OUT)
    assert (
        plain_text(str(pieces.skeleton(worn, EN)))
        == "[Skeleton 2: level 3, knocked out, Axe, dented armour]"
    )
    assert len({str(pieces.body(condition)) for condition in Condition}) == len(Condition)


def test_all_art_is_well_formed_and_small():
    for name in drawings():
        assert len(ElementTree.fromstring(art.picture(name)))
        assert len(art.picture(name)) < 2000
    icons = re.findall(r'url\("data:image/svg\+xml,([^"#<]+)"\)', art.stylesheet())
    assert len([ElementTree.fromstring(unquote(svg)) for svg in icons]) == len(icon_names())
    assert len(art.stylesheet()) < 15_000
    assert len(str(pieces.peasants(20, EN))) < 1000
