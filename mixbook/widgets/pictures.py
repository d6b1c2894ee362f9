"""Lets IPython show positions, cards, rules, odds and records as pictures."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from htpy import Node
from IPython.core.getipython import get_ipython

from mixbook.book.rules import Rule
from mixbook.engine import Play
from mixbook.engine.record import AnyPlay
from mixbook.i18n import Translator
from mixbook.plugins import plugins
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.rules import rule_card
from mixbook.widgets.edition import edition
from mixbook.widgets.outputs import as_html

T = TypeVar("T")


class Chart(dict[Any, float]):
    """Numbers by their labels, shown as bars. It is an ordinary dict besides."""

    def __init__(
        self,
        values: Mapping[Any, Any],
        title: str = "",
        *,
        percent: bool = False,
        digits: int = 2,
        highlight: Collection[Any] = (),
    ) -> None:
        super().__init__({label: float(value) for label, value in values.items()})
        self.title, self.percent, self.digits, self.highlight = title, percent, digits, highlight

    @staticmethod
    def names_of(functions: Iterable[T], taken: Collection[str] = ()) -> dict[str, T]:
        """A label for each function, and no label twice."""
        named: dict[str, T] = {}
        for function in functions:
            name = getattr(function, "__name__", "yours")
            while name in named or name in taken:
                name += "*"
            named[name] = function
        return named

    def _shown(self, value: float) -> str:
        return edition.t.percent(value) if self.percent else edition.t.number(value, self.digits)

    def _repr_html_(self) -> str:
        bars = [kit.Bar(str(k), n, self._shown(n), k in self.highlight) for k, n in self.items()]
        return as_html(h.div(".figure")[kit.bar_chart(self.title, bars)])

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        lines = (f"{label}: {self._shown(value)}" for label, value in self.items())
        printer.text("\n".join([self.title, *lines]).strip())


def register() -> None:
    if (shell := get_ipython()) and shell.display_formatter:
        formatter = shell.display_formatter.formatters["text/html"]
        for kind, draw in _pictures().items():
            formatter.for_type(kind, partial(_html, draw))


def _pictures() -> dict[type, Callable[[Any, Translator], Node]]:
    of_games = {k: draw for game in plugins().values() for k, draw in game.pictures().items()}
    return {**of_games, Rule: partial(rule_card, anchored=False), Play: _record}


def _html(draw: Callable[[Any, Translator], Node], value: object) -> str | None:
    picture = draw(value, edition.t) if edition.shows_text else None
    return as_html(h.div(".figure")[picture]) if picture else None


def _record(play: AnyPlay, t: Translator) -> Node:
    """The position as an onlooker sees it, and the moves that led there."""
    plugin = plugins().get(play.game.name)
    if plugin is None:
        return None
    moves = t.plural("picture.moves", "{n} move", "{n} moves", len(play.turns))
    told = h.pre["\n".join(plugin.tell(play, None, t))]
    return [plugin.draw_game(play, None, t), kit.disclosure(moves, told)]
