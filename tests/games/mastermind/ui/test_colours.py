import pytest

from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.codes import Variant
from mixbook.games.mastermind.ui.colours import COLOURS, code_names
from mixbook.games.mastermind.ui.typed_rows import RowReader
from mixbook.i18n import available_languages, translator

TEN = RowReader(Variant(10, 4))


def test_every_colour_has_its_own_symbol():
    symbols = "".join(colour.symbol for colour in COLOURS)
    assert TEN.code(symbols) == tuple(range(1, numbers.MAX_COLOURS + 1))


@pytest.mark.parametrize("language", available_languages())
def test_the_names_of_every_language_are_read_back(language):
    code = tuple(TEN.variant.palette)
    assert TEN.code(code_names(code, translator(language))) == code
