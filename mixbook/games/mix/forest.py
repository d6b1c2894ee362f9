"""The forest event, which happens while the haul still lies on the skeletons."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import events as ev
from mixbook.games.mix import gains
from mixbook.games.mix.cards import RollBonus
from mixbook.games.mix.draft import Draft
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import Phase, Player

RULE = "mix.house.events"


def roll_bonus(player: Player, bonus: RollBonus) -> int:
    if bonus is RollBonus.NONE:
        return 0
    party = gains.in_forest(player)
    return sum(bonus is RollBonus.SKELETONS or own.weapon is not None for own in party)


def draw_event(draft: Draft) -> None:
    if not draft.event_pile:
        draft.tell(ev.NoEvent(RULE))
        return
    (draft.event,), draft.event_pile = draft.draw(draft.event_pile, 1)
    draft.tell(ev.EventDrawn("mix.event.draw", draft.event))
    draft.phase = Phase.EVENT


def choose(draft: Draft, move: Move) -> None:
    card = draft.cards.events[draft.event or ""]
    option = next((option for option in card.options if option.id == move.name), None)
    if option is None:
        raise RuleViolation("mix.event.choices", "mix.no-such-option", option=move.name)
    draft.pay(option.price, RULE)
    draft.give_up_prisoners(option.prisoners, RULE)
    draft.tell(
        ev.EventChosen("mix.event.choices", card.id, option.id, option.price, option.prisoners)
    )
    success = True
    if option.need:
        face, bonus = draft.chance.die(draft.house.event_die), roll_bonus(draft.me, option.bonus)
        success = face + bonus >= option.need
        draft.tell(ev.EventRolled(RULE, face, bonus, option.need, success))
    draft.tell(ev.EventOutcome("mix.event.discard", card.id, option.id, success))
    gains.receive(draft, option.gains if success else option.otherwise, RULE, card.id)
    draft.event = None
    draft.reveals = True


def store_haul(draft: Draft) -> None:
    me = draft.me
    if me.haul:
        draft.me = me._replace(resources=me.resources + me.haul, haul=0)
        draft.tell(ev.HaulStored("mix.work.keep-on-skeleton", me.haul))
