"""The guide at the table: what it suggests, and which rule it explains when."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mixbook.activities.base import Action
from mixbook.activities.saves import read_part
from mixbook.engine import Json
from mixbook.games.mix import numbers
from mixbook.games.mix.activities.guided import morning, topics
from mixbook.games.mix.activities.guided.morning import Suggestion
from mixbook.games.mix.activities.table.pace import MixMatch
from mixbook.games.mix.activities.table.presenter import PERSON, MixPresenter
from mixbook.games.mix.moves import Verb
from mixbook.games.mix.ui.table import coach
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.scene import Extras
from mixbook.i18n import Translator

_OPENS_ON = {
    Panel.GEAR: morning.SHOP_OPENS,
    Panel.RIVAL: morning.MARKET_OPENS,
    Panel.LOG: morning.MARKET_OPENS,
    Panel.MARKET: morning.MARKET_OPENS,
}
_DAYS_OF_COLLECTING = 2  # by hand, to see each die halved
_IN_THE_DOCK = (Verb.ROLL, Verb.COLLECT, Verb.CHOOSE, Verb.DEAL_TRICKS, Verb.PASS, Verb.FIGHT)


@dataclass
class _Progress:
    taught: list[str] | None = None
    following: bool = False


class Guide(MixPresenter):
    recorded = ("taught",)

    def __init__(self, match: MixMatch) -> None:
        super().__init__(match)
        self.taught: list[str] = []
        self.suggestion: Suggestion | None = None
        self.lesson: str | None = None
        # The page scrolls to the next suggestion only for a learner who took the last.
        self._following = False

    def begin(self) -> None:
        super().begin()
        self._look_around()

    def act(self, action: Action) -> None:
        click = f"{action.verb} {action.argument}".strip()
        self._following = action.verb.startswith("guide-") or click == self._next_click()
        try:
            if action.verb == "guide-got-it" and self.lesson:
                self.taught.append(self.lesson)
            elif action.verb == "guide-follow" and self.suggestion:
                super().act(Action("move", str(self.suggestion.move)))
            else:
                super().act(action)
        finally:
            self._look_around()

    def announce(self, t: Translator, names: Sequence[str]) -> str:
        said = [super().announce(t, names)]
        if self.lesson:
            said.append(coach.topic_text(self.lesson, "text", t))
        elif self.suggestion and self.table.selection.idle:
            said.append(coach.suggestion(self.suggestion.move, self.sight.view, t))
        return " ".join(said)

    def save(self) -> dict[str, Json]:
        return {**super().save(), "taught": self.taught, "following": self._following}

    def restore(self, saved: Json) -> None:
        super().restore(saved)
        progress = read_part(saved, _Progress)
        # A record need not say what was explained; past the first attack, nothing more is.
        past_it = [topics.LAST] * (self.sight.view.day > numbers.FIRST_ATTACK_DAY)
        taught = past_it if progress.taught is None else progress.taught
        self.taught, self._following = [*filter(coach.teaches, taught)], progress.following

    def _look_around(self) -> None:
        match, table, pausing = self.match, self.table, self.pausing
        view = self.sight.view
        panels = frozenset(panel for panel in Panel if view.day >= _OPENS_ON.get(panel, 0))
        table.display = replace(table.display, panels=panels)
        self.collects = view.day > _DAYS_OF_COLLECTING
        self.suggestion = self.lesson = None
        if topics.LAST in self.taught or self.doubt:
            return
        arising = [*topics.told(self.news.recent, PERSON)]
        if not pausing:
            arising += topics.at_hand(view)
            if view.day <= numbers.FIRST_ATTACK_DAY and not match.bot_to_move:
                self.suggestion = topics.suggest(view, self.sight.legal, self.game.settings)
                arising.append(self.suggestion.topic)
        new = (topic for topic in arising if coach.teaches(topic) and topic not in self.taught)
        self.lesson = next(new, None) if table.selection.idle else None

    def _next_click(self) -> str:
        """Towards the suggested move, unless the learner has begun another."""
        if self.suggestion is None:
            return ""
        table, move = self.table, self.suggestion.move
        clicks = table.clicks_for(str(move))
        # The table offers a ready choice of guards, which saves picking them one by one.
        click = clicks[-1 if move.verb == Verb.GUARDS and table.selection.idle else 0]
        return "" if click == "table-cancel" else click

    def guidance(self, t: Translator) -> Extras:
        click, suggestion = self._next_click(), self.suggestion
        away = suggestion and suggestion.move.verb not in _IN_THE_DOCK
        scrolls = self._following and away and self.match.play.state.attack is None
        reveal = f"{click} {self.lesson}" if scrolls else ""
        if self.lesson:
            about_it = suggestion is not None and suggestion.topic == self.lesson
            question = coach.lesson(self.lesson, t)
            return Extras(question=question, suggested=click if about_it else "", reveal=reveal)
        if not (suggestion and click):
            return Extras()
        view = self.sight.view
        advice = coach.advice(suggestion.move, suggestion.topic, view, t, button=bool(away))
        pointing = Extras(suggested=click, reveal=reveal)
        return pointing._replace(offer=advice) if away else pointing._replace(advice=advice)
