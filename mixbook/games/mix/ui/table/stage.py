"""The stage: the crypt, and on it the attack as it goes, with one caption at a time."""

import json
from collections.abc import Mapping, Sequence

from htpy import Node

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix.state import ENTRANCE, Adventurer, Attack
from mixbook.games.mix.ui import art, cards, pieces
from mixbook.games.mix.ui.table import arena
from mixbook.games.mix.ui.table.crypt_map import at, crypt_map, map_note, map_size
from mixbook.games.mix.ui.table.film import Beat, Film
from mixbook.games.mix.ui.table.floor_plan import Spot, floor_plan
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.games.mix.ui.table.scene import Scene
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_OUTSIDE = 0.3  # of a room's width, in front of the entrance
_MOST_IN_A_CROWD = 8


def day_stage(
    scene: Scene, top: Node, marks: Mapping[int, Node], over: Node, *, has_map: bool
) -> Node:
    """`over` lies on top of the map."""
    seat = scene.view.active
    if not (has_map or over):
        return None
    size = has_map and map_size(scene.owner)
    return h.div(class_=["mt-stage", {"mt-covered": bool(over)}], style=size, data_key=seat)[
        h.div(".mt-hud")[top],
        has_map and crypt_map(scene, seat, marks, live=not (over or scene.selection.sheet)),
        over and h.div(".mt-over", data_key=str(scene.news.key))[over],
        has_map and map_note(scene.crypt_title(seat), scene.owner, scene.t),
    ]


def attack_stage(scene: Scene, film: Film, *, has_map: bool) -> Node:
    t, seat, beats = scene.t, film.end.seat, film.beats
    fights = [
        beat._replace(caption="", rule="") if _in_arena(beat, has_map) else None for beat in beats
    ]
    if not has_map:
        # With no map to go back to, the last dice stay in sight.
        for n in range(1, len(fights)):
            fights[n] = fights[n] if _is_worth(fights[n], fights[n - 1]) else fights[n - 1]
    hud = h.div(".mt-hud")[
        film.track([beat.after.dead for beat in beats], lambda n: _toll(n, t), "mt-toll"),
        film.track(
            [_roster(b.after.attack) for b in beats], lambda r: cached(_party, r, t), "mt-roster"
        ),
        film.controls(t),
    ]
    fought = any(beat.before.attack.fight or beat.after.attack.fight for beat in beats)
    size = has_map and map_size(scene.view.players[seat])
    return h.div(class_=["mt-stage mt-night", {"mt-fought": fought}], style=size, data_key=seat)[
        hud,
        has_map and crypt_map(scene, seat, _marks(scene, film), _figures(scene, film), live=False),
        h.div(".mt-arenas", data_key=film.key)[
            film.track(fights, lambda beat: beat and arena.draw(scene, beat), "mt-backdrop")
        ],
        map_note(scene.crypt_title(seat), scene.view.players[seat], t),
    ]


def captions(scene: Scene, film: Film) -> Node:
    def draw(said: tuple[int, str, str]) -> Node:
        _, caption, rule = said
        return [caption, " ", rule and cached(kit.rule_link, rule, scene.t)]

    said = [(n, beat.caption, beat.rule) for n, beat in enumerate(film.beats)]
    return any(beat.caption for beat in film.beats) and film.track(said, draw, "mt-said")


def _in_arena(beat: Beat, has_map: bool) -> bool:
    return not has_map or beat.before.attack.fight is not None


def _is_worth(beat: Beat | None, last: Beat | None) -> bool:
    """Whether it shows more than the beat before did."""
    if beat is None or last is None or beat.after.attack.fight:
        return True
    return bool(arena.strike_dice(beat.events)) or not (
        last.after.attack.fight or arena.strike_dice(last.events)
    )


def _toll(dead: int, t: Translator) -> Node:
    label = t("table.toll", "Intruders killed: {count}", count=dead)
    return h.span(role="img", aria_label=label, title=label)[art.icon("hit"), h.b[str(dead)]]


def _roster(attack: Attack) -> tuple[tuple[Adventurer, ...], int, int]:
    return attack.party, attack.lockpicks, attack.wave


def _party(roster: tuple[tuple[Adventurer, ...], int, int], t: Translator) -> Node:
    party, lockpicks, wave = roster
    picks = t.plural("table.raid.lockpicks", "{n} lockpick", "{n} lockpicks", lockpicks)
    return [
        [pieces.adventurer(member, t) for member in party],
        bool(lockpicks)
        and h.span(".mx-count", role="img", aria_label=picks, title=picks, data_text=lockpicks)[
            art.icon("lockpick")
        ],
        bool(wave) and h.b[t("table.raid.wave-number", "Wave {wave}", wave=wave)],
    ]


def _marks(scene: Scene, film: Film) -> dict[int, Node]:
    t, seat, beats = scene.t, film.end.seat, film.beats
    flipped = {
        event.room: n
        for n, beat in reversed(list(enumerate(beats)))
        for event in beat.events
        if isinstance(event, ev.Flipped) and event.player == seat != scene.view.viewer
    }

    def looks(room: int) -> list[tuple[bool, ...] | None]:
        found: list[tuple[bool, ...] | None] = []
        for n, beat in enumerate(beats):
            now = beat.after.attack
            hiding, fallen = room == now.hiding, now.killed and not now.revived
            look = n < flipped.get(room, 0), room in now.visited, room in now.spent, hiding
            found.append((*look, hiding and fallen, room == now.at) if any(look) else None)
        return found

    return {
        room: film.track(looks(room), lambda look: cached(_mark, look, t), "mt-marks")
        for room in range(len(scene.view.players[seat].rooms))
    }


def _mark(look: tuple[bool, ...], t: Translator) -> Node:
    covered, visited, spent, hiding, fallen, here = look
    seen = (
        t("table.map.here", "The intruders are here.")
        if here
        else t("table.map.visited", "Visited.")
    )
    return [
        covered and h.span(".mt-chamber", aria_hidden="true")[cards.tile("?", t)],
        visited and h.span(class_=["mt-visited", {"mt-here": here}])[kit.unseen(f" {seen} ")],
        spent and h.span(".mt-sprung")[kit.unseen(t("table.map.spent", "sprung"))],
        hiding
        and h.span(class_=["mt-hiding", {"mt-fallen": fallen}])[
            art.icon("necromancer"),
            kit.unseen(" " + t("table.map.hiding", "The necromancer is here.")),
        ],
    ]


def _figures(scene: Scene, film: Film) -> Node:
    """The party, which walks, and what befalls it on the way. The captions say the same."""
    spots, beats = floor_plan(scene.view.players[film.end.seat].rooms), film.beats
    attacks = [beat.after.attack for beat in beats]
    door = f"--x:{-_OUTSIDE};--y:{spots[ENTRANCE].row}"
    way = [door if now.at is None else at(spots[now.at]) for now in attacks]
    alive = [(tuple(m.card for m in now.party if m.alive), now.peasants) for now in attacks]
    sprung = [
        beat.events if beat.events and isinstance(beat.events[0], ev.Trap) else None
        for beat in beats
    ]
    return h.div(aria_hidden="true")[
        h.div(".mt-party", style=way[-1], data_styles=json.dumps(way))[
            film.track(alive, lambda look: cached(_walkers, *look), "mt-walkers")
        ],
        h.div(data_key=film.key)[
            film.track(sprung, lambda events: _trap(scene, events or (), spots), "mt-springs")
        ],
    ]


def _walkers(party: tuple[str, ...], peasants: int) -> Node:
    crowd = [art.icon("peasant")] * min(peasants, _MOST_IN_A_CROWD)
    members: Node = [art.picture(card) for card in party]
    return [members, crowd, bool(peasants) and h.b[str(peasants)]]


def _trap(scene: Scene, events: Sequence[Event], spots: Mapping[int, Spot]) -> Node:
    trap = events[0]
    assert isinstance(trap, ev.Trap)
    own = [event for event in events if isinstance(event, ev.Own) and event.trap == trap.room]
    spot = spots[trap.room]
    shown: list[Node] = [arena.draw_strikes(scene, own), arena.fallen(own)]
    lowest = max(other.row for other in spots.values())
    above = spot.row > 1 or spot.row == lowest == 1
    return h.span(style=at(spot))[
        h.span(".mt-burst")[art.icon("hit"), art.picture(trap.card)],
        any(shown) and h.span(class_=["mt-bubble", {"mt-above": above}])[shown],
    ]
