import re

import htpy as h
import pytest

from mixbook.book.exercises import exercises_for
from mixbook.book.glossary import all_terms
from mixbook.book.questions import questions_about
from mixbook.book.rules import all_rules, gap_fillers, rule
from mixbook.engine import RuleViolation
from mixbook.i18n import translator
from mixbook.plugins import plugins
from mixbook.render import faq, glossary, open_questions, terms
from mixbook.render.phases import phases_of, rules_in_order
from mixbook.render.plain import plain_text
from mixbook.render.rules import rule_card, rule_with_additions


@pytest.fixture(params=["en", "de", "nb"])
def t(request):
    return translator(request.param)


def drawn(module, t):
    return str(h.div[module.figure(t)])


def words(text):
    return " ".join(text.split())


def test_every_rule_has_a_place_and_a_phase():
    assert sorted(one.id for one in rules_in_order()) == sorted(all_rules())
    assert {one.phase for one in all_rules().values()} == set(phases_of(None))


def test_wherever_the_original_is_silent_a_rule_of_ours_fills_in():
    silent = [one for one in all_rules().values() if "silent" in one.messages]
    assert silent
    assert [one.id for one in silent if not gap_fillers(one)] == []


def test_the_faq_answers_a_question_with_each_rule(t):
    text = words(plain_text(drawn(faq, t)))
    for one in all_rules().values():
        assert words(f"{questions_about(one, t)[0]} {one.text(t)} {one.title(t)}") in text


def test_the_glossary_has_every_term_in_every_language_under_the_same_anchor(t):
    entries = dict(re.findall(r'<div id="([^"]+)">(.*?)</div>', drawn(glossary, t)))
    assert len(entries) == len(all_terms())
    for term in all_terms().values():
        names = [term.name(translator(language)) for language in ("en", "de", "nb")]
        assert all(
            part in plain_text(entries[term.anchor]) for part in (*names, term.definition(t))
        )


def test_terms_explain_themselves_sparingly_and_leave_the_text_whole(t):
    groups = [str(rule_with_additions(one, t)) for one in rules_in_order() if not one.about]
    html = "".join(groups)
    targets = re.findall(r'popovertarget="([^"]+)"', html)
    assert sorted(targets) == sorted(set(re.findall(r'<div class="term-tip" id="([^"]+)"', html)))
    assert len(all_rules()) / 4 < len(targets) < len(all_rules())
    text = words(plain_text(re.sub(r"</?button[^>]*>", "", html)))
    assert all(words(one.text(t)) in text for one in all_rules().values())


def test_a_term_is_not_explained_in_the_rule_that_introduces_it():
    t = translator("en")
    assert terms.terms_in(rule("mix.rooms.dead-end"), t) == []
    assert [term.id for term in terms.terms_in(rule("mix.house.way-on"), t)] == ["dead-end"]


def test_a_rule_links_to_its_exercise():
    practised = [one for one in all_rules().values() if exercises_for(one.id)]
    assert practised
    for one in practised:
        assert f"exercise={exercises_for(one.id)[0].id}#" in str(rule_card(one, translator("en")))


def test_the_open_questions_are_all_ours_and_keep_their_anchors_in_the_chapters(t):
    html = drawn(open_questions, t)
    linked = set(re.findall(r'href="[a-z-]+\.ipynb\?lang=\w+#([^"]+)"', html))
    assert linked == {one.id for one in all_rules().values() if one.kind != "original"}
    assert not linked & set(re.findall(r' id="([^"]+)"', html))


def test_the_options_of_each_switchable_reading_allow_different_moves():
    allowed = {
        one.setting: {option: list(accepted(one, option)) for option in one.options}
        for one in all_rules().values()
        if one.setting
    }
    assert allowed == {
        "guess_repeats": {"yes": [True], "no": [False]},
        "spells": {"any-fight": [True], "showdown-only": [False]},
        "crushed": {"for-good": [True, False], "for-one-attack": [True, True]},
        "guards": {"as-on-card": [False], "any-number": [True]},
        "tool_reroll": {
            "own-die": [False, True, True],
            "one-per-type": [True, False, False],
            "any-die": [True, True, False],
        },
    }


def accepted(reading, option):
    contrast = plugins()[reading.game].contrasts(translator("en"))[reading.id]
    play = contrast.start(option)
    for move in contrast.moves:
        try:
            yield play.move(move) is not None
        except RuleViolation:
            yield False
