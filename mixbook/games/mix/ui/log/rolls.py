"""The dice of an event, as drawings and as plain text."""

from collections.abc import Iterable
from typing import NamedTuple

import htpy as h
from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import numbers
from mixbook.games.mix.combat import Roll, Shot
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import COLOUR_FOR, Job
from mixbook.games.mix.ui import names, pieces
from mixbook.i18n import Translator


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
    raw, house = event.values, settings.house
    ours, theirs = t("mix.log.defenders", "Defenders:"), t("mix.log.intruders", "Intruders:")
    match event.kind:
        case "work-rolled":
            return [
                Row(
                    f"{names.job_name(job, t)}:",
                    [Die(d.face, d.colour) for d in raw["dice"] if d.job == job],
                )
                for job in Job
            ]
        case "rerolled":
            return [Row("", [Die(raw["face"], COLOUR_FOR[raw["job"]])])]
        case "event-rolled":
            return [Row("", [Die(raw["face"], "event", house.event_die, bonus=raw["bonus"])])]
        case "loot":
            return [Row("", [Die(raw["face"], "event", len(settings.cards.loot))])]
        case "tricks-rolled":
            return [Row("", [Die(0, "trick", trick=trick) for trick in raw["tricks"]])]
        case "strike-dice":
            marks = [(face, _mark(face >= raw["hit_on"])) for face in raw["faces"]]
            return [Row("", [Die(face, "trap", house.hit_die, mark) for face, mark in marks])]
        case "volley":
            return [
                Row(ours, _shots(raw["ours"], "ours", house.hit_die)),
                Row(theirs, _shots(raw["theirs"], "theirs", house.hit_die)),
            ]
        case "melee":
            fled = [Die(roll.face, "theirs", roll.sides, "flee") for roll in raw["fled"]]
            return [
                Row(ours, _blows(raw["ours"], "ours", [p.they_are_hit for p in raw["pairs"]])),
                Row(
                    theirs,
                    _blows(raw["theirs"], "theirs", [p.we_are_hit for p in raw["pairs"]]) + fled,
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
