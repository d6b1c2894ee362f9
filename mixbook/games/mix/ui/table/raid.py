"""The decisions of an attack, up to the point where a fight begins, and after it."""

from htpy import Node

from mixbook.games.mix import guards, numbers
from mixbook.games.mix.moves import Move, Verb, parse_move
from mixbook.games.mix.state import ENTRANCE, Condition
from mixbook.games.mix.ui import art, cards, effects, names, pieces
from mixbook.games.mix.ui.table import crew
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.games.mix.ui.table.scene import Decision, Scene, numbered
from mixbook.render import kit
from mixbook.render import tags as h


def tricks(scene: Scene) -> Decision:
    t, attack = scene.t, scene.attack
    trick = attack.tricks[0]
    title = t("table.tricks", "Who gets this trick: {trick}?", trick=names.trick_name(trick, t))
    party = [
        scene.piece(
            cached(crew.adventurer, member, t),
            Move(Verb.TRICK, member.card),
            "mt-figure",
            focus=True,
        )
        for member in attack.party
    ]
    body = [
        h.div(".mt-tricks")[[pieces.trick_die(left, t) for left in attack.tricks]],
        h.div(".mt-figures")[party],
        not scene.display.shortcuts and _party_cards(scene),
    ]
    evenly = t("table.tricks.deal", "Share them out evenly")
    explanation = effects.trick_line(trick, t, house=scene.settings.house)
    return Decision(
        title, explanation, body, scene.move_button(evenly, Move(Verb.DEAL_TRICKS), "primary")
    )


def _party_cards(scene: Scene) -> Node:
    faces = [scene.face(member.card) for member in scene.attack.party]
    return kit.disclosure(scene.t("table.raid.cards", "The adventurers’ cards"), cards.row(*faces))


def hide(scene: Scene) -> Decision:
    t = scene.t
    secret = t("table.hide.help", "Pick a room on the map.")
    return Decision(t("table.hide", "Where do you hide?"), secret)


def steer(scene: Scene) -> Decision:
    t, at = scene.t, scene.attack.at
    if not scene.moving:
        return Decision(
            t("table.steer.outside", "The intruders are at the door")
            if at is None
            else t("table.steer.watch", "The intruders are here: {room}", room=scene.room_name(at))
        )
    ways = [parse_move(text) for text in scene.legal or ()]
    only_way = scene.display.dim and not scene.display.shortcuts and len(ways) == 1
    return Decision(
        t("table.steer", "Where do the intruders go next?"),
        t("table.steer.help", "You lead them. Pick a room on the map, and find the necromancer."),
        buttons=only_way and scene.move_button(scene.room_name(ways[0].number), ways[0], "primary"),
    )


def order(scene: Scene) -> Decision:
    t = scene.t
    title = t("table.order", "Which room takes effect first?")
    meaning = t("table.order.help", "A trap goes off; a room with defenders starts its fight.")
    rooms = [
        scene.piece(
            [art.picture(scene.owner.rooms[number].card), h.span[scene.room_name(number)]],
            numbered(Verb.FIRST, number),
            "mt-ware",
        )
        for number in scene.attack.agenda[0].rooms
    ]
    return Decision(title, meaning, h.div(".mt-wares")[rooms])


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
        [crew.pick_several(scene), _coffee(scene)],
        buttons,
    )


def bodyguard(scene: Scene) -> Decision:
    t = scene.t
    return Decision(
        t("table.bodyguard", "Found! Who is the bodyguard?"),
        t("table.bodyguard.help", "Pick one skeleton. While it stands, the necromancer is safe."),
        [crew.pick_one(scene, Verb.BODYGUARD), _coffee(scene)],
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
