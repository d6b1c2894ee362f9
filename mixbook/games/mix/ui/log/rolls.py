"""The dice of an event, as drawings and as plain text."""

from collections.abc import Iterable
from typing import NamedTuple

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.combat import Roll, Shot
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import COLOUR_FOR, Job
from mixbook.games.mix.ui import names, pieces
from mixbook.i18n import Translator
from mixbook.render import tags as h


class Die(NamedTuple):
    face: int
    colour: str
    sides: int = numbers.WORK_DIE_SIDES
    mark: str = ""
    bonus: int = 0
    trick: str = ""


class Row(NamedTuple):
    label: str
    dice: list[Die]


def rows_of(event: Event, settings: Settings, t: Translator) -> list[Row]:
    return [row for row in _rows(event, settings, t) if row.dice]


def draw_row(row: Row, t: Translator) -> Node:
    return h.span(".mx-roll")[row.label and h.span[row.label], [_draw(die, t) for die in row.dice]]


def row_text(row: Row, t: Translator) -> str:
    dice = ", ".join(_text(die, t) for die in row.dice)
    return f"[{row.label} {dice}]" if row.label else f"[{dice}]"


def _rows(event: Event, settings: Settings, t: Translator) -> list[Row]:
    house = settings.house
    ours, theirs = t("mix.log.defenders", "Defenders:"), t("mix.log.intruders", "Intruders:")
    match event:
        case ev.WorkRolled():
            return [
                Row(
                    f"{names.job_name(job, t)}:",
                    [Die(d.face, d.colour) for d in event.dice if d.job == job],
                )
                for job in Job
            ]
        case ev.Rerolled():
            return [Row("", [Die(event.face, COLOUR_FOR[event.job])])]
        case ev.EventRolled():
            return [Row("", [Die(event.face, "event", house.event_die, bonus=event.bonus)])]
        case ev.Loot():
            return [Row("", [Die(event.face, "event", len(settings.cards.loot))])]
        case ev.TricksRolled():
            return [Row("", [Die(0, "trick", trick=trick) for trick in event.tricks])]
        case ev.StrikeDice():
            marks = [(face, _mark(face >= event.hit_on)) for face in event.faces]
            return [Row("", [Die(face, "trap", house.hit_die, mark) for face, mark in marks])]
        case ev.Volley():
            return [
                Row(ours, _shots(event.ours, "ours", house.hit_die)),
                Row(theirs, _shots(event.theirs, "theirs", house.hit_die)),
            ]
        case ev.Melee():
            fled = [Die(roll.face, "theirs", roll.sides, "flee") for roll in event.fled]
            return [
                Row(ours, _blows(event.ours, "ours", [p.they_are_hit for p in event.pairs])),
                Row(
                    theirs,
                    _blows(event.theirs, "theirs", [p.we_are_hit for p in event.pairs]) + fled,
                ),
            ]
    return []


def _mark(hit: bool) -> str:
    return "hit" if hit else "miss"


def _shots(shots: Iterable[Shot], colour: str, sides: int) -> list[Die]:
    return [Die(shot.face, colour, sides, _mark(shot.hit)) for shot in shots]


def _blows(rolls: Iterable[Roll], colour: str, hits: list[bool]) -> list[Die]:
    """`hits` is shorter than `rolls` when some totals found no partner."""
    marks = iter(hits)
    return [Die(r.face, colour, r.sides, _mark(next(marks, False)), r.bonus) for r in rolls]


def _draw(die: Die, t: Translator) -> Node:
    if die.trick:
        return pieces.trick_die(die.trick, t)
    drawn = pieces.die(die.face, t, colour=die.colour, sides=die.sides, mark=die.mark)
    return h.span[drawn, _bonus(die)] if die.bonus else drawn


def _text(die: Die, t: Translator) -> str:
    if die.trick:
        return names.trick_name(die.trick, t)
    return f"{die.face}{_bonus(die)}" + ("*" if die.mark == "hit" else "")


def _bonus(die: Die) -> str:
    return f"{die.bonus:+}".replace("-", "−") if die.bonus else ""
