"""A name never has to inflect: it is a label, or it comes in the form that its sentence needs."""

import re

import pytest

from mixbook.book import cards
from mixbook.book.messages import all_notes
from mixbook.games.mix.cards import standard_cards
from mixbook.games.mix.state import ARMOUR, TOOLS
from mixbook.games.mix.ui.log.sentences import SENTENCES
from mixbook.games.mix.ui.values import worded
from mixbook.i18n import translator
from mixbook.i18n.message import placeholders

LANGUAGES = ("en", "de", "nb")
LABEL = "\N{OBJECT REPLACEMENT CHARACTER}"
SET_OFF = re.compile(f"(: |· |[“„«(]){LABEL}|{LABEL}(:| ·| \\()")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plain_name_is_set_off_from_its_sentence(language):
    t, loose, seen = translator(language), [], 0
    for note in (note for note in all_notes() if "games/mix/" in note.sources[0]):
        plain = [line[1:].partition("}")[0] for line in note.lines if "its plain form" in line]
        values = dict.fromkeys(placeholders(note.message.text + note.message.plural) | {"n"}, 2)
        for name in plain:
            said, seen = t.say(note.message, **values | {name: LABEL}), seen + 1
            if not SET_OFF.search(said):
                loose.append((note.message.context, said))
    assert seen > 30
    assert loose == []


def test_every_adventurer_and_piece_of_gear_has_its_form():
    t, known = translator(), standard_cards()
    assert all(cards.part(card, "subject", t) for card in known.adventurers)
    assert all(cards.part(card, "object", t) for card in (*known.weapons, *TOOLS, ARMOUR))


@pytest.mark.parametrize(
    ("language", "key", "values", "sentence"),
    [
        (
            "en",
            "flipped",
            {"room": 2, "card": "arrow-slits"},
            "Room 2 (Arrow slits) is turned face up.",
        ),
        ("de", "trap", {"room": 2, "card": "arrow-slits"}, "Raum 2 (Schießscharten) löst aus."),
        ("de", "room-planned", {"room": 1, "behind": 0}, "Raum 1 wird hinter dem Eingang geplant."),
        (
            "de",
            "entered",
            {"room": 0, "card": "old-mausoleum"},
            "Die Eindringlinge gehen in den Eingang (Altes Mausoleum).",
        ),
        ("de", "equipped", {"skeleton": 1, "item": "spear"}, "Skelett 1 nimmt einen Speer."),
        ("nb", "adventurer-killed", {"adventurer": "cleric"}, "Presten blir drept."),
        ("nb", "adventurer-killed", {"adventurer": "monk"}, "Monk blir drept."),
    ],
)
def test_names_take_the_form_that_their_sentence_needs(language, key, values, sentence):
    t = translator(language)
    assert SENTENCES.say(key, t, **worded(values, t)) == sentence
