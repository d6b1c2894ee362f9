import pytest

from mixbook.engine import Refusal
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui.refusals import REASONS
from mixbook.i18n import translator
from mixbook.i18n.translator import UNTRANSLATED_MARK
from mixbook.render.errors import explain
from tests.games.mix.ui.engine_words import refusals

SAMPLES = {
    "card": "pit",
    "item": "sword",
    "tool": "club",
    "adventurer": "bard",
    "trick": "bow",
    "verb": "study",
    "phase": Phase.PLAN,
}


def said(reason, language="en", **values):
    return explain(Refusal(reason, **values), translator(language))


@pytest.mark.parametrize("language", ["en", "de", "nb"])
def test_every_refusal_in_the_engine_has_words(language):
    assert len(refusals()) > 60
    for reason, names in refusals():
        words = said(reason, language, **{name: SAMPLES.get(name, 2) for name in names})
        assert words.endswith(".")
        assert UNTRANSLATED_MARK not in words


def test_no_words_are_kept_for_a_refusal_that_is_gone():
    assert {f"mix.{key.partition('.')[0]}" for key in REASONS} == {r for r, _ in refusals()}


def test_the_wrong_moment_says_what_is_due_instead():
    phases = set(Phase) - {Phase.OVER}
    advice = {said("mix.wrong-phase", verb="roll", phase=phase) for phase in phases}
    assert len(advice) == len(phases)


@pytest.mark.parametrize(
    ("reason", "values", "start"),
    [
        (
            "mix.too-few-resources",
            {"price": 1, "have": 0},
            "That costs 1 resource, and you have 0.",
        ),
        (
            "mix.too-few-prisoners",
            {"needed": 5, "have": 2},
            "That takes 5 prisoners, and you have 2.",
        ),
        (
            "mix.daily-limit",
            {"verb": "summon", "limit": 1},
            "You can summon only 1 skeleton a day.",
        ),
        ("mix.daily-limit", {"verb": "train", "limit": 2}, "You can buy only 2 levels a day."),
        ("mix.no-such-skeleton", {"skeleton": 0}, "You have no skeleton with the number 0."),
        ("mix.not-in-hand", {"card": "carpenters-shed"}, "“Carpenter’s shed” is not in your hand."),
        ("mix.not-quarters", {"room": 0}, "The entrance is no place to hide."),
    ],
)
def test_values_are_put_into_words(reason, values, start):
    assert said(reason, **values).startswith(start)
