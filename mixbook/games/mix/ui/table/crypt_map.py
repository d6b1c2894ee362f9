"""A crypt as chambers and corridors, on which rooms are placed, hidden in and walked into."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from htpy import Node

from mixbook.games.mix.cards import RoomCard
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import ENTRANCE, HIDDEN, Phase, Player, Room
from mixbook.games.mix.ui import art, cards, names
from mixbook.games.mix.ui.table.floor_plan import Spot, floor_plan
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.games.mix.ui.table.scene import Scene, numbered
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.kept import kept

#: Wraps a room's content, given its number.
Tile = Callable[[int, Node], Node]
Chambers = tuple[tuple[Room, RoomCard | None], ...]

_ROOM_VERBS = {Phase.HIDE: Verb.HIDE, Phase.STEER: Verb.GO, Phase.ORDER: Verb.FIRST}


def crypt_figure(player: Player, settings: Settings, t: Translator) -> Node:
    """A map to look at, outside any game."""
    drawn = _map(_chambers(player, settings), _plain, None, t)
    return h.div(".mt-stage", style=map_size(player))[drawn, map_note("", player, t)]


def crypt_map(
    scene: Scene,
    seat: int,
    marks: Mapping[int, Node] | None = None,
    figures: Node = None,
    *,
    live: bool = True,
) -> Node:
    """`marks` lie in the rooms with their numbers, and `figures` move about above them."""
    chambers, t = _chambers(scene.view.players[seat], scene.settings), scene.t
    rooms = range(len(chambers)) if seat == scene.view.active else ()
    moves = {number: move for number in rooms if (move := _move_at(scene, number))}
    look = _Look(seat, scene.selection.looking) if live else _out_of_reach
    at_rest = look if scene.live else _plain

    def tile(number: int, room: Node) -> Node:
        content = [room, marks and marks.get(number)]
        if move := moves.get(number):
            style = "mt-room" if scene.dims(move) else f"mt-room mt-target mt-{move.verb}"
            return scene.piece([h.span[_purpose(move, t)], content], move, style, focus=True)
        return at_rest(number, content)

    busy = moves or marks or figures
    drawn = _map(chambers, tile, figures, t) if busy else _map_at_rest(chambers, at_rest, t)
    return [drawn, live and scene.live and h.div(".mt-looked-at")[_looked_at(scene, seat)]]


def map_note(title: str, player: Player, t: Translator) -> Node:
    folded = any(room.card != HIDDEN and not room.face_up for room in player.rooms)
    return h.p(".mt-map-note")[
        h.b[title], folded and h.small[h.span(".mt-fold"), _face_down(t)], cards.all_ours(t)
    ]


def map_size(player: Player) -> str | None:
    """The style of a stage with this crypt on it."""
    return "--rows:{};--columns:{}".format(*_size(player.rooms)) if player.rooms else None


def at(spot: Spot) -> str:
    """The style that puts something on the map."""
    return f"--x:{spot.column};--y:{spot.row}"


@dataclass(frozen=True)
class _Look:
    """Makes tiles that open their rooms' cards."""

    seat: int
    looking: tuple[int, int] | None

    def __call__(self, number: int, content: Node) -> Node:
        action, pressed = f"table-look {self.seat} {number}", self.looking == (self.seat, number)
        return kit.button([h.span, content], action, style="mt-room", pressed=pressed)


def _plain(number: int, content: Node) -> Node:
    return h.div(".mt-room")[content]


def _out_of_reach(number: int, content: Node) -> Node:
    """A button that is not shown. Every tile has one shape, so the browser keeps what it holds."""
    return h.button(type="button", class_="btn mt-room", disabled=True)[h.span, content]


def _move_at(scene: Scene, number: int) -> Move | None:
    if scene.planning and scene.selection.card:
        return numbered(Verb.PLACE, number, name=scene.selection.card)
    verb = _ROOM_VERBS.get(scene.view.phase)
    return numbered(verb, number) if verb and scene.moving else None


def _purpose(move: Move, t: Translator) -> Node:
    return move.verb == Verb.PLACE and kit.unseen(t("table.map.place", "Place it behind:") + " ")


def _chambers(player: Player, settings: Settings) -> Chambers:
    return tuple([(room, settings.cards.places.get(room.card)) for room in player.rooms])


@kept(2000)
def _map_at_rest(chambers: Chambers, tile: Tile, t: Translator) -> Node:
    return _map(chambers, tile, None, t)


def _size(rooms: Sequence[Room]) -> Iterator[int]:
    return (max(axis) + 1 for axis in zip(*floor_plan(rooms).values(), strict=True))


def _map(chambers: Chambers, tile: Tile, figures: Node, t: Translator) -> Node:
    rooms = tuple([room for room, _ in chambers])
    spots = floor_plan(rooms)
    rows, columns = _size(rooms)
    cells, dug, planned = [], f"M-.5 {spots[ENTRANCE].row}H0", ""
    for number, (room, card) in enumerate(chambers):
        spot, front = spots[number], ""
        if room.behind is not None:
            start, front = spots[room.behind], rooms[room.behind].card
            corridor = f"M{start.column} {start.row}L{spot.column} {spot.row}"
            dug, planned = (dug + corridor, planned) if room.built else (dug, planned + corridor)
        chamber = cached(_room, number, room, card, front, t)
        cells.append(h.li(style=at(spot), data_key=number)[tile(number, chamber)])
    box = f"-.5 -.5 {columns} {rows}"
    corridors = h.svg(".mt-corridors", viewBox=box, preserveAspectRatio="none", aria_hidden="true")[
        h.path(".mt-walls", d=dug), h.path(d=dug), h.path(".mt-planned", d=planned or None)
    ]
    # A bushy crypt scrolls, so the keyboard must be able to reach it.
    return h.div(
        ".mt-map", tabindex=0, role="group", aria_label=t("table.map", "Map of the crypt")
    )[h.div(".mt-ground")[corridors, h.ol[cells], figures]]


def _room(number: int, room: Room, card: RoomCard | None, front: str, t: Translator) -> Node:
    if room.behind is None:
        where = t("table.map.entrance", "the entrance")
    else:
        behind = names.room_phrase("behind", room.behind, front, t)
        where = t("table.map.behind", "room {number}, {behind}", number=number, behind=behind)
    looks = {"mt-planned": not room.built, "mt-dead-end": bool(card and card.dead_end)}
    grown = 1 if room.built else room.progress / card.build if card else 0
    return h.span(class_=[chamber_style(card), looks], style=f"--grown:{grown:.2f}")[
        number > 0 and h.span(".mt-number", aria_hidden="true")[number],
        cards.tile(room.card, t),
        kit.unseen(f", {where} "),
        [h.span(".mt-tag")[tag] for tag in _progress(room, card, t)],
        card is not None
        and not room.face_up
        and h.span(".mt-fold")[kit.unseen(f" {_face_down(t)}")],
    ]


def chamber_style(card: RoomCard | None) -> str:
    """Each use has a light of its own."""
    uses = card and {"quarters": card.quarters, "trap": card.trap, "guards": card.guards}
    return "mt-chamber" + next((f" mt-for-{use}" for use, has in (uses or {}).items() if has), "")


def _face_down(t: Translator) -> str:
    return t("table.map.face-down", "face down")


def _progress(room: Room, card: RoomCard | None, t: Translator) -> Iterator[Node]:
    if not room.built:
        what = kit.unseen(t("table.map.planned", "unfinished:") + " ")
        yield [art.icon("building"), what, f"{room.progress}/{card.build if card else '?'}"]
    elif card and card.study_stones:
        what = kit.unseen(t("table.map.stones", "study stones:") + " ")
        yield [art.icon("stone"), what, f"{room.stones}/{card.study_stones}"]


def _looked_at(scene: Scene, seat: int) -> Node:
    looking, t = scene.selection.looking, scene.t
    if looking is None or looking[0] != seat or not scene.live:
        return None
    number = looking[1]
    card = scene.view.players[seat].rooms[number].card
    take_back = numbered(Verb.TAKE_BACK, number)
    own = scene.planning and seat == scene.view.active
    tempting = own and (scene.allows(take_back) or not scene.display.shortcuts)
    return h.div(data_key=number, data_reveal=True)[
        h.p[t("table.map.secret", "This room lies face down until intruders find it.")]
        if card == HIDDEN
        else scene.face(card),
        kit.actions(
            tempting and scene.move_button(t("table.map.take-back", "Take it back"), take_back),
            scene.button(t("table.close", "Close"), f"table-look {seat} {number}"),
        ),
    ]
