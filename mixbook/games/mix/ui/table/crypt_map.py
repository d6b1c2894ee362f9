"""A crypt as a branching map, on which rooms are placed, hidden in and walked into."""

from collections.abc import Callable, Iterator

import htpy as h
from htpy import Node

from mixbook.games.mix.cards import RoomCard
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import HIDDEN, Attack, Phase, Player, Room
from mixbook.games.mix.ui import art, cards, names
from mixbook.games.mix.ui.table.floor_plan import floor_plan
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.games.mix.ui.table.scene import Scene, numbered
from mixbook.i18n import Translator
from mixbook.render import kit

#: Wraps a room's content, given its number and its classes.
Tile = Callable[[int, Node, str], Node]

_ROOM_VERBS = {Phase.HIDE: Verb.HIDE, Phase.STEER: Verb.GO, Phase.ORDER: Verb.FIRST}


def crypt_figure(player: Player, settings: Settings, t: Translator) -> Node:
    """A map to look at, outside any game."""
    return _map(player, settings, None, _plain, t)


def crypt_map(scene: Scene, seat: int) -> Node:
    view = scene.view

    def tile(number: int, content: Node, style: str) -> Node:
        move = _move_at(scene, number) if seat == view.active else None
        if move:
            inviting = not scene.dims(move)
            style += f" mt-target mt-{move.verb}" if inviting else ""
            return scene.piece([_purpose(move, scene.t), content], move, style, focus=True)
        if not scene.live:
            return _plain(number, content, style)
        looking = scene.selection.looking == (seat, number)
        return scene.button(content, f"table-look {seat} {number}", style, pressed=looking)

    attack = view.attack if seat == view.active else None
    return [
        _map(view.players[seat], scene.settings, attack, tile, scene.t),
        h.div(".mt-looked-at")[_looked_at(scene, seat)],
    ]


def _plain(number: int, content: Node, style: str) -> Node:
    return h.div(class_=style)[content]


def _move_at(scene: Scene, number: int) -> Move | None:
    if scene.planning and scene.selection.card:
        return numbered(Verb.PLACE, number, name=scene.selection.card)
    verb = _ROOM_VERBS.get(scene.view.phase)
    return numbered(verb, number) if verb and scene.moving else None


def _purpose(move: Move, t: Translator) -> Node:
    return move.verb == Verb.PLACE and kit.unseen(t("table.map.place", "Place it behind:") + " ")


def _map(
    player: Player, settings: Settings, attack: Attack | None, tile: Tile, t: Translator
) -> Node:
    spots = floor_plan(player.rooms)
    fronts = {room.behind for room in player.rooms}
    cells = []
    for number, (row, column) in spots.items():
        behind = player.rooms[number].behind
        reach = 0 if behind is None else column - spots[behind].column
        room, card = player.rooms[number], settings.cards.places.get(player.rooms[number].card)
        front = (
            ""
            if behind is None
            else names.room_phrase("behind", behind, player.rooms[behind].card, t)
        )
        spent = attack is not None and number in attack.spent
        content = [
            cached(_room, number, room, card, front, spent, t),
            attack and _tokens(number, attack, t),
        ]
        cells.append(
            h.li(
                class_={"mt-leads-on": number in fronts},
                style=f"grid-area:{row + 1}/{column + 1};--reach:{reach}",
                data_key=number,
            )[tile(number, content, _style(player, number, settings, attack))]
        )
    folded = any(room.card != HIDDEN and not room.face_up for room in player.rooms)
    # A wide map scrolls, so the keyboard must be able to reach it.
    label = t("table.map", "Map of the crypt")
    return [
        h.div(".mt-map", tabindex=0, role="group", aria_label=label)[h.ol[cells]],
        h.p(".mt-map-note")[
            folded and h.small[h.span(".mt-fold"), _face_down(t)], cards.all_ours(t)
        ],
    ]


def _style(player: Player, number: int, settings: Settings, attack: Attack | None) -> str:
    room = player.rooms[number]
    card = settings.cards.places.get(room.card)
    marks = {
        "mt-room": True,
        "mt-planned": not room.built,
        "mt-dead-end": card and card.dead_end,
        "mt-visited": attack and number in attack.visited,
        "mt-here": attack and number == attack.at,
    }
    return " ".join(name for name, holds in marks.items() if holds)


def _room(
    number: int, room: Room, card: RoomCard | None, front: str, spent: bool, t: Translator
) -> Node:
    where = (
        t("table.map.behind", "room {number}, {behind}", number=number, behind=front)
        if front
        else t("table.map.entrance", "the entrance")
    )
    tags = [*_progress(room, card, t), spent and t("table.map.spent", "sprung")]
    return [
        number > 0 and h.span(".mt-number", aria_hidden="true")[number],
        cards.tile(room.card, t),
        kit.unseen(f", {where} "),
        [h.span(".mt-tag")[tag] for tag in tags if tag],
        card is not None
        and not room.face_up
        and h.span(".mt-fold")[kit.unseen(f" {_face_down(t)}")],
    ]


def _face_down(t: Translator) -> str:
    return t("table.map.face-down", "face down")


def _progress(room: Room, card: RoomCard | None, t: Translator) -> Iterator[Node]:
    if not room.built:
        what = kit.unseen(t("table.map.planned", "unfinished:") + " ")
        yield [art.icon("building"), what, f"{room.progress}/{card.build if card else '?'}"]
    elif card and card.study_stones:
        what = kit.unseen(t("table.map.stones", "study stones:") + " ")
        yield [art.icon("stone"), what, f"{room.stones}/{card.study_stones}"]


def _tokens(number: int, attack: Attack, t: Translator) -> Node:
    tokens: list[Node] = []
    if number == attack.at:
        who = art.icon("peasant" if attack.wave else "adventurer")
        here = kit.unseen(" " + t("table.map.intruders", "Intruders here:") + " ")
        tokens.append(h.span(".mt-token.mt-foe")[who, here, str(attack.intruders)])
    elif number in attack.visited:
        tokens.append(kit.unseen(" " + t("table.map.visited", "Visited.")))
    if number == attack.hiding:
        here = kit.unseen(" " + t("table.map.hiding", "The necromancer is here."))
        tokens.append(h.span(".mt-token")[art.icon("necromancer"), here])
    return bool(tokens) and h.span(".mt-tokens")[tokens]


def _looked_at(scene: Scene, seat: int) -> Node:
    looking, t = scene.selection.looking, scene.t
    if looking is None or looking[0] != seat or not scene.live:
        return None
    number = looking[1]
    card = scene.view.players[seat].rooms[number].card
    take_back = numbered(Verb.TAKE_BACK, number)
    own = scene.planning and seat == scene.view.active
    return h.div(data_key=number, data_reveal=True)[
        h.p[t("table.map.secret", "This room lies face down until intruders find it.")]
        if card == HIDDEN
        else scene.face(card),
        own
        and not scene.allows(take_back)
        and kit.actions(scene.move_button(t("table.map.take-back", "Take it back"), take_back)),
    ]
