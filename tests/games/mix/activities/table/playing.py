"""Plays whole games through their buttons, with a bot standing in for the people."""

import re

from mixbook.games.mix.activities import full_game
from mixbook.games.mix.activities.table import pace
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.state import Phase
from mixbook.games.mix.ui.names import card_name
from mixbook.i18n import translator
from tests.activities.driver import Reader


def started(opponent="novice", seed="test", language="en"):
    reader = Reader(full_game.FullGame(), language, seed=seed)
    return reader.click(f"opponent {opponent}", "start")


def presenter_of(reader):
    return reader.activity.presenter


def match_of(reader):
    return reader.activity.match


def state_of(reader):
    return match_of(reader).play.state


def is_over(reader):
    return state_of(reader).phase is Phase.OVER and "game-next" not in reader.offered


def next_clicks(reader, bot="expert", *, hurry=False):
    """The clicks for the next step. With `hurry`, as a player in a hurry would."""
    shortcuts = ("game-finish-fight", "game-skip") if hurry else ()
    for action in ("game-anyway", "here", *shortcuts, "game-next"):
        if action in reader.offered:
            return [action]
    match = match_of(reader)
    clicks = presenter_of(reader).table.clicks_for(str(_choice(match, bot)))
    secret = clicks[0] not in reader.offered
    return ["game-look"] if secret else clicks


def play_until(reader, reached, bot="expert", *, hurry=False):
    while not reached(reader):
        reader.click(*next_clicks(reader, bot, hurry=hurry))
        assert reader.refusal is None
    return reader


def hasten(reader, reached, bot="novice"):
    """Like `play_until` for a game against the computer, but drawing only the end."""
    match, presenter = match_of(reader), presenter_of(reader)
    while not reached(match.play.state):
        if match.bot_to_move:
            presenter.table.tell_since = len(match.play.turns)
            pace.watch_one(match)
            pace.carry_on(match)
        else:
            presenter.move(str(_choice(match, bot)))
    presenter.begin()
    reader.send({"type": "dismiss"})
    while presenter.pausing:
        reader.click("game-next")
    # Any click saves.
    return reader.click("table-log", "table-log")


def at_the_end(state):
    return state.phase is Phase.OVER


def _choice(match, bot):
    sight = match.view_for(match.play.to_move)
    return BOTS[bot](0, sight.game.settings).choose(sight.view, sight.legal)


def secret_names(play, viewer):
    """The names of cards that are in the game now, and that `viewer` has never seen."""
    held = {
        card
        for player in play.state.players
        for card in (*player.hand, *player.spells, *player.dealt, *(r.card for r in player.rooms))
    }
    seen = f"{play.view(viewer)}{play.log(viewer)}"
    # Everybody knows the starter rooms, and the warnings mention them.
    unseen = {card for card in held if f"'{card}'" not in seen} - {*play.game.cards.starter_rooms()}
    return {card_name(card, translator()) for card in unseen}


def leaked(names, html):
    return {name for name in names if re.search(rf"\b{re.escape(name)}\b", html)}
