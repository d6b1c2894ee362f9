"""The guide at the table: it answers the learner's last choice, and asks about the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from htpy import Node

from mixbook.activities.saves import read_part
from mixbook.engine import Json
from mixbook.engine.schema import unstructure
from mixbook.games.mix import numbers
from mixbook.games.mix.activities.guided import answers, questions
from mixbook.games.mix.activities.table.brisk import BriskPresenter
from mixbook.games.mix.activities.table.pace import MixMatch
from mixbook.games.mix.moves import Verb
from mixbook.games.mix.ui.table import coach
from mixbook.games.mix.ui.table.coach import Remark
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.scene import Extras
from mixbook.i18n import Translator

_OPENS_ON = {
    Panel.GEAR: questions.SHOP_OPENS,
    Panel.RIVAL: questions.SHOP_OPENS,
    Panel.MARKET: questions.MARKET_OPENS,
    Panel.MAGIC: questions.MARKET_OPENS,
}
_SHOPS = {Panel.GEAR, Panel.MARKET, Panel.MAGIC}
_BEFORE_THE_DICE = frozenset({Verb.JOB, Verb.PLACE, Verb.TAKE_BACK})


@dataclass
class _Released:
    """The first release's guide kept these. They are written back as they were read."""

    taught: list[str] = field(default_factory=list)
    following: bool = False


class Guide(BriskPresenter):
    def __init__(self, match: MixMatch) -> None:
        super().__init__(match)
        self._released = _Released()

    @property
    def hurries(self) -> bool:
        return self.sight.view.day <= numbers.FIRST_ATTACK_DAY

    @property
    def question(self) -> Remark | None:
        sight, farewell = self.sight, numbers.FIRST_ATTACK_DAY + 1
        if self.pausing or not sight.legal or sight.view.day > farewell:
            return None
        return questions.question(sight.view, sight.legal, self.game.cards)

    @property
    def remarks(self) -> list[Remark]:
        if not self.table.selection.idle:
            return []
        answer = self.hurries and answers.answer(self.match.play)
        return [remark for remark in (answer, self.question) if remark]

    def guidance(self, t: Translator) -> Extras:
        return Extras(advice=coach.bubble(self.remarks, t))

    def draw(self, t: Translator, names: Sequence[str]) -> Node:
        day, asked = self.sight.view.day, self.question
        waits = asked is not None and asked.topic in questions.BINDING
        panels = {panel for panel in Panel if day >= _OPENS_ON.get(panel, 0)}
        self.table.display = replace(
            self.table.display,
            panels=frozenset(panels - _SHOPS if waits else panels),
            verbs=_BEFORE_THE_DICE if waits else None,
        )
        return super().draw(t, names)

    def announce(self, t: Translator, names: Sequence[str]) -> str:
        said = [coach.words(remark, t) for remark in self.remarks if not self.doubt]
        return " ".join([super().announce(t, names), *said])

    def save(self) -> dict[str, Json]:
        return {**super().save(), **unstructure(self._released)}

    def restore(self, saved: Json) -> None:
        super().restore(saved)
        self._released = read_part(saved, _Released)
