"""The forest event, which happens while the haul still lies on the skeletons."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import gains
from mixbook.games.mix.cards import RollBonus
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import Phase, Player
from mixbook.games.mix.table import Table

RULE = "mix.house.events"


def roll_bonus(player: Player, bonus: RollBonus) -> int:
    if bonus is RollBonus.NONE:
        return 0
    party = gains.in_forest(player)
    return sum(bonus is RollBonus.SKELETONS or own.weapon is not None for own in party)


def draw_event(table: Table) -> None:
    if not table.event_pile:
        table.tell("no-event", RULE)
        return
    (table.event,), table.event_pile = table.draw(table.event_pile, 1)
    table.tell("event-drawn", "mix.event.draw", card=table.event)
    table.phase = Phase.EVENT


def choose(table: Table, move: Move) -> None:
    card = table.cards.events[table.event or ""]
    option = next((option for option in card.options if option.id == move.name), None)
    if option is None:
        raise RuleViolation("mix.event.choices", "mix.no-such-option", option=move.name)
    table.pay(option.price, RULE)
    table.give_up_prisoners(option.prisoners, RULE)
    table.tell(
        "event-chosen",
        "mix.event.choices",
        card=card.id,
        option=option.id,
        price=option.price,
        prisoners=option.prisoners,
    )
    success = True
    if option.need:
        face, bonus = table.chance.die(table.house.event_die), roll_bonus(table.me, option.bonus)
        success = face + bonus >= option.need
        table.tell("event-rolled", RULE, face=face, bonus=bonus, need=option.need, success=success)
    table.tell(
        "event-outcome", "mix.event.discard", card=card.id, option=option.id, success=success
    )
    gains.receive(table, option.gains if success else option.otherwise, RULE, card.id)
    table.event = None
    table.reveals = True


def store_haul(table: Table) -> None:
    me = table.me
    if me.haul:
        table.me = me._replace(resources=me.resources + me.haul, haul=0)
        table.tell("haul-stored", "mix.work.keep-on-skeleton", amount=me.haul)
