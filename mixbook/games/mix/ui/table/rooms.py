"""The panels for room cards: the crypt with the hand, and the market."""

from collections import Counter

import htpy as h
from htpy import Node

from mixbook.games.mix import numbers
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import HIDDEN, Phase, Player
from mixbook.games.mix.ui import cards, effects, names, pieces
from mixbook.games.mix.ui.table.crew import line_up
from mixbook.games.mix.ui.table.crypt_map import crypt_map
from mixbook.games.mix.ui.table.display import Panel
from mixbook.games.mix.ui.table.scene import Scene, numbered
from mixbook.render import kit

# In the other phases of an attack, the decision itself shows the skeletons that matter.
_WALKING = (Phase.TRICKS, Phase.HIDE, Phase.STEER, Phase.ORDER)


def crypt_title(scene: Scene, seat: int) -> str:
    if seat == scene.you:
        return scene.t("table.crypt.yours", "Your crypt")
    return scene.t("table.crypt.theirs", "Crypt: {name}", name=scene.names[seat])


def talent(scene: Scene, player: Player) -> Node:
    t, card = scene.t, player.necromancer
    if card is None:
        return None
    does = effects.card_lines(card, t, cards=scene.cards, house=scene.settings.house)
    return h.p(".mt-talent")[
        h.b[names.card_name(card, t)], ": ", " ".join(does), " ", cards.ours(t)
    ]


def crypt_panel(scene: Scene) -> Node:
    seat = scene.view.active
    return scene.panel(
        Panel.CRYPT,
        crypt_title(scene, seat),
        h.div(".mt-ground", data_key=scene.selection.card, data_reveal=bool(scene.selection.card))[
            crypt_map(scene, seat)
        ],
        scene.view.phase in _WALKING and line_up(scene, scene.owner.skeletons),
        _take_back(scene),
        _hand(scene),
        talent(scene, scene.owner),
    )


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
        bool(market) and card_strip(t("table.market.open", "Face up in the market"), on_sale),
        not (market or scene.moving) and h.p[t("table.market.empty", "The market is empty.")],
    )


def card_strip(label: str, faces: Node) -> Node:
    """Cards side by side. On a phone they slide, so the keyboard must be able to reach them."""
    return [
        h.p(".caption", aria_hidden="true")[label],
        h.div(".mt-strip", tabindex=0, role="group", aria_label=label)[faces],
    ]


def _take_back(scene: Scene) -> Node:
    last = len(scene.owner.rooms) - 1
    move = numbered(Verb.TAKE_BACK, last)
    name = names.card_name(scene.owner.rooms[last].card, scene.t)
    label = scene.t("table.crypt.take-back", "Take back: {card}", card=name)
    return kit.actions(scene.allows(move) and scene.move_button(label, move, "quiet"))


def _hand(scene: Scene) -> Node:
    hand, t = scene.owner.hand, scene.t
    wanted = scene.view.phase is Phase.PLAN and scene.display.offers(Verb.PLACE)
    if not (hand and wanted) or HIDDEN in hand:
        return None
    label = (
        t("table.hand.pick", "In your hand ({count}): pick a card to place it", count=len(hand))
        if scene.moving
        else t("table.hand", "In your hand")
    )
    # Quarters come first: without them the first attack goes badly.
    held = sorted(Counter(hand).items(), key=lambda pair: not scene.cards.rooms[pair[0]].quarters)
    return card_strip(label, [_hand_card(scene, card, copies) for card, copies in held])


def _hand_card(scene: Scene, card: str, copies: int) -> Node:
    content = [scene.face(card), copies > 1 and h.span(".mt-copies")[f"×{copies}"]]
    if not scene.moving:
        return h.div(".mt-card")[content]
    picked = card == scene.selection.card
    return scene.button(content, f"table-card {card}", "mt-card", pressed=picked)
