"""What a cell shows."""

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from mixbook.widgets import pictures
from mixbook.widgets.board import WIDGET_VIEW

IMPORTS = """
from mixbook.book.rules import rule
from mixbook.engine import Play
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds.work import work_yield
from mixbook.games.mix.positions import position
from mixbook.widgets import Page
page = Page("my-page", "en")
"""


@pytest.fixture(scope="module")
def shell():
    shell = InteractiveShell.instance()
    pictures.register()
    with capture_output():
        shell.run_cell(IMPORTS).raise_error()
    yield shell
    InteractiveShell.clear_instance()


def shown(shell, source):
    with capture_output() as captured:
        shell.run_cell(source).raise_error()
    return [output.data for output in captured.outputs]


@pytest.mark.parametrize(
    "source",
    [
        'page.play("mastermind.crack")',
        'board = page.lesson("mix-work")',
        'board = page.play("explorer")\nboard',
        'page.play("explorer", show=False)',
    ],
)
def test_a_widget_is_shown_exactly_once(shell, source):
    assert [WIDGET_VIEW in data for data in shown(shell, source) if data] == [True]


def test_a_later_cell_can_show_it_again(shell):
    shown(shell, 'board = page.play("explorer")')
    assert WIDGET_VIEW in shown(shell, "board")[0]


@pytest.mark.parametrize(
    ("source", "sign"),
    [
        ('position(rooms=["pit"])', "mx-"),
        ('Mix().cards.rooms["pit"]', "mx-card"),
        ('rule("mix.work.halve")', "Original rule"),
        ("work_yield(2)", 'class="bars"'),
        ("Play(Mix())", "0 moves"),
        ("Mastermind().position((1, 2, 3, 4), [(1, 1, 2, 2)])", "mm-row"),
    ],
)
def test_values_are_shown_as_pictures_with_their_styles(shell, source, sign):
    (data,) = shown(shell, f"display({source})")
    styles, _, html = data["text/html"].partition("</style>")
    assert sign in html
    assert "--ink" in styles


@pytest.mark.parametrize(
    ("source", "nearest"),
    [
        ('page.rule("mix.work.role")', "mix.work.roll"),
        ('page.play("mastermind.crak")', "mastermind.crack"),
        ('page.play("timeline")', "mix.timeline"),
        ('page.lesson("mix-wrk")', "mix-work"),
        ('page.show("mix.galery")', "mix.gallery"),
        ('page.say("mix.dices")', "mix.dice"),
        ('Page("mix-crpt")', "mix-crypt"),
    ],
)
def test_an_unknown_id_suggests_the_nearest(shell, source, nearest):
    with pytest.raises(ValueError, match=f"Did you mean “{nearest}”"):
        shown(shell, source)
