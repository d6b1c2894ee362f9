"""What has happened since the player's last decision, and the log of the whole game."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import htpy as h
from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Gain
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui import pieces
from mixbook.games.mix.ui.card_texts import outcome
from mixbook.games.mix.ui.log import rolls
from mixbook.games.mix.ui.table import clashes
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.rooms import crypt_title
from mixbook.games.mix.ui.table.scene import Scene
from mixbook.render import kit

LOG_PAGE = 25
_MOST_LINES = 16
_LINES_PER_CLASH = 8
_LINES_PER_SPELL = 4
_MOST_FOLDED = 40

# The table itself shows these, or the line after them says it all.
_UNREMARKABLE = frozenset(
    {
        *(ev.Morning, ev.Turn, ev.Job, ev.EventDrawn, ev.Flipped, ev.OwnRoom),
        *(ev.NecromancerKept, ev.EntranceKept, ev.GameOver),
    }
)
_NO_CHOICE = "go-on"
_ABSORBING = (Phase.WORK, Phase.KEEP_ROOM)  # their dice or cards are the news
_RUN_ON = frozenset({ev.LevelGained, ev.TrickGiven, ev.AdventurerKilled, ev.Entered})
_HEADLINES = frozenset(
    {
        *(ev.Trap, ev.Attack, ev.Wave, ev.WaveBeaten, ev.FoundNecromancer, ev.NoQuarters),
        *(ev.NecromancerKilled, ev.AttackOver, ev.FightOver, ev.RoomBuilt, ev.Summoned),
    }
)


class _Chapter(NamedTuple):
    owner: int | None  # None for what concerns both players
    events: list[Event]


def report(scene: Scene) -> Node:
    """Other players' turns are folded away, but not what they did to another crypt."""
    chapters, turns = ([], []) if scene.view.phase in _ABSORBING else _sort_news(scene)
    return h.div(".mt-report")[
        [_chapter(scene, chapter, _heading(scene, chapter, chapters)) for chapter in chapters],
        [_turns(scene, seat, list(own)) for seat, own in groupby(turns, key=_player_of_turn)],
    ]


def spoken(scene: Scene) -> str:
    """The same for a screen reader."""
    if scene.news.planned:
        return " ".join(filter(None, map(scene.log.text, scene.news.planned)))
    chapters, _ = _sort_news(scene)
    said: list[str | None] = []
    for owner, events in chapters:
        if owner is not None and len({chapter.owner for chapter in chapters}) > 1:
            said.append(f"{crypt_title(scene, owner)}.")
        said += map(scene.log.text, events[-_MOST_LINES:])
    return " ".join(filter(None, said))


def log_panel(scene: Scene) -> Node:
    t, page, events = scene.t, scene.selection.log_page, scene.news.everything
    toggle = scene.button(
        t("table.log", "Game log"), "table-log", "quiet", pressed=page is not None
    )
    if page is None:
        return scene.panel(Panel.LOG, None, toggle)
    end = max(0, len(events) - page * LOG_PAGE)
    start = max(0, end - LOG_PAGE)
    turning = kit.actions(
        kit.button(
            t("table.log.earlier", "Earlier"), "table-page 1", disabled=not start, repeat=True
        ),
        kit.button(t("table.log.later", "Later"), "table-page -1", disabled=not page, repeat=True),
    )
    return scene.panel(Panel.LOG, None, toggle, turning, scene.log.lines(events[start:end]))


def _sort_news(scene: Scene) -> tuple[list[_Chapter], list[list[Event]]]:
    """A chapter for each crypt, and anew with each attack; and the turns, each with its `turn`."""
    told: dict[tuple[int, int | None], list[Event]] = {}
    turns: list[list[Event]] = []
    attacks, playing = 0, None
    for event in scene.news.recent:
        owner = event.player if isinstance(event, ev.Own) else 0 if scene.view.solo else None
        if isinstance(event, ev.Turn):
            playing = owner
            turns.append([event])
        elif isinstance(event, ev.Attack | ev.Morning):
            playing = None
            attacks += isinstance(event, ev.Attack)
        if not _is_remarkable(event, scene.view.viewer):
            continue
        if playing is not None and owner == playing:
            turns[-1].append(event)
        else:
            told.setdefault((attacks, owner), []).append(event)
    chapters = [_Chapter(owner, events) for (_, owner), events in told.items()]
    return chapters, [turn for turn in turns if turn[1:]]


def _is_remarkable(event: Event, viewer: int | None) -> bool:
    match event:
        case ev.Building():  # the builders' yield has been told already, but not a card's
            return event.cause is not None
        case ev.EventChosen():
            return event.option != _NO_CHOICE
        case ev.Gain() if event.gain in (Gain.ROOM, Gain.SPELL):
            # Whoever is told which cards were drawn can count them.
            return event.player != viewer or not event.amount
    return type(event) not in _UNREMARKABLE


def _player_of_turn(turn: Sequence[Event]) -> int:
    return _opening(turn).player


def _opening(turn: Sequence[Event]) -> ev.Turn:
    assert isinstance(turn[0], ev.Turn)
    return turn[0]


def _turns(scene: Scene, seat: int, turns: Sequence[Sequence[Event]]) -> Node:
    t = scene.t
    days = [
        [
            h.p(".caption")[t("table.report.day", "Day {day}", day=_opening(turn).day)],
            _lines(scene, turn[1:]),
        ]
        for turn in turns
    ]
    if seat == scene.you:
        return kit.disclosure(t("table.report.turn.yours", "Your own turn"), days)
    return kit.disclosure(t("table.report.turn", "Meanwhile: {name}", name=scene.names[seat]), days)


def _chapter(scene: Scene, chapter: _Chapter, heading: str) -> Node:
    t, events = scene.t, chapter.events
    cut = _first_shown(events)
    folded, shown = events[:cut][-_MOST_FOLDED:], events[cut:]
    rules = dict.fromkeys(event.rule for event in shown)
    return h.div(".mt-chapter")[
        h.details(".mt-why")[
            h.summary[
                h.span(".caption")[heading],
                " ",
                h.span[t("table.report.rules", "Rules")],
            ],
            [kit.rule_link(rule, t) for rule in rules],
        ],
        bool(folded)
        and kit.disclosure(
            t("table.report.earlier", "Before that"),
            h.ol[[h.li[scene.log.text(event)] for event in folded]],
        ),
        _lines(scene, shown),
    ]


def _first_shown(events: Sequence[Event]) -> int:
    """As much of the end as fits on a phone, and the spell that was cast just before it.

    What follows an attack must not crowd out its end.
    """
    kinds = [type(event) for event in events]
    first = kinds.index(ev.AttackOver) if ev.AttackOver in kinds else len(kinds)
    lines = 0
    while first and lines < _MOST_LINES:
        first -= 1
        lines += _LINES_PER_CLASH if kinds[first] in (ev.Melee, ev.Volley) else 1
    just_before = range(max(0, first - _LINES_PER_SPELL), first)
    return next((place for place in just_before if kinds[place] is ev.Spell), first)


def _heading(scene: Scene, chapter: _Chapter, chapters: Sequence[_Chapter]) -> str:
    seat, alone = chapter.owner, len({other.owner for other in chapters}) == 1
    if seat is None or (alone and seat == scene.you):
        return scene.t("table.report", "What just happened")
    attacked = scene.view.attack or any(
        isinstance(event, ev.AttackOver) for event in chapter.events
    )
    if attacked or not alone:
        return crypt_title(scene, seat)
    return scene.t("table.report.theirs", "What just happened: {name}", name=scene.names[seat])


def _lines(scene: Scene, events: Sequence[Event]) -> Node:
    items = []
    for kind, run in groupby(events, key=type):
        lines = [_line(scene, event) for event in run]
        if kind in _RUN_ON:
            lines = [[[line, " "] for line in lines]]
        items += [h.li(class_={"mt-headline": kind in _HEADLINES})[line] for line in lines]
    return h.ol[items]


def _line(scene: Scene, event: Event) -> Node:
    t = scene.t
    match event:
        case ev.Melee():
            return clashes.melee(event, t)
        case ev.Volley():
            return clashes.volley(event, t)
        case ev.EventOutcome():
            return h.i[outcome(event.card, event.option, event.success, t)]
        case ev.WorkRolled():
            return h.span(".mt-dice")[[pieces.work_die(die, t, key="roll") for die in event.dice]]
    dice = [rolls.draw_row(row, t) for row in rolls.rows_of(event, scene.settings, t)]
    return [scene.log.sentence(event), dice]
