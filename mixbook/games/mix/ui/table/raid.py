"""The decisions of an attack, up to the point where a fight begins, and after it."""

import htpy as h
from htpy import Node

from mixbook.games.mix import combat, crypt, guards, numbers
from mixbook.games.mix.moves import Move, Verb, parse_move
from mixbook.games.mix.state import ENTRANCE, Adventurer, Condition
from mixbook.games.mix.ui import art, cards, effects, names, pieces
from mixbook.games.mix.ui.table import crew
from mixbook.games.mix.ui.table.scene import Decision, Scene, numbered
from mixbook.render import kit

_TRAIL_ROOMS = 3


def intruders(scene: Scene) -> Node:
    """Who is attacking, and with what."""
    attack, t = scene.attack, scene.t
    if not attack.wave:
        party = [captioned(scene, member) for member in attack.party]
        picks = t.plural("table.raid.lockpicks", "{n} lockpick", "{n} lockpicks", attack.lockpicks)
        return [
            h.div(".mt-figures")[[h.div(".mt-figure")[member] for member in party]],
            h.p(".mt-facts")[
                bool(attack.lockpicks) and h.span[art.icon("lockpick"), picks], cards.all_ours(t)
            ],
        ]
    wave = combat.wave(attack.wave)
    swarm = attack.fight.swarm if attack.fight else wave.swarm
    facts = t(
        "table.raid.wave",
        "Wave {wave}: {left} of {size} left. Up to {swarm} attack at once, "
        "with d{sides}{bonus} each.",
        wave=attack.wave,
        left=attack.peasants,
        size=wave.peasants,
        swarm=swarm,
        sides=wave.die,
        bonus=f"+{wave.bonus}" if wave.bonus else "",
    )
    rolling = min(swarm, attack.peasants) if attack.fight else 0
    return [pieces.peasants(attack.peasants, t, rolling=rolling), h.p(".mt-facts")[facts]]


def captioned(scene: Scene, member: Adventurer) -> Node:
    name = h.small(aria_hidden="true")[names.card_name(member.card, scene.t)]
    return [pieces.adventurer(member, scene.t), name]


def tricks(scene: Scene) -> Decision:
    t, attack = scene.t, scene.attack
    trick = attack.tricks[0]
    title = t("table.tricks", "Who gets this trick: {trick}?", trick=names.trick_name(trick, t))
    party = [
        scene.piece(
            captioned(scene, member), Move(Verb.TRICK, member.card), "mt-figure", focus=True
        )
        for member in attack.party
    ]
    body = [
        h.div(".mt-tricks")[[pieces.trick_die(left, t) for left in attack.tricks]],
        h.div(".mt-figures")[party],
        party_cards(scene),
    ]
    evenly = t("table.tricks.deal", "Share them out evenly")
    explanation = effects.trick_line(trick, t, house=scene.settings.house)
    return Decision(
        title, explanation, body, scene.move_button(evenly, Move(Verb.DEAL_TRICKS), "primary")
    )


def party_cards(scene: Scene) -> Node:
    faces = [scene.face(member.card) for member in scene.attack.party]
    return kit.disclosure(scene.t("table.raid.cards", "The adventurers’ cards"), cards.row(*faces))


def hide(scene: Scene) -> Decision:
    t = scene.t
    return Decision(
        t("table.hide", "Where do you hide?"),
        t("table.hide.help", "Pick a room, here or on the map. Your opponent will not know which."),
        _camp(scene),
        _room_buttons(scene, Verb.HIDE),
    )


def steer(scene: Scene) -> Decision:
    t = scene.t
    if not scene.moving:
        at = scene.attack.at
        title = (
            t("table.steer.outside", "The intruders are at the door")
            if at is None
            else t("table.steer.watch", "The intruders are here: {room}", room=scene.room_name(at))
        )
        return Decision(title, "", [_trail(scene), _camp(scene)])
    return Decision(
        t("table.steer", "Where do the intruders go next?"),
        t(
            "table.steer.help",
            "You lead them. Pick a room, here or on the map, and find the necromancer.",
        ),
        [_trail(scene), _camp(scene)],
        _room_buttons(scene, Verb.GO),
    )


def order(scene: Scene) -> Decision:
    t = scene.t
    rooms = scene.attack.agenda[0].rooms
    faces = cards.row(*[scene.face(scene.owner.rooms[number].card) for number in rooms])
    title = t("table.order", "Which room takes effect first?")
    meaning = t("table.order.help", "A trap goes off; a room with defenders starts its fight.")
    return Decision(title, meaning, [faces, _camp(scene)], _room_buttons(scene, Verb.FIRST))


def post_guards(scene: Scene) -> Decision:
    t, room = scene.t, scene.attack.at or ENTRANCE
    limit = scene.settings.most_guards(scene.owner.rooms[room].card)
    picked = sorted(scene.selection.skeletons) or _ready_choice(scene, limit)
    buttons = [
        scene.move_button(t("table.guards.nobody", "Let them pass"), Move(Verb.GUARDS)),
        _send(scene, Verb.GUARDS, picked),
    ]
    return Decision(
        t("table.guards", "Who stands guard?"),
        t(
            "table.guards.help",
            "{room}: pick up to {limit}.",
            room=scene.room_name(room),
            limit=limit,
        ),
        [crew.pick_several(scene), _coffee(scene), _camp(scene)],
        buttons,
    )


def bodyguard(scene: Scene) -> Decision:
    t = scene.t
    return Decision(
        t("table.bodyguard", "Found! Who is the bodyguard?"),
        t("table.bodyguard.help", "Pick one skeleton. While it stands, the necromancer is safe."),
        [crew.pick_one(scene, Verb.BODYGUARD), _coffee(scene), _camp(scene)],
        _send(scene, Verb.BODYGUARD, _ready_choice(scene, 1)),
    )


def revive(scene: Scene) -> Decision:
    t, picked = scene.t, scene.selection.skeletons
    drain = t("table.revive.go", "Drain them and rise")
    return Decision(
        t("table.revive", "Dead, but not for long"),
        t(
            "table.revive.help",
            "Pick {needed} skeletons to drain. They are crushed.",
            needed=numbers.REVIVAL_SKELETONS,
        ),
        crew.pick_several(scene),
        scene.move_button(drain, numbered(Verb.DRAIN, *picked), "primary"),
    )


def _camp(scene: Scene) -> Node:
    return side(scene.t("table.side.intruders", "Intruders"), intruders(scene), foe=True)


def _trail(scene: Scene) -> Node:
    """The last few rooms, for a phone, on which that part of the map is out of sight."""
    if not scene.display.shortcuts:
        return None
    rooms = scene.owner.rooms
    way = crypt.way_in(rooms, scene.attack.at)[-_TRAIL_ROOMS:]
    return h.div(".mt-trail", aria_hidden="true")[[cards.tile(rooms[n].card, scene.t) for n in way]]


def side(title: str, *content: Node, foe: bool = False) -> Node:
    return h.div(class_=["mt-side", {"mt-foe": foe}])[h.p(".caption")[title], content]


def _send(scene: Scene, verb: Verb, picked: list[int]) -> Node:
    t = scene.t
    label = t.plural(
        "table.guards.send",
        "Send skeleton {numbers}",
        "Send skeletons {numbers}",
        len(picked),
        numbers=t.join(picked),
    )
    return bool(picked) and scene.move_button(label, numbered(verb, *picked), "primary")


def _ready_choice(scene: Scene, limit: int) -> list[int]:
    """The most experienced of those who may stand guard."""
    if not scene.display.shortcuts:
        return []
    allowed = guards.available(scene.owner)
    ready = [own for own in scene.owner.skeletons if own.number in allowed]
    ready.sort(key=lambda own: (own.level, own.weapon is not None, own.armour), reverse=True)
    return sorted(own.number for own in ready[:limit])


def _room_buttons(scene: Scene, verb: Verb) -> Node:
    """The same choices as on the map, which may be out of sight on a phone."""
    if not scene.display.dim:
        return None
    moves = sorted(move for move in map(parse_move, scene.legal or ()) if move.verb == verb)
    style = "primary" if len(moves) == 1 else ""
    fronts = {move.number: scene.owner.rooms[move.number].behind for move in moves}

    def label(number: int) -> Node:
        name, front = scene.room_name(number), fronts[number]
        if front is None or len(set(fronts.values())) == 1:
            return name
        return h.span[name, " ", h.small[scene.behind(front)]]

    return [scene.move_button(label(move.number), move, style, focus=True) for move in moves]


def _coffee(scene: Scene) -> Node:
    me, t = scene.owner, scene.t
    if not scene.offers(Verb.COFFEE, useful=guards.coffee_drinkers(me, scene.attack, scene.cards)):
        return None
    hurt = [own.number for own in me.skeletons if own.condition is Condition.KNOCKED_OUT]
    cups = [
        scene.move_button(
            [art.icon("skeleton"), str(number)],
            numbered(Verb.COFFEE, number),
            label=t("table.coffee", "Coffee for skeleton {number}", number=number),
        )
        for number in hurt
    ]
    offer = t("table.coffee.first", "A coffee first? It makes one of these rested:")
    return bool(cups) and h.div(".mt-coffee")[h.p(".caption")[offer], kit.actions(cups)]
