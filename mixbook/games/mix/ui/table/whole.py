"""Puts the table together: the stage, the decision below it, and what opens beside them."""

from collections.abc import Callable

from htpy import Node

from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui import art, cards, names, pieces
from mixbook.games.mix.ui.table import (
    battle,
    crew,
    daytime,
    forecast,
    raid,
    report,
    rooms,
    score,
    shop,
    stage,
    status,
)
from mixbook.games.mix.ui.table.crypt_map import crypt_map, map_note, map_size
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.film import Film, film_of
from mixbook.games.mix.ui.table.scene import Decision, Scene
from mixbook.render import kit
from mixbook.render import tags as h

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
_SHOPS = {
    Panel.MARKET: rooms.market_panel,
    Panel.GEAR: shop.gear_panel,
    Panel.MAGIC: shop.magic_panel,
}


def decision_of(scene: Scene) -> Decision:
    if scene.selection.replay:
        back = scene.t("table.replay.back", "Back to the game")
        return Decision("", buttons=scene.button(back, "table-cancel", "primary", focus=True))
    return _DECISIONS[scene.view.phase](scene)


def draw_table(scene: Scene, curtain: Decision | None = None) -> Node:
    """A `curtain` stands in for the decision, as while the device changes hands.

    A whole game keeps to one screen and opens its panels on request. A lesson has few, all open.
    """
    display, view, film = scene.display, scene.view, film_of(scene)
    decision = decision_of(scene) if scene.selection.replay or not curtain else curtain
    seat = film.end.seat if film else view.active
    planning = view.phase is Phase.PLAN and not curtain
    shops = [draw for panel, draw in _SHOPS.items() if planning and display.shows(panel)]
    sheet = _sheet(scene, seat, planning=planning)
    has_rival = display.shows(Panel.RIVAL) and not view.solo and view.players[1 - seat].rooms
    has_map = _has_map(scene, film, seat)
    # Below the land, a lesson's cards for sale would be off the screen.
    has_market = not display.shortcuts and all(map(display.shows, (Panel.SKELETONS, Panel.MARKET)))
    aside = sheet or (bool(has_rival) and has_map and _rival(scene, 1 - seat))
    if sheet and has_rival and scene.selection.sheet in _SHOPS:
        aside = [_glimpse(scene, 1 - seat), sheet]
    seen = h.text_of(_scene(scene, decision, film, seat))
    looks = {
        "mt-split": (has_map or has_market)
        and bool(aside or decision.title or decision.buttons or shops),
        "mt-open": bool(sheet),
        "mt-live": scene.live,
        "mt-game": display.shortcuts and scene.live,
    }
    picked = scene.selection.card or scene.selection.sheet or scene.selection.replay
    return h.div(class_=["mt", looks], data_phase=view.phase, data_film=True)[
        h.span(".mt-top", data_key=f"{scene.news.key} {picked}", data_reveal=scene.live),
        _head(scene, seat, has_rival=bool(has_rival)),
        h.div(".mt-scene")[seen],
        h.div(".mt-aside")[aside],
        h.div(".mt-turn")[
            _ask(scene, decision, film, addressed=not curtain),
            planning and has_map and rooms.hand(scene),
            not display.shortcuts and [draw(scene) for draw in shops],
            _dock(scene, decision, planning=planning),
        ],
    ]


def _has_map(scene: Scene, film: Film | None, seat: int) -> bool:
    wanted = scene.display.shows(Panel.CRYPT) or (scene.display.attack_map and film)
    return bool(wanted and scene.view.players[seat].rooms)


def _scene(scene: Scene, decision: Decision, film: Film | None, seat: int) -> Node:
    has_map, t = _has_map(scene, film, seat), scene.t
    if film:
        shown, said = stage.attack_stage(scene, film, has_map=has_map), stage.captions(scene, film)
    else:
        top, marks = None, score.marks(scene, seat)
        if forecast.is_due(scene) and has_map:
            top, marks = forecast.headline(scene), forecast.marks(scene)
        shown = stage.day_stage(scene, top, marks, decision.over, has_map=has_map)
        said = report.report(scene, work_dice=not decision.above)
    label = t("table.report", "What just happened")
    return [
        h.div(".mt-above")[
            bool(scene.display.cards) and cards.row(*map(scene.face, scene.display.cards)),
            decision.above,
        ],
        shown or h.div,
        said and h.p(".mt-caption", tabindex=0, role="note", aria_label=label)[said],
        has_map and not (film or scene.display.shortcuts) and rooms.talent(scene, scene.owner),
    ]


def _head(scene: Scene, seat: int, *, has_rival: bool) -> Node:
    shows, t, selection = scene.display.shows, scene.t, scene.selection
    owner, rival = scene.view.players[seat], scene.view.players[1 - seat]
    buttons = [
        has_rival
        and scene.display.shortcuts
        and scene.button(
            pieces.necromancer(rival.necromancer, t),
            f"table-open {Panel.RIVAL}",
            "mt-opener mt-to-rival",
            label=scene.crypt_title(1 - seat),
            pressed=selection.sheet is Panel.RIVAL,
        ),
        shows(Panel.LOG)
        and scene.button(
            art.picture("book"),
            "table-log",
            "mt-opener",
            label=t("table.log", "Game log"),
            pressed=selection.log_page is not None,
        ),
    ]
    return h.div(".mt-head")[
        shows(Panel.DAY) and status.calendar(scene),
        shows(Panel.SUPPLIES) and status.supplies(scene, owner),
        scene.live and buttons,
        shows(Panel.DAY) and status.track(scene.view.day),
    ]


def _ask(scene: Scene, decision: Decision, film: Film | None, *, addressed: bool) -> Node:
    mover, whole_game = scene.view.to_move, scene.display.shortcuts
    whose = (
        addressed
        and mover not in (None, scene.you)
        and scene.t("table.to-move", "To move: {name}", name=scene.names[mover or 0])
    )
    # The places speak for themselves, and the screen is at its fullest.
    silent = scene.view.phase is Phase.PLAN and addressed and not decision.body
    silent = silent and (not decision.above or (whole_game and scene.view.day > 1))
    return h.div(".mt-ask", data_key=str(scene.news.key), data_keep_clear=not whole_game)[
        decision.headline,
        scene.extras.note,
        decision.title
        and h.div(class_=["mt-prompt", {"unseen": silent}])[
            h.h3[decision.title], whose and h.b[whose], decision.help and h.p[decision.help]
        ],
        decision.over if film else None,
        decision.body,
        film is not None and not whole_game and _transcript(scene, film),
    ]


def _transcript(scene: Scene, film: Film) -> Node:
    """All the captions at once. A whole game has its log for this."""
    said = " ".join(beat.caption for beat in film.beats)
    summary = scene.t("table.report", "What just happened")
    return len(film.beats) > 1 and kit.disclosure(summary, h.p[said])


def _dock(scene: Scene, decision: Decision, *, planning: bool) -> Node:
    """The main buttons. It sticks to the bottom of the screen, so they are always at hand."""
    extras = scene.extras
    if extras.question:
        return h.div(".mt-dock", data_dock=True, data_key="question")[extras.question]
    idle = planning and scene.planning and scene.selection.idle and scene.display.shortcuts
    buttons = h.text_of([idle and _openers(scene), extras.buttons, decision.buttons])
    reminder = idle and not extras.advice and daytime.wasted_work(scene)
    if not (buttons or extras.advice):
        return None
    return h.div(".mt-dock", data_dock=True)[
        h.div(".mt-reminder")[reminder],
        h.div[extras.advice],
        h.div(".actions")[buttons],
    ]


def _openers(scene: Scene) -> Node:
    t = scene.t
    shops = {
        Panel.MARKET: ("room", t("table.open.market", "Rooms")),
        Panel.GEAR: ("pickaxe", t("table.open.gear", "Gear")),
        Panel.MAGIC: ("spell", t("table.magic", "Magic")),
    }
    return [
        scene.button(
            [art.icon(icon), h.small[name]],
            f"table-open {panel}",
            "mt-opener",
            pressed=scene.selection.sheet is panel,
        )
        for panel, (icon, name) in shops.items()
        if scene.display.shows(panel)
    ]


def _sheet(scene: Scene, seat: int, *, planning: bool) -> Node:
    opened = scene.selection.sheet
    if scene.selection.log_page is not None and scene.live:
        return report.log_panel(scene)
    if opened is Panel.RIVAL and scene.view.players[1 - seat].rooms:
        return _rival(scene, 1 - seat)
    return planning and opened is not None and opened in _SHOPS and _SHOPS[opened](scene)


def _rival(scene: Scene, seat: int) -> Node:
    t, rival = scene.t, scene.view.players[seat]
    held = t(
        "table.rival.cards",
        "In hand: {rooms}, {spells}",
        rooms=names.count("room", len(rival.hand), t),
        spells=names.count("spell", len(rival.spells), t),
    )
    return scene.panel(
        Panel.RIVAL,
        None,
        h.div(".mt-owner")[
            pieces.necromancer(rival.necromancer, t),
            h.span[h.b[scene.names[seat]], " ", h.small[held]],
            status.supplies(scene, rival),
        ],
        _other_crypt(scene, seat, live=True),
        report.meanwhile(scene),
        rooms.talent(scene, rival),
    )


def _glimpse(scene: Scene, seat: int) -> Node:
    """Shaped like the rival's panel, so that the browser keeps the map that it has."""
    crypt = _other_crypt(scene, seat, live=False)
    return h.div(".mt-glimpse", data_key=str(Panel.RIVAL))[h.div, crypt]


def _other_crypt(scene: Scene, seat: int, *, live: bool) -> Node:
    rival = scene.view.players[seat]
    return h.div(".mt-stage", style=map_size(rival), data_key=seat)[
        h.div(".mt-hud")[crew.line_up(scene, rival.skeletons, seat)],
        crypt_map(scene, seat, score.marks(scene, seat), live=live),
        map_note(scene.crypt_title(seat), rival, scene.t),
    ]
