"""The panels for gear and for magic."""

from htpy import Node

from mixbook.games.mix import crypt, gear, numbers
from mixbook.games.mix.cards import Perk
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import ARMOUR, HIDDEN, TOOLS, Skeleton
from mixbook.games.mix.ui import art, effects, names, pieces
from mixbook.games.mix.ui.cards import all_ours
from mixbook.games.mix.ui.table import crew, piece_cache
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.rooms import talent
from mixbook.games.mix.ui.table.scene import Scene, numbered
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


def gear_panel(scene: Scene) -> Node:
    t = scene.t
    wares = [_ware(scene, move, price) for move, price in _on_sale(scene)]
    swapping = scene.selection.swapping
    parts = [
        bool(wares) and not swapping and h.div(".mt-wares")[wares],
        _swapping(scene),
        not swapping and _training(scene),
    ]
    return any(parts) and scene.panel(Panel.GEAR, t("table.gear", "Tools and weapons"), parts)


def magic_panel(scene: Scene) -> Node:
    t, me = scene.t, scene.owner
    studies = [
        _study(scene, number)
        for number, room in enumerate(me.rooms)
        if room.card != HIDDEN and scene.cards.places[room.card].study_stones
    ]
    spells = [_spell(scene, card) for card in dict.fromkeys(me.spells) if card != HIDDEN]
    own = scene.display.shortcuts and [talent(scene, me), crew.summon_button(scene)]
    return bool(own or any(studies) or any(spells)) and scene.panel(
        Panel.MAGIC,
        t("table.magic", "Magic"),
        own,
        kit.actions(*studies),
        bool(spells) and _spellbook(scene, spells),
    )


def spell_label(scene: Scene, card: str) -> Node:
    t, copies = scene.t, scene.owner.spells.count(card)
    does = effects.card_lines(card, t, cards=scene.cards, house=scene.settings.house)
    name = h.b[names.card_name(card, t), copies > 1 and f" ×{copies}"]
    return [art.picture(card), h.span[name, " ", h.small[" ".join(does)]]]


def _on_sale(scene: Scene) -> list[tuple[Move, int]]:
    house, wares = scene.settings.house, []
    if scene.offers(Verb.BUY_TOOL):
        wares += [(Move(Verb.BUY_TOOL, tool), numbers.TOOL_PRICE) for tool in TOOLS]
    if scene.offers(Verb.BUY_GEAR, useful=crypt.perk(scene.owner, Perk.SMITHY, scene.cards)):
        wares += [(Move(Verb.BUY_GEAR, name), house.weapon_price) for name in scene.cards.weapons]
        wares.append((Move(Verb.BUY_GEAR, ARMOUR), house.armour_price))
    return [(move, price) for move, price in wares if scene.display.sells(move.name)]


def _ware(scene: Scene, move: Move, price: int) -> Node:
    t, item = scene.t, move.name
    does = effects.card_lines(item, t, cards=scene.cards, house=scene.settings.house)
    content = piece_cache.cached(_ware_label, item, " ".join(does), price, t)
    return scene.move_button(content, move, "mt-ware")


def _ware_label(item: str, does: str, price: int, t: Translator) -> Node:
    return [
        art.icon(item),
        h.span[h.b[names.gear_name(item, t)], " ", h.small[does]],
        pieces.counter("resource", price, t),
    ]


def _swapping(scene: Scene) -> Node:
    me, t, is_open = scene.owner, scene.t, scene.selection.swapping
    useful = me.store or any(gear.carried(own) for own in me.skeletons)
    stored = [pieces.gear(item, t) for item in me.store]
    store = bool(stored) and h.span(".caption")[t("table.gear.store", "In store:"), " ", stored]
    if not any(scene.offers(verb, useful=useful) for verb in (Verb.GIVE, Verb.STOW)):
        return store
    swap = scene.button(t("table.gear.swap", "Share out gear"), "table-swap", pressed=is_open)
    return [
        kit.actions(swap, store),
        is_open and [_kit(scene, own) for own in me.skeletons if me.store or gear.carried(own)],
    ]


def _kit(scene: Scene, own: Skeleton) -> Node:
    t = scene.t

    def button(verb: Verb, item: str, text: str) -> Node:
        move = numbered(verb, own.number, name=item)
        return scene.move_button([art.icon(item), kit.unseen(text)], move, f"mt-{verb}")

    stow = [
        button(
            Verb.STOW, item, t("table.gear.stow", "Put down: {item}", item=names.gear_name(item, t))
        )
        for item in gear.carried(own)
    ]
    give = [
        button(Verb.GIVE, item, t("table.gear.give", "Take: {item}", item=names.gear_name(item, t)))
        for item in dict.fromkeys(scene.owner.store)
    ]
    return h.div(".mt-kit", role="group", aria_label=names.skeleton_name(own.number, t))[
        h.span(".mt-figure")[crew.figure(scene, own)], stow, give
    ]


def _training(scene: Scene) -> Node:
    me, t = scene.owner, scene.t
    if not scene.offers(Verb.TRAIN, useful=crypt.perk(me, Perk.TRAINING, scene.cards)):
        return None
    label = t("table.gear.train", "Train a skeleton to the next level")
    price = pieces.counter("resource", scene.settings.house.training_price, t)
    pupils = [
        scene.move_button(crew.figure(scene, own), numbered(Verb.TRAIN, own.number), "mt-figure")
        for own in me.skeletons
    ]
    return [
        h.p(".caption")[label, " ", price],
        h.div(".mt-figures", role="group", aria_label=label)[pupils],
    ]


def _study(scene: Scene, number: int) -> Node:
    room = scene.owner.rooms[number]
    text = scene.t(
        "table.magic.study",
        "Place a study stone: {room}, {stones} of {needed}",
        room=scene.room_name(number),
        stones=room.stones,
        needed=scene.cards.places[room.card].study_stones,
    )
    return scene.move_button([art.icon("stone"), text], numbered(Verb.STUDY, number))


def _spellbook(scene: Scene, spells: Node) -> Node:
    title = h.p(".caption")[scene.t("table.magic.spells", "Your spells"), " ", all_ours(scene.t)]
    return [title, h.div(".mt-wares")[spells]]


def _spell(scene: Scene, card: str) -> Node:
    content = spell_label(scene, card)
    if not scene.offers(Verb.CEREMONY, useful=scene.cards.spells[card].ceremony):
        return h.div(".mt-ware")[content]
    hold = h.small(".mt-hold")[scene.t("table.magic.ceremony", "Hold a ceremony")]
    return scene.move_button([content, hold], Move(Verb.CEREMONY, card), "mt-ware")
