"""How a notebook shows the values of MIX."""

from collections.abc import Callable, Mapping
from typing import Any

from htpy import Node
from icepool import Die

from mixbook.engine import Play
from mixbook.engine.record import AnyPlay
from mixbook.games.mix.activities.table import GameTable
from mixbook.games.mix.cards import kinds
from mixbook.games.mix.game import Mix
from mixbook.games.mix.odds.estimates import Tally
from mixbook.games.mix.odds.fights import FightOdds
from mixbook.games.mix.state import State
from mixbook.games.mix.ui import cards, charts
from mixbook.i18n import Translator
from mixbook.render import tags as h

_CARDS = (kinds.RoomCard, kinds.NecromancerCard, kinds.Weapon, kinds.AdventurerCard)


def draw_game(play: AnyPlay, viewer: int | None, t: Translator) -> Node:
    return GameTable(play).draw(t, viewer, live=False)


def _position(state: State, t: Translator) -> Node:
    return draw_game(Play(Mix(), position=state), state.active, t)


def _card(card: Any, t: Translator) -> Node:
    return cards.row(cards.face(card.id, t))


def _fight(odds: FightOdds, t: Translator) -> Node:
    won = t("picture.fight", "Chance to win: {share}", share=t.percent(odds.won))
    return [h.p[h.b[won]], _die(odds.kills, t)]


def _die(die: Any, t: Translator) -> Node:
    return charts.chances({value: float(die.probability(value)) for value in die.outcomes()}, t)


def _tally(tally: Tally, t: Translator) -> Node:
    shares = {value: count / tally.samples for value, count in enumerate(tally.counts) if count}
    return charts.chances(shares, t)


PICTURES: Mapping[type, Callable[[Any, Translator], Node]] = {
    **dict.fromkeys((*_CARDS, kinds.SpellCard, kinds.EventCard), _card),
    State: _position,
    FightOdds: _fight,
    Die: _die,
    Tally: _tally,
}
