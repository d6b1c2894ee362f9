"""An attack's news, cut into beats. The page holds them all; `film.js` shows one after another."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeVar

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix.ui.table import report
from mixbook.games.mix.ui.table.scene import Scene
from mixbook.games.mix.ui.table.tableau import Tableau, tableau_of
from mixbook.i18n import Translator
from mixbook.render import tags as h

Look = TypeVar("Look")

#: Of a longer run, only the end is shown at once. A replay has it all.
MOST_BEATS = 40
_CAPTION_LETTERS = 100
_GLANCE_MS, _LETTER_MS, _DICE_MS = 250, 28, 1100
_WITH_DICE = (ev.Melee, ev.Volley, ev.StrikeDice)
# Each of these begins a beat.
_LEADS = (
    *(ev.Attack, ev.TricksRolled, ev.Hidden, ev.NoQuarters, ev.Wave, ev.WaveBeaten, ev.Overrun),
    *(ev.Entered, ev.FoundNecromancer, ev.Trap, ev.Repelled, ev.PrisonersFreed, ev.Guards),
    *(ev.Bodyguard, ev.Spell, ev.Ability, ev.Volley, ev.Melee, ev.LastStand, ev.FightOver),
    *(ev.Revived, ev.AttackOver, ev.Loot),
)


class Beat(NamedTuple):
    """Events with too much to say for one caption have several beats."""

    events: Sequence[Event]
    before: Tableau  # as its first event leaves it
    after: Tableau
    caption: str = ""
    rule: str = ""


@dataclass(frozen=True)
class Film:
    key: str
    beats: Sequence[Beat]

    @property
    def end(self) -> Tableau:
        return self.beats[-1].after

    def track(self, looks: Sequence[Look], draw: Callable[[Look], Node], style: str) -> Node:
        """Something with a look for each beat. While that is None, it is not there."""
        spans, first = [], 0
        for look, run in groupby(looks):
            last = first + len(list(run)) - 1
            if look is not None:
                hidden = last < len(self.beats) - 1
                span = h.span(class_=style, data_during=f"{first} {last}", hidden=hidden)
                spans.append(span[draw(look)])
            first = last + 1
        return spans

    def controls(self, t: Translator) -> Node:
        """The script makes the buttons, so a page without it has none."""
        labels = {
            "play": t("table.film.play", "Play"),
            "pause": t("table.film.pause", "Pause"),
            "replay": t("table.film.replay", "Replay"),
            "step": t("table.film.step", "One step on"),
            "skip": t("table.film.skip", "Skip to the end"),
        }
        holds = " ".join(str(_hold(beat)) for beat in self.beats)
        return len(self.beats) > 1 and h.span(
            ".mt-controls",
            data_key=f"{self.key} {t.language} {holds}",
            data_holds=holds,
            data_labels=json.dumps(labels, ensure_ascii=False),
            data_scripted=True,
        )


def film_of(scene: Scene) -> Film | None:
    """Of the latest attack in the news. Whatever else they tell is said before or after it."""
    events, known = report.sort_news(scene).told, scene.news.tableaux
    begun = max((n for n, event in enumerate(events) if isinstance(event, ev.Attack)), default=0)
    seen = {id(event): known[id(event)] for event in events[begun:] if id(event) in known}
    present = tableau_of(scene.view, scene.view.viewer)
    now = next(iter(seen.values()), present)
    if now is None:
        return None
    runs: list[Beat] = []
    for event in events:
        now = seen.get(id(event), now)
        if runs and not isinstance(event, _LEADS):
            runs[-1] = runs[-1]._replace(events=[*runs[-1].events, event], after=now)
        else:
            runs.append(Beat([event], now, now))
    runs = runs or [Beat((), now, now)]
    runs[-1] = runs[-1]._replace(after=present or now)
    shown = runs if scene.selection.replay is not None else runs[-MOST_BEATS:]
    return Film(str(scene.news.key), [beat for run in shown for beat in _captioned(scene, run)])


def _captioned(scene: Scene, run: Beat) -> Iterator[Beat]:
    beat, speaker = run, run.after.seat
    for event in report.remarkable(scene, run.events):
        said = scene.log.sentence(event)
        if isinstance(event, ev.Own) and event.player != speaker:
            said, speaker = f"{scene.names[event.player]}: {said}", event.player
        if beat.caption and len(beat.caption) + len(said) > _CAPTION_LETTERS:
            yield beat
            beat = run
        beat = beat._replace(caption=f"{beat.caption} {said}".strip(), rule=beat.rule or event.rule)
    yield beat


def _hold(beat: Beat) -> int:
    dice = any(isinstance(event, _WITH_DICE) for event in beat.events)
    return _GLANCE_MS + _LETTER_MS * len(beat.caption) + _DICE_MS * dice
