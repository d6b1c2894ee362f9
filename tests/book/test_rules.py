"""The rule store holds together: its ids, kinds, links, numbers and translations."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

import mixbook
from mixbook.book import cards
from mixbook.book.numbers import numbers_of
from mixbook.book.rules import KINDS, additions_to, all_rules, rule
from mixbook.engine import BadInput
from mixbook.games.mix.cards import standard_cards
from mixbook.i18n import translator
from mixbook.plugins import plugins

RULES = all_rules()
LANGUAGES = ("en", "de", "nb")
PHASES = {
    "mastermind": {"parts", "setup", "guessing", "clues", "scoring"},
    "mix": {
        *("overview", "setup", "planning", "work", "forest"),
        *("studies", "crypt", "combat", "attack", "peasants"),
    },
}
REQUIRED_PARTS = {
    "original": {"title", "text"},
    "reading": {"title", "text", "others", "reason"},
    "house": {"title", "text", "missing", "basis"},
}
OPTIONAL_PARTS = {"original": {"silent", "change"}, "reading": set(), "house": {"departure"}}
RULE_ID = re.compile(r"(mix|mastermind)\.[a-z]+\.[a-z0-9-]+")
PLACEHOLDER = re.compile(r"\{(\w+)\}")


def of_kind(*kinds):
    return [each for each in RULES.values() if each.kind in kinds]


def every_message():
    return [(each, key) for each in RULES.values() for key in each.messages]


def released(name):
    rows = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [row for row in rows if not row.startswith("#")]


def cited_ids(path):
    """The strings in a source or data file that are shaped like a rule's id."""
    text = path.read_text("utf-8")
    if path.suffix == ".py":
        nodes = ast.walk(ast.parse(text))
        strings = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    else:
        strings = re.findall(r'"([^"\s]+)"', text)
    return set(filter(RULE_ID.fullmatch, strings))


def test_the_135_written_rules_keep_their_ids_and_lines():
    def spans(lines):
        return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in lines)

    originals = dict(row.split() for row in released("original_rules.txt"))
    assert len(originals) == 135
    assert {each.id: spans(each.lines) for each in of_kind("original")} == originals


def test_our_own_rules_keep_their_ids():
    assert {each.id for each in of_kind("reading", "house")} >= set(released("our_rules.txt"))


def test_an_id_says_whether_the_rule_is_ours():
    for each in RULES.values():
        assert RULE_ID.fullmatch(each.id)
        assert each.kind in KINDS
        topic = each.id.split(".")[1]
        assert (topic if topic in KINDS else "original") == each.kind, each.id


@pytest.mark.parametrize("game", plugins())
def test_every_rule_is_in_a_phase_and_every_phase_has_rules(game):
    assert {each.phase for each in RULES.values() if each.game == game} == PHASES[game]


def test_related_rules_exist_in_the_same_game():
    for each in RULES.values():
        assert each.related, each.id
        assert each.id not in each.related
        assert len(set(each.related)) == len(each.related), each.id
        assert {rule(other).game for other in each.related} == {each.game}, each.id


def test_each_of_ours_is_shown_beneath_a_written_rule():
    assert {each.about for each in of_kind("original")} == {None}
    for each in of_kind("reading", "house"):
        assert (rule(each.about).kind, rule(each.about).game) == ("original", each.game), each.id
        assert each in additions_to(each.about)


def test_a_reading_cites_the_lines_that_it_reads():
    assert [each.id for each in of_kind("reading") if not each.lines] == []


def test_each_kind_has_its_parts_and_no_others():
    for each in RULES.values():
        parts = set(each.messages) - OPTIONAL_PARTS[each.kind]
        required = REQUIRED_PARTS[each.kind]
        if each.setting:
            required = required - {"text"} | {f"option.{value}" for value in each.options}
        assert parts == required, each.id


def test_the_switchable_readings():
    switches = {
        each.setting: (each.kind, each.default, set(each.options))
        for each in RULES.values()
        if each.setting or each.options or each.default
    }
    assert switches == {
        "guess_repeats": ("reading", "yes", {"yes", "no"}),
        "spells": ("reading", "any-fight", {"any-fight", "showdown-only"}),
        "tool_reroll": ("reading", "own-die", {"own-die", "one-per-type", "any-die"}),
        "crushed": ("reading", "for-good", {"for-good", "for-one-attack"}),
        "guards": ("house", "as-on-card", {"as-on-card", "any-number"}),
    }


def test_a_departure_from_the_original_can_be_switched_off():
    departures = [each for each in RULES.values() if "departure" in each.messages]
    assert departures
    assert all(each.setting for each in departures)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_setting_changes_its_readings_text(language):
    t = translator(language)
    for each in (each for each in RULES.values() if each.setting):
        wordings = {value: each.text(t, {each.setting: value}) for value in each.options}
        assert len(set(wordings.values())) == len(each.options), each.id
        assert each.text(t) == wordings[each.default]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_part_is_translated_plain_text_with_its_numbers_filled_in(language):
    t = translator(language)
    for each, key in every_message():
        assert language == "en" or t.translates(each.messages[key]), (each.id, key)
        assert set(PLACEHOLDER.findall(each.messages[key].text)) <= set(numbers_of(each.game))
        assert re.fullmatch(r"[^{}<>*_\\|]+", each.part(key, t)), (each.id, key)


@pytest.mark.parametrize("language", ["de", "nb"])
def test_a_translation_keeps_the_numbers_and_the_paragraphs(language):
    def outline(text):
        return [set(re.findall(r"\d+", paragraph)) for paragraph in text.split("\n")]

    english, t = translator("en"), translator(language)
    for each, key in every_message():
        assert outline(each.part(key, t)) == outline(each.part(key, english)), (each.id, key)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_rules_of_a_game_share_a_title(language):
    titles = Counter((each.game, each.title(translator(language))) for each in RULES.values())
    assert [title for title, count in titles.items() if count > 1] == []


@pytest.mark.parametrize("game", plugins())
def test_every_number_that_the_engine_plays_by_is_told_to_the_reader(game):
    told = {
        name
        for each, key in every_message()
        if each.game == game
        for name in PLACEHOLDER.findall(each.messages[key].text)
    }
    assert set(numbers_of(game)) - told == set()


@pytest.mark.parametrize("game", plugins())
def test_every_rule_that_the_engine_cites_exists(game):
    folder = Path(mixbook.__file__).parent / "games" / game
    files = [path for path in folder.rglob("*") if path.suffix in {".py", ".toml", ".json"}]
    not_rules = {"activities", "commands", "lessons", "plugin.py", "texts", "ui", "widgets.py"}
    files = [path for path in files if path.relative_to(folder).parts[0] not in not_rules]
    cited = set().union(*map(cited_ids, files))
    assert cited
    assert cited - set(RULES) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rule_on_face_down_rooms_names_those_that_are_turned_up(language):
    t = translator(language)
    listed = rule("mix.house.face-down").text(t).rpartition(":")[2].partition(".")[0].lower()
    rooms = standard_cards().rooms.values()
    named = {
        room.id for room in rooms if cards.name(room.id, t).lower() in listed.replace("'", "’")
    }
    assert named == {room.id for room in rooms if room.works_by_day}


def test_an_unknown_id_is_refused():
    with pytest.raises(BadInput) as refusal:
        rule("mix.plan.buy-dragon")
    assert refusal.value.reason == "book.unknown-rule"
