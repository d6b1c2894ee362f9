"""Moments from a game between two computer players, for the edition without a kernel."""

from htpy import Node

from mixbook.engine import Play, SeededChance
from mixbook.engine.record import MAX_MOVES
from mixbook.games.mix import events as ev
from mixbook.games.mix.activities.table.game_table import GameTable
from mixbook.games.mix.activities.table.presenter import COMPUTER, PERSON
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.ui.table.display import Display, Panel
from mixbook.i18n import Translator
from mixbook.render import tags as h

_SEED = 1


def snapshots(t: Translator) -> Node:
    game = Mix()
    play, bot = Play(game, SeededChance(_SEED)), BOTS["expert"](_SEED)
    table = GameTable(play, Display(panels=frozenset({Panel.DAY, Panel.CRYPT})), COMPUTER)
    fight = None
    for _ in range(MAX_MOVES):
        if (seat := play.to_move) is None:
            break
        events = play.move(bot.choose(play.view(seat), game.legal_moves(play.state)))
        ours = play.state.active == PERSON and play.state.attack
        if fight is None and ours and any(isinstance(event, ev.Melee) for event in events):
            fight = table.draw(t, PERSON, live=False)
    return [
        h.p[
            t(
                "game.still",
                "Two moments from a game between computer players: a fight and the final score.",
            )
        ],
        fight,
        h.hr,
        table.draw(t, PERSON, live=False),
    ]
