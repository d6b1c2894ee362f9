"""What has happened since the player's last decision, and the log of the whole game."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Gain
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui import names
from mixbook.games.mix.ui.card_texts import GO_ON
from mixbook.games.mix.ui.log import rolls
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.scene import Scene
from mixbook.render import kit
from mixbook.render import tags as h

LOG_PAGE = 25
_MOST_SPOKEN = 16

# The table itself shows these, or the line after them says it all.
_UNREMARKABLE = (
    *(ev.Morning, ev.Turn, ev.Job, ev.EventDrawn, ev.Flipped, ev.OwnRoom),
    *(ev.NecromancerKept, ev.EntranceKept, ev.GameOver),
)
_ABSORBING = (Phase.WORK, Phase.KEEP_ROOM)  # their dice or cards are the news


class Sorted(NamedTuple):
    told: list[Event]
    #: What the other player did in turns of their own, and to their own crypt.
    meanwhile: list[Event]


def sort_news(scene: Scene) -> Sorted:
    news, playing = Sorted([], []), None
    reader = scene.view.active if scene.you is None else scene.you
    for event in scene.news.recent:
        if isinstance(event, ev.Turn | ev.Attack | ev.Morning):
            playing = event.player if isinstance(event, ev.Turn) else None
        theirs = isinstance(event, ev.Own) and event.player == playing != reader
        (news.meanwhile if theirs else news.told).append(event)
    return news


def remarkable(scene: Scene, events: Iterable[Event]) -> Iterator[Event]:
    for event in events:
        match event:
            # The builders' yield has been told already, but not a card's.
            case ev.Building(cause=None):
                continue
            case ev.Gain(gain=Gain.ESCAPE, amount=0):
                continue
            case ev.EventChosen() if event.option == GO_ON:
                continue
            # Whoever is told which cards were drawn can count them.
            case ev.Gain(gain=Gain.ROOM | Gain.SPELL, player=scene.view.viewer) if event.amount:
                continue
        if not isinstance(event, _UNREMARKABLE):
            yield event


def report(scene: Scene, *, work_dice: bool = True) -> Node:
    """The news of a day, in a paragraph. Without `work_dice`, the table shows those itself."""
    if scene.news.planned:
        return _latest(scene)
    told = remarkable(scene, () if scene.view.phase in _ABSORBING else sort_news(scene).told)
    events = [event for event in told if work_dice or not isinstance(event, ev.WorkRolled)]
    foreign = bool({*map(_owner, events)} - {None, scene.view.active})
    said = [
        [foreign and seat is not None and _name(scene, seat), _prose(scene, run)]
        for seat, run in groupby(events, key=_owner)
    ]
    if events and not scene.display.shortcuts:  # a whole game has its log for the rules
        return [said, kit.rule_link(events[0].rule, scene.t)]
    return said


def meanwhile(scene: Scene) -> Node:
    events = [*remarkable(scene, sort_news(scene).meanwhile)]
    title = scene.t("table.report.meanwhile", "Meanwhile:")
    return bool(events) and h.p(".mt-meanwhile", tabindex=0)[h.b[title], " ", _prose(scene, events)]


def spoken(scene: Scene) -> str:
    """The news for a screen reader."""
    if scene.news.planned:
        return " ".join(filter(None, map(scene.log.text, scene.news.planned)))
    events = [*remarkable(scene, sort_news(scene).told)]
    several = len({_owner(event) for event in events} - {None}) > 1
    said: list[str | None] = []
    for seat, run in groupby(events, key=_owner):
        if seat is not None and several:
            said.append(f"{scene.crypt_title(seat)}.")
        own = list(run)
        said += map(scene.log.text, own if scene.selection.replay else own[-_MOST_SPOKEN:])
    return " ".join(filter(None, said))


def log_panel(scene: Scene) -> Node:
    t, page, events = scene.t, scene.selection.log_page or 0, scene.news.everything
    end = max(0, len(events) - page * LOG_PAGE)
    start = max(0, end - LOG_PAGE)
    turning = kit.actions(
        kit.button(
            t("table.log.earlier", "Earlier"), "table-page 1", disabled=not start, repeat=True
        ),
        kit.button(t("table.log.later", "Later"), "table-page -1", disabled=not page, repeat=True),
    )
    lines = scene.log.lines(events[start:end])
    ended = [replay_button(scene, event) for event in events if isinstance(event, ev.AttackOver)]
    replays = h.div(".mt-replays")[ended]
    return scene.panel(Panel.LOG, t("table.log", "Game log"), replays, turning, lines)


def replay_button(scene: Scene, over: ev.AttackOver) -> Node:
    again = scene.t("table.replay", "Watch day {day} again", day=over.day)
    content = h.span[again, " ", h.small[scene.crypt_title(over.player)]]
    return scene.live and scene.button(content, f"table-replay {over.day} {over.player}")


def _owner(event: Event) -> int | None:
    return event.player if isinstance(event, ev.Own) else None


def _name(scene: Scene, seat: int) -> Node:
    return [h.b[scene.crypt_title(seat), "."], " "]


def _prose(scene: Scene, events: Iterable[Event]) -> Node:
    t, settings = scene.t, scene.settings
    return [
        [
            not isinstance(event, ev.WorkRolled) and scene.log.sentence(event),
            [rolls.draw_row(row, t) for row in rolls.rows_of(event, settings, t)],
            " ",
        ]
        for event in events
    ]


def _latest(scene: Scene) -> Node:
    """What the last planning move did, unless the table shows that at a glance."""
    event = next(remarkable(scene, scene.news.planned), None)
    if isinstance(event, ev.RoomPlanned):
        room = names.room_phrase("subject", event.room, scene.owner.rooms[event.room].card, scene.t)
        behind = scene.behind(event.behind)
        return scene.t("table.planned", "{room} is planned {behind}.", room=room, behind=behind)
    return scene.log.text(event) if event else None
