import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mixbook.book import cards
from mixbook.book.glossary import all_terms
from mixbook.book.questions import gives_way, questions_about
from mixbook.book.rules import all_rules, gap_fillers, rule
from mixbook.book.search import MAX_LENGTH, gist, search
from mixbook.book.search.answer import MOST_RULES
from mixbook.book.search.spelling import WORD, sentences
from mixbook.book.situations import situations
from mixbook.engine import BadInput
from mixbook.games.mix.cards import standard_cards
from mixbook.i18n import translator
from tests.book.search.question_sets import is_answered, read_questions, short_answers

LANGUAGES = ("en", "de", "nb")
HERE = Path(__file__).parent


def ids(question, language="en"):
    return [found.id for found in search(question, language).rules]


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*development.tsv")))
def test_the_development_questions_do_not_get_worse(name):
    questions = read_questions(HERE / name)
    for on_topic, places, share in ((True, 1, 0.8), (True, 3, 0.92), (False, 3, 0.92)):
        asked = [one for one in questions if bool(one.answers) == on_topic]
        assert sum(is_answered(one, places) for one in asked) >= share * len(asked)
    assert questions


def test_a_long_rule_is_shortened_to_the_sentence_that_answers():
    kept = short_answers(read_questions(HERE / "evening_development.tsv"))
    assert sum(kept) >= 0.92 * len(kept) > 150


def test_no_held_out_question_is_among_the_examples():
    def wording(text):
        return tuple(WORD.findall(text.lower()))

    indexed = {wording(one.text) for language in LANGUAGES for one in situations(language)}
    held_out = [one for path in HERE.glob("*held_out.tsv") for one in read_questions(path)]
    assert sum(wording(one.text) in indexed for one in held_out) == 0 < len(indexed)


@pytest.mark.parametrize(
    ("question", "best", "said"),
    [
        ("pay the troll with my haul", "mix.house.events", "from your own stock"),
        ("max skeletons", "mix.house.limits", "up to 6 skeletons"),
        ("who starts each day", "mix.house.turn-order", "every morning"),
        ("can skeletons change places in line", "mix.house.line", "in a row and number them"),
        ("can I run away from a fight", "mix.house.melee", "no retreat"),
    ],
)
def test_a_long_rule_is_answered_by_two_sentences_at_most(question, best, said):
    answer = search(question)
    short = gist(answer.rules[0], answer.words, translator("en"))
    assert (answer.rules[0].id, said in short, len(sentences(short)) <= 2) == (best, True, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rule_that_only_points_to_a_gap_never_comes_before_what_fills_it(language):
    t = translator(language)
    pointers = list(filter(gives_way, all_rules().values()))
    assert pointers
    for pointer in pointers:
        assert gap_fillers(pointer)
        for question in (pointer.title(t), *questions_about(pointer, t)):
            found = search(question, language).rules
            before = found[: found.index(pointer)] if pointer in found else gap_fillers(pointer)
            assert any(ours in before for ours in gap_fillers(pointer)), question


def test_the_readers_game_comes_first_unless_another_is_named():
    assert search("who wins", playing="mix").rules[0].game == "mix"
    assert search("who wins", playing="mastermind").rules[0].game == "mastermind"
    assert search("who wins at MIX", playing="mastermind").rules[0].game == "mix"


def test_naming_a_game_does_not_make_up_an_answer():
    assert not search("kann man bei MIX Aktien kaufen")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_question_in_the_faq_finds_its_own_rule(language):
    t = translator(language)
    asked = {one.id: questions_about(one, t)[0] for one in all_rules().values()}
    assert [text for rule_id, text in asked.items() if rule_id not in ids(text, language)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_finds_its_rule_and_every_name_its_card(language):
    t = translator(language)
    terms, names = all_terms().values(), {card: cards.name(card, t) for card in cards.card_ids()}
    assert [term.id for term in terms if term.rule not in ids(term.name(t), language)] == []
    assert [name for card, name in names.items() if card not in search(name, language).cards] == []


@pytest.mark.parametrize(
    "spellings",
    [
        ["bølge", "bolge", "boelge", "BØLGE", "bølgene"],
        ["Würfel", "wurfel", "wuerfel", unicodedata.normalize("NFD", "Würfel"), "ｗüｒｆｅｌ"],
        ["nærkamp", "naerkamp", "narkamp"],
        ["påkalle", "pakalle", "paakalle"],
        ["schießen", "schiessen"],
        ["necromancer", "necromacner", "necromanser", "nercomancer"],
        ["Skelette", "Skellete", "Skeltte"],
    ],
)
@pytest.mark.parametrize("page", LANGUAGES)
def test_spelling_and_the_pages_language_make_no_difference(spellings, page):
    assert len({ids(spelling, page)[0] for spelling in spellings}) == 1


@pytest.mark.parametrize(
    ("question", "best"),
    [
        ("Werkzeugpreis", "mix.plan.buy-tool"),
        ("verktøypris", "mix.plan.buy-tool"),
        ("Startressourcen", "mix.setup.resources"),
        ("wann hauen die Bauern ab", "mix.swarm.flee"),
        ("wird aufgerundet", "mix.work.halve"),
        ("what does the hakke do", "mix.work.pickaxe"),
        ("who wins mastermind", "mastermind.house.winner"),
        ("wer gewinnt bei MIX", "mix.end.winner"),
        ("MIX.work.roll", "mix.work.roll"),
    ],
)
def test_compounds_parted_verbs_mixed_languages_and_ids(question, best):
    assert ids(question)[0] == best


def test_a_house_rule_and_the_silent_original_come_together():
    assert {"mix.house.market", "mix.setup.market"} <= set(ids("what is the shop for")[:3])
    assert ids("how does melee work")[:2] == ["mix.house.melee", "mix.combat.sequence"]


@pytest.mark.parametrize(
    ("language", "question"),
    [("en", "what does {} do"), ("de", "was macht {}"), ("nb", "hva gjør {}")],
)
def test_an_adventurer_that_is_asked_for_comes_first(language, question):
    t, party = translator(language), standard_cards().adventurers
    asked = {card: question.format(cards.form(card, "subject", t).lower()) for card in party}
    assert [text for card, text in asked.items() if search(text, language).hits[:1] != [card]] == []


def test_a_card_leads_only_if_the_question_is_about_it():
    assert search("what does the boulder do").hits[0] == "boulder"
    assert search("what does the pendullum do").hits[0] == "pendulum"
    assert search("what does a pickaxe cost").hits[0] == rule("mix.plan.buy-tool")


@pytest.mark.parametrize(
    "question",
    ["", "  \n", "???", "how do I", "\0", "what is the weather like", "how many dice in yahtzee"],
)
def test_nothing_is_guessed(question):
    assert not search(question)


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "how many cards can i buy in dominion"),
        ("en", "hire a bodyguard for a concert"),
        ("en", "washing machine smells bad"),
        ("de", "welche wandfarbe fürs schlafzimmer"),
        ("de", "wie spät ist es"),
        ("nb", "hvem har vakt på legevakta i natt"),
    ],
)
def test_a_word_of_the_games_is_not_enough_for_a_rule_or_a_card(language, question):
    assert not search(question, language)


def test_an_answer_names_the_words_that_it_passed_over():
    assert search("what does a Zorblax pickaxe cost").unknown == ("Zorblax",)
    assert search("what does a pickaxe cost").unknown == ()


def test_a_long_question_is_refused():
    assert search("skeleton ".ljust(MAX_LENGTH, "!"))
    with pytest.raises(BadInput, match=r"search\.too-long"):
        search("x" * 10_000)


def test_matches_are_words_of_the_same_meaning_in_the_readers_language():
    text = "Five prisoners make one skeleton."
    spans = search("Geiseln für Gerippe").matches_in(text, "en")
    assert [text[start:end] for start, end in spans] == ["prisoners", "skeleton"]


PIECES = st.sampled_from(['"', "*", "NEAR(", " OR ", "<b>", "felle ", "würfel", "\ud800", "ﷺ", "½"])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(PIECES | st.text(max_size=10), max_size=12).map("".join))
def test_any_text_is_answered(question):
    found = ids(question, "de")
    assert len(set(found)) == len(found) <= MOST_RULES


@pytest.mark.parametrize(
    ("glued", "apart"),
    [
        ("day23", "day 23"),
        ("Tag12", "Tag 12"),
        ("hva skjer dag18", "hva skjer dag 18"),
        ("bølge2", "bølge 2"),
        ("23days", "23 days"),
        ("12th day", "12 day"),
        ("3Geiseln", "3 Geiseln"),
        ("2d6", "2 d6"),
        ("1W8+1", "1 W8 + 1"),
    ],
)
@pytest.mark.parametrize("page", LANGUAGES)
def test_a_number_may_be_glued_to_its_word(glued, apart, page):
    assert ids(glued, page) == ids(apart, page) != []


def test_dice_ordinals_and_short_names_stay_whole():
    assert [word.stem for word in search("d8+1 d20 23rd").words] == ["d8", "1", "d20", "23rd"]
    assert not search("ps5")
