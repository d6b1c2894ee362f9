"""What a notebook imports. See docs/notebooks.md."""

import ipywidgets

from mixbook.widgets import pictures
from mixbook.widgets.board import Board
from mixbook.widgets.edition import Purpose
from mixbook.widgets.edition import edition as _edition
from mixbook.widgets.exercise import Exercise
from mixbook.widgets.game_board import GameBoard
from mixbook.widgets.page import Page
from mixbook.widgets.pictures import Chart

__all__ = ["Board", "Chart", "Exercise", "GameBoard", "Page"]


def run_for(purpose: Purpose, language: str, page: str, on_a_path: bool) -> None:
    """A server's first cell. A forked kernel had imported all this before it had a shell."""
    _edition.purpose, _edition.language, _edition.page = purpose, language, page
    _edition.on_a_path = on_a_path
    pictures.register()
    if purpose == "widgets":
        ipywidgets.register_comm_target()


pictures.register()
