"""The dice of a volley or a melee round, side against side."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from mixbook.games.mix import events as ev
from mixbook.games.mix.combat import PEASANT, Pair, Roll, Shot, Who
from mixbook.games.mix.ui import art, pieces
from mixbook.games.mix.ui.values import fighter_name
from mixbook.i18n import Translator

_MOST_NAMED = 2


def melee(event: ev.Melee, t: Translator) -> Node:
    rows = [
        h.tr[
            _roll(ours, "ours", bool(pair and pair.we_are_hit), t),
            h.td(".mt-versus")[_sign(pair)],
            _roll(theirs, "theirs", bool(pair and pair.they_are_hit), t),
        ]
        for ours, theirs, pair in zip(event.ours, event.theirs, event.pairs, strict=False)
    ]
    paired = len(rows)
    ours, theirs = (
        _spare(event.ours[paired:], "ours", t),
        _spare(event.theirs[paired:], "theirs", t),
    )
    theirs += _spare(event.fled, "theirs", t, "flee")
    if ours or theirs:
        note = h.small[t("table.melee.spare", "No opponent:")]
        rows.append(
            h.tr(".mt-spare")[
                h.td[bool(ours) and note, ours], h.td, h.td[bool(theirs) and note, theirs]
            ]
        )
    caption = t("table.melee", "Melee round {round}", round=event.round)
    return _table(caption, rows, t)


def volley(event: ev.Volley, t: Translator) -> Node:
    rows = [h.tr[_shots(event.ours, "ours", t), h.td, _shots(event.theirs, "theirs", t)]]
    caption = t("table.volley", "Volley {volley}: all shoot at once", volley=event.volley)
    return _table(caption, rows, t)


def _table(caption: str, rows: Sequence[Node], t: Translator) -> Node:
    return h.table(".mt-clash")[
        h.caption[caption],
        h.tr[
            h.th(scope="col")[t("table.side.defenders", "Defenders")],
            h.td(".mt-versus"),
            h.th(scope="col")[t("table.side.intruders", "Intruders")],
        ],
        rows,
    ]


def _name(who: Who, t: Translator) -> Node:
    return h.small[fighter_name(who, t)]


def _sign(pair: Pair) -> str:
    return "=" if pair.ours == pair.theirs else ">" if pair.ours > pair.theirs else "<"


def _roll(roll: Roll, colour: str, is_hit: bool, t: Translator) -> Node:
    # Everybody but a peasant has a level, so a sum without a bonus still needs showing.
    summed = bool(roll.bonus) or roll.who != PEASANT
    return h.td(class_={"mt-struck": is_hit})[
        _name(roll.who, t),
        pieces.die(roll.face, t, colour=colour, sides=roll.sides, key="roll"),
        summed and [f" {roll.bonus:+} = ".replace("-", "−"), h.b[str(roll.total)]],
        is_hit and h.span(".mt-verdict")[art.icon("hit"), t("table.melee.is-hit", "is hit")],
    ]


def _spare(rolls: Sequence[Roll], colour: str, t: Translator, mark: str = "") -> list[Node]:
    return [pieces.die(roll.face, t, colour=colour, sides=roll.sides, mark=mark) for roll in rolls]


def _shots(shots: Sequence[Shot], colour: str, t: Translator) -> Node:
    if not shots:
        return h.td
    dice = [
        pieces.die(shot.face, t, colour=colour, mark="hit" if shot.hit else "miss", key="roll")
        for shot in shots
    ]
    hits = t.plural("table.volley.hits", "{n} hit", "{n} hits", sum(shot.hit for shot in shots))
    shooters = t.join(fighter_name(shot.who, t) for shot in shots)
    return h.td[len(shots) <= _MOST_NAMED and h.small[shooters], dice, h.div[hits]]
