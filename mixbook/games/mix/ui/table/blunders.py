"""The classic blunders: moves that the rules allow and that a player will regret."""

from enum import Enum

from htpy import Node

from mixbook.games.mix import crypt, numbers
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Condition, Job, Player
from mixbook.games.mix.ui.table.status import days_to_attack
from mixbook.games.mix.views import View
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

_DAYS_OF_NOTICE = 3


class Blunder(Enum):
    """The value is the rule that it overlooks."""

    NO_QUARTERS = "mix.attack.no-quarters"
    BEHIND_QUARTERS = "mix.attack.goal"
    HURT_GUARD = "mix.guard.crushed"


def find(view: View, move: Move, settings: Settings) -> Blunder | None:
    """`move` is legal, and `view` that of the player who makes it."""
    me = view.players[view.active]
    if move.verb == Verb.ROLL and days_to_attack(view.day) <= 1 and _homeless(me, settings):
        return Blunder.NO_QUARTERS
    if move.verb == Verb.PLACE and _defends_nothing(me, move, settings):
        return Blunder.BEHIND_QUARTERS
    # On the last day there is nothing left to save a skeleton for.
    if move.verb == Verb.GUARDS and view.day < numbers.DAYS:
        sent = (own for own in me.skeletons if own.number in move.numbers)
        if any(own.condition is Condition.KNOCKED_OUT for own in sent):
            return Blunder.HURT_GUARD
    return None


def warning(blunder: Blunder, t: Translator) -> str:
    if blunder is Blunder.NO_QUARTERS:
        return t(
            "game.blunder.no-quarters",
            "The attack is close and you have no finished living quarters. Without them you must "
            "face the intruders at the entrance, and the rooms behind it are no help.",
        )
    if blunder is Blunder.BEHIND_QUARTERS:
        return t(
            "game.blunder.behind-quarters",
            "This would lie behind your living quarters, so intruders reach them first. It only "
            "protects you if you build new quarters behind it.",
        )
    return t(
        "game.blunder.hurt-guard",
        "You are sending a knocked-out skeleton. If it is hit again, it is crushed.",
    )


def question(blunder: Blunder, t: Translator) -> Node:
    return kit.notice(
        "warn",
        h.p[warning(blunder, t)],
        kit.rule_link(blunder.value, t),
        kit.actions(
            kit.button(t("game.blunder.anyway", "Do it anyway"), "game-anyway"),
            kit.button(t("game.blunder.back", "Think again"), "game-back", style="primary"),
        ),
    )


def reminder(view: View, settings: Settings, t: Translator) -> Node:
    """Given while there is still time to build."""
    me = view.players[view.active]
    if days_to_attack(view.day) > _DAYS_OF_NOTICE or crypt.quarters(me, settings.cards):
        return None
    text = t(
        "game.reminder.quarters", "Finish living quarters, such as a bedroom, before the attack!"
    )
    return kit.notice("warn", h.p[text])


def _homeless(me: Player, settings: Settings) -> bool:
    """No quarters are finished, and today's builders are unlikely to change that."""
    cards = settings.cards
    if crypt.quarters(me, cards):
        return False
    planned = [n for n, room in enumerate(me.rooms) if cards.places[room.card].quarters]
    builders = sum(own.job is Job.BUILD and not own.busy for own in me.skeletons)
    return not planned or crypt.building_left(me, cards, planned[0]) > builders


def _defends_nothing(me: Player, move: Move, settings: Settings) -> bool:
    places = settings.cards.places
    card = places[move.name]
    if card.quarters or not (card.trap or card.guards):
        return False
    way = crypt.way_in(me.rooms, move.number)
    # A trap that works from next door goes off as the room in front of it is entered.
    passed = way[:-1] if card.neighbour else way
    return any(places[me.rooms[number].card].quarters for number in passed)
