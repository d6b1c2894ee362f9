"""Puts the table together: the decision and its buttons first, the panels around them."""

from collections.abc import Callable

import htpy as h
from htpy import Node
from markupsafe import Markup

from mixbook.games.mix import events as ev
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui import cards, names, pieces
from mixbook.games.mix.ui.table import battle, crew, daytime, raid, rooms, score, shop, status
from mixbook.games.mix.ui.table.crypt_map import crypt_map
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.report import log_panel, report
from mixbook.games.mix.ui.table.scene import Decision, Scene

_DECISIONS: dict[Phase, Callable[[Scene], Decision]] = {
    Phase.NECROMANCER: daytime.keep,
    Phase.ENTRANCE: daytime.keep,
    Phase.KEEP_ROOM: daytime.keep,
    Phase.PLAN: daytime.plan,
    Phase.WORK: daytime.work,
    Phase.EVENT: daytime.event,
    Phase.TRICKS: raid.tricks,
    Phase.HIDE: raid.hide,
    Phase.STEER: raid.steer,
    Phase.ORDER: raid.order,
    Phase.GUARDS: raid.post_guards,
    Phase.BODYGUARD: raid.bodyguard,
    Phase.ABILITIES: battle.abilities,
    Phase.FIGHT: battle.fight,
    Phase.REVIVE: raid.revive,
    Phase.OVER: score.final_score,
}


def decision_of(scene: Scene) -> Decision:
    return _DECISIONS[scene.view.phase](scene)


def draw_table(scene: Scene, curtain: Decision | None = None) -> Node:
    """A `curtain` stands in for the decision, as while the device changes hands."""
    shows, view = scene.display.shows, scene.view
    decision = curtain or decision_of(scene)
    planning = view.phase is Phase.PLAN and not curtain
    attack_map = scene.display.attack_map and view.attack is not None
    has_map = bool(scene.owner.rooms) and (shows(Panel.CRYPT) or attack_map)
    shopping = [
        planning and shows(Panel.MARKET) and rooms.market_panel(scene),
        planning and shows(Panel.GEAR) and shop.gear_panel(scene),
        planning and shows(Panel.MAGIC) and shop.magic_panel(scene),
    ]
    log = shows(Panel.LOG) and scene.live and log_panel(scene)
    main = [_stage(scene, decision, addressed=not curtain), _dock(scene, decision), shopping, log]
    side = [
        has_map and rooms.crypt_panel(scene),
        shows(Panel.RIVAL) and not view.solo and bool(view.day) and _rival(scene),
    ]
    split = any(side) and (decision.body is not False or any(shopping))
    looks = {"mt-split": split, "mt-live": scene.live, "mt-game": scene.display.shortcuts}
    return h.div(class_=["mt", looks], data_phase=view.phase)[
        h.div[view.phase is Phase.PLAN and _beacon(scene)],
        _head(scene),
        h.div(".mt-main")[main],
        h.div(".mt-aside")[side],
    ]


def _beacon(scene: Scene) -> Node:
    """Brings each new decision into view; a new morning with the day's date above it."""
    return h.span(".mt-top", data_key=str(scene.news.key), data_reveal=scene.live)


def _head(scene: Scene) -> Node:
    shows, view, t = scene.display.shows, scene.view, scene.t
    necromancer = scene.owner.necromancer
    owner = (
        shows(Panel.SUPPLIES)
        and h.div(".mt-owner")[
            necromancer and pieces.necromancer(necromancer, t),
            h.span[not view.solo and h.b[scene.names[view.active]]],
            status.supplies(scene, scene.owner),
        ]
    )
    return h.div(".mt-head")[shows(Panel.DAY) and status.day_track(scene), owner]


def _stage(scene: Scene, decision: Decision, *, addressed: bool) -> Node:
    mover = scene.view.to_move
    whose = (
        addressed
        and mover not in (None, scene.you)
        and scene.t("table.to-move", "To move: {name}", name=scene.names[mover or 0])
    )
    # Planning may go on elsewhere on the table, so a lone heading would only be in the way.
    bare = not decision.title or (scene.view.phase is Phase.PLAN and decision.body is False)
    whole_game = scene.display.shortcuts
    return h.div(".mt-stage", data_key=str(scene.news.key), data_keep_clear=not whole_game)[
        scene.view.phase is not Phase.PLAN and _beacon(scene),
        bool(scene.display.cards) and cards.row(*map(scene.face, scene.display.cards)),
        decision.headline,
        report(scene),
        h.div[scene.extras.note],
        h.div(".mt-prompt")[
            not bare
            and [
                whose and h.p(".caption")[whose],
                h.h3[decision.title],
                decision.help and h.p[decision.help],
            ]
        ],
        decision.body,
    ]


def _dock(scene: Scene, decision: Decision) -> Node:
    """The main buttons. It sticks to the bottom of the screen, so they are always at hand."""
    extras, planning = scene.extras, scene.view.phase is Phase.PLAN
    if extras.question:
        return h.div(".mt-dock", data_dock=True, data_key="question")[extras.question]
    buttons = Markup(h.fragment[extras.buttons, decision.buttons])
    latest = planning and scene.selection.idle and _latest(scene)
    idle = scene.planning and scene.selection.idle
    unguided = not (extras.advice or extras.offer)
    reminder = idle and unguided and scene.display.shortcuts and daytime.wasted_work(scene)
    purse = scene.planning and scene.display.shows(Panel.SUPPLIES)
    if not (latest or buttons or extras.advice or extras.offer):
        return h.div
    return h.div(".mt-dock", data_dock=True)[
        planning
        and h.div(".mt-dock-line")[
            purse and h.span(aria_hidden="true")[status.supplies(scene, scene.owner)],
            h.span(class_={"mt-reminder": reminder})[reminder or latest],
        ],
        h.div[extras.advice],
        h.div(".actions")[buttons],
        extras.offer,
    ]


def _latest(scene: Scene) -> str:
    """What the last planning move did, unless the table shows that at a glance."""
    told = (event for event in scene.news.planned if not isinstance(event, ev.Job | ev.OwnRoom))
    event = next(told, None)
    if isinstance(event, ev.RoomPlanned):
        card = scene.owner.rooms[event.room].card
        room = names.room_phrase("subject", event.room, card, scene.t)
        behind = scene.behind(event.behind)
        return scene.t("table.planned", "{room} is planned {behind}.", room=room, behind=behind)
    return (event and scene.log.text(event)) or ""


def _rival(scene: Scene) -> Node:
    t, seat = scene.t, 1 - scene.view.active
    rival = scene.view.players[seat]
    held = t(
        "table.rival.cards",
        "In hand: {rooms}, {spells}",
        rooms=names.count("room", len(rival.hand), t),
        spells=names.count("spell", len(rival.spells), t),
    )
    return scene.panel(
        Panel.RIVAL,
        rooms.crypt_title(scene, seat),
        h.div(".mt-owner")[
            rival.necromancer and pieces.necromancer(rival.necromancer, t),
            h.span[h.small[held]],
            status.supplies(scene, rival),
        ],
        rooms.talent(scene, rival),
        crew.line_up(scene, rival.skeletons),
        crypt_map(scene, seat),
    )
