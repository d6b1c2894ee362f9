"""The starter rooms' cards, for the chapter on the crypt."""

from htpy import Node

from mixbook.games.mix.pack import hosted_game
from mixbook.games.mix.ui import cards
from mixbook.i18n import Translator
from mixbook.render import tags as h
from mixbook.render.links import page_href


def figure(t: Translator) -> Node:
    game = hosted_game()
    return [
        cards.row(
            *(
                cards.face(room, t, cards=game.cards, house=game.house)
                for room in game.cards.starter_rooms()
            )
        ),
        h.p(".remark")[cards.cost_legend(t)],
        h.a(".btn", href=page_href(cards.PAGE, t))[t("mix.starter.all", "See all the cards")],
    ]
