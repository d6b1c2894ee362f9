"""How a notebook shows the values of Mastermind."""

from collections.abc import Callable, Mapping
from typing import Any

from htpy import Node

from mixbook.engine.record import AnyPlay
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.scoring import Row
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.state import State, View
from mixbook.games.mastermind.ui.box import answered_rows, box, frame
from mixbook.i18n import Translator


def draw_game(play: AnyPlay, viewer: int | None, t: Translator) -> Node:
    return _view(play.view(viewer), t)


def _view(view: View, t: Translator) -> Node:
    return box(view, t, spare_rows=2 * (not view.rows))


def _position(state: State, t: Translator) -> Node:
    """As the codebreaker sees it. A state does not say how large its box is, but its code does."""
    settings = Settings(pegs=len(state.secret), code_repeats=True) if state.secret else Settings()
    return _view(Mastermind(settings).view(state, None), t)


PICTURES: Mapping[type, Callable[[Any, Translator], Node]] = {
    State: _position,
    View: _view,
    Row: lambda row, t: frame(len(row.guess), None, answered_rows([row], t), t),
}
