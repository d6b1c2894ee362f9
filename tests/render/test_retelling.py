import pytest

from mixbook.book.rules import rule
from mixbook.i18n import translator
from mixbook.render.plain import plain_text
from mixbook.render.rules import rule_card


@pytest.mark.parametrize(
    ("language", "caption"),
    [
        ("de", "Norwegisch (Bokmål): unsere"),
        ("en", "Norwegian Bokmål: our"),
        ("nb", "Engelsk: vår"),
    ],
)
def test_the_retelling_names_its_language_without_brackets_around_it(language, caption):
    card = rule_card(rule("mix.plan.summon"), translator(language), parallel=True)
    assert caption in plain_text(str(card))
