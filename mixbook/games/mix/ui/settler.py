"""The settler's dice pad, odds, steps and buttons."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix.combat import PEASANT
from mixbook.games.mix.odds.estimates import Tally
from mixbook.games.mix.state import State
from mixbook.games.mix.thrown import Wanted
from mixbook.games.mix.ui import charts, names, pieces
from mixbook.games.mix.ui.table.scene import Decision, Scene
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.links import page_href

PAGE = "settle"
_MOST_KEYS_IN_A_ROW = 5


def start_buttons(address: Mapping[str, str], t: Translator) -> Node:
    href = page_href(PAGE, t, **{name: text for name, text in address.items() if text})
    return [
        kit.actions(
            kit.button(t("settler.roll-here", "Roll here"), "dice here", style="primary"),
            kit.button(t("settler.own-dice", "Use your own dice"), "dice table", style="primary"),
        ),
        h.a(".rule-link", href=href)[t("settler.link", "A link to this table")],
    ]


def controls(dice: str, t: Translator, *, can_undo: bool) -> Node:
    other = (
        kit.button(t("settler.own-dice", "Use your own dice"), "dice table", style="quiet")
        if dice == "here"
        else kit.button(t("settler.roll-here", "Roll here"), "dice here", style="quiet")
    )
    return kit.actions(
        kit.button(t("settler.back", "Step back"), "back", style="quiet", disabled=not can_undo),
        other,
        kit.button(t("sandbox.reset", "Start again"), "again", style="quiet"),
        kit.button(t("settler.change", "Change the table"), "change", style="quiet"),
    )


def dice_pad(dice: Sequence[Wanted], faces: Sequence[int], t: Translator) -> Node:
    """All the dice of one throw, and a key for each face of the next."""
    wanted = _next(dice, faces)

    def slot(die: Wanted) -> Node:
        if die.place < len(faces):
            return pieces.die(faces[die.place], t, colour=die.colour, sides=die.sides)
        return h.span(class_=["settler-slot", {"next": die == wanted}])[
            names.die_name(die.sides, t)
        ]

    throwers = [
        h.div[h.small[name], h.div[[slot(die) for die in own]]]
        for name, own in groupby(dice, lambda die: _thrower(die, t))
    ]
    keys = [
        kit.button(
            pieces.die(face, t, colour=wanted.colour, sides=wanted.sides),
            f"face {face}",
            style="bare",
            repeat=True,
            focus=face == 1,
        )
        for face in range(1, wanted.sides + 1)
    ]
    return h.div(".settler-pad", data_key=f"throw {dice[0].place}", data_reveal=True)[
        h.p[_step(wanted, t), " ", kit.rule_link(wanted.rule, t)],
        h.div(".settler-throw")[throwers],
        h.h3[question(dice, faces, t)],
        h.div(".settler-keys", style=f"--keys:{min(_MOST_KEYS_IN_A_ROW, -(-wanted.sides // 2))}")[
            keys
        ],
        kit.actions(
            kit.button(t("settler.roll-rest", "Roll the rest here"), "roll"),
            kit.button(t("settler.back", "Step back"), "back", style="quiet", repeat=True),
        ),
    ]


def question(dice: Sequence[Wanted], faces: Sequence[int], t: Translator) -> str:
    wanted = _next(dice, faces)
    die = names.die_name(wanted.sides, t)
    return t("settler.which", "{who}: what does the {die} show?", who=_thrower(wanted, t), die=die)


def _step(die: Wanted, t: Translator) -> Node:
    if die.volley:
        return h.b[t("mix.log.volley", "Shooting, volley {volley}.", volley=die.volley)]
    return bool(die.round) and h.b[t("mix.log.melee", "Melee, round {round}.", round=die.round)]


def _next(dice: Sequence[Wanted], faces: Sequence[int]) -> Wanted:
    return next(die for die in dice if die.place == len(faces))


def _thrower(die: Wanted, t: Translator) -> str:
    if isinstance(die.who, int):
        return names.skeleton_name(die.who, t)
    return t("settler.peasants", "Peasants") if die.who == PEASANT else names.card_name(die.who, t)


def ending(events: Sequence[Event], t: Translator, *, goes_on: bool = False) -> Decision:
    last = events[-1]
    held = last.won if isinstance(last, ev.FightOver) else getattr(last, "survived", False)
    title = (
        t("settler.held", "The defenders win") if held else t("settler.lost", "The intruders win")
    )
    if goes_on:
        label, action = t("settler.next", "The next fight"), "next"
    else:
        label, action = t("settler.new", "A new fight"), "change"
    return Decision(title, buttons=kit.button(label, action, style="primary", focus=True))


def steps(scene: Scene, events: Sequence[Event], *, unfolded: bool) -> Node:
    title = scene.t("settler.steps", "Every step, with its rule")
    return (
        bool(events)
        and h.div(data_key=f"steps {unfolded}")[
            kit.disclosure(title, scene.log.lines(events), start_open=unfolded)
        ]
    )


def verdict(state: State, tally: Tally, t: Translator) -> str:
    attack = state.attack
    assert attack is not None
    if attack.wave and not attack.fight:
        return charts.likely_kills(tally, t)
    chance = t.percent(tally.at_least(attack.intruders).value)
    if attack.fight:
        return t("settler.odds.fight", "All intruders fall: {chance}", chance=chance)
    return t("settler.odds.walk", "The whole party dies in this crypt: {chance}", chance=chance)


def odds(state: State, tally: Tally, t: Translator) -> Node:
    assert state.attack is not None
    if not tally.samples:
        return h.div(".settler-odds")[h.p[t("settler.odds.waiting", "Working out the odds…")]]
    if state.attack.wave and not state.attack.fight:
        chart = charts.peasants_killed(tally, None, t)
    else:
        chart = charts.kills(tally, state.attack.intruders, t, with_spells=not state.attack.fight)
    return h.div(".settler-odds")[kit.disclosure(verdict(state, tally, t), chart)]
