"""The panels for room cards: the hand and the market."""

from collections import Counter

from htpy import Node

from mixbook.games.mix import numbers
from mixbook.games.mix.cards import RoomCard
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import HIDDEN, Player
from mixbook.games.mix.ui import cards, effects, names, pieces
from mixbook.games.mix.ui.table.crypt_map import chamber_style
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.piece_cache import cached
from mixbook.games.mix.ui.table.scene import Scene
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


def talent(scene: Scene, player: Player) -> Node:
    return player.necromancer and cached(_talent, player.necromancer, scene.settings, scene.t)


def _talent(card: str, settings: Settings, t: Translator) -> Node:
    does = effects.card_lines(card, t, cards=settings.cards, house=settings.house)
    return h.p(".mt-talent")[
        h.b[names.card_name(card, t)], ": ", " ".join(does), " ", cards.ours(t)
    ]


def market_panel(scene: Scene) -> Node:
    t, market = scene.t, scene.view.market
    price = pieces.counter("resource", numbers.ROOM_PRICE, t)
    drawn = scene.settings.house.rooms_drawn
    draw = [t("table.market.draw", "Draw {drawn}, keep one", drawn=drawn), price]
    buy = h.span(".mt-price")[t("table.market.buy", "Buy"), price]
    on_sale = [
        scene.piece([scene.face(card), buy], Move(Verb.BUY_ROOM, card), "mt-card")
        for card in dict.fromkeys(market)
    ]
    return scene.panel(
        Panel.MARKET,
        t("table.market", "New room cards"),
        kit.actions(scene.move_button(draw, Move(Verb.DRAW_ROOMS))),
        bool(market) and card_strip(t("table.market.open", "Face up in the marketplace"), on_sale),
        not (market or scene.moving) and h.p[t("table.market.empty", "The marketplace is empty.")],
    )


def card_strip(label: str, faces: Node) -> Node:
    """Cards side by side. On a phone they slide, so the keyboard must be able to reach them."""
    return [
        h.p(".caption", aria_hidden="true")[label],
        h.div(".mt-strip", tabindex=0, role="group", aria_label=label)[faces],
    ]


def hand(scene: Scene) -> Node:
    """A lesson lays the cards out in full. A whole game has room for their pictures alone."""
    held, t = scene.owner.hand, scene.t
    if not (held and scene.display.offers(Verb.PLACE)) or HIDDEN in held:
        return None
    label = (
        t("table.hand.pick", "In your hand ({count}): pick a card to place it", count=len(held))
        if scene.moving
        else t("table.hand", "In your hand")
    )
    # Quarters come first: without them the first attack goes badly.
    counted = sorted(Counter(held).items(), key=lambda one: not scene.cards.rooms[one[0]].quarters)
    strip = card_strip(label, [_hand_card(scene, card, copies) for card, copies in counted])
    return h.div(class_=["mt-hand", {"mt-fanned": scene.display.shortcuts}])[strip]


def _hand_card(scene: Scene, card: str, copies: int) -> Node:
    small = scene.display.shortcuts
    face = cached(_small_face, scene.cards.rooms[card], scene.t) if small else scene.face(card)
    content = [face, copies > 1 and h.span(".mt-copies")[f"×{copies}"]]
    if not scene.moving:
        return h.div(".mt-card")[content]
    picked = card == scene.selection.card
    return scene.button(content, f"table-card {card}", "mt-card", pressed=picked)


def _small_face(card: RoomCard, t: Translator) -> Node:
    cost = h.span(".mt-tag")[pieces.counter("building", card.build, t)]
    return h.span(class_=chamber_style(card))[cards.tile(card.id, t), cost]
