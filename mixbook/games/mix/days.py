"""The order of things: turns, attacks, acts and the end. It runs until somebody must decide."""

from collections.abc import Sequence

from mixbook.engine import Result
from mixbook.games.mix import attack, forest, numbers, planning
from mixbook.games.mix import events as ev
from mixbook.games.mix.draft import Draft, shuffled_in
from mixbook.games.mix.state import Condition, Phase, Player

ORDER = "mix.house.turn-order"
_ACT_RULES = {2: "mix.event.act2", 3: "mix.event.act3"}


def carry_on(draft: Draft) -> None:
    while draft.phase is None:
        if draft.day == 0:
            _next_morning(draft)
        elif draft.running_attack is None:
            _end_turn(draft)
        elif not attack.carry_on(draft):
            _end_attack(draft)


def result(players: Sequence[Player]) -> Result:
    ours, theirs = ((player.peasants_killed, player.adventurers_killed) for player in players)
    return Result((ours[0], theirs[0]), None if ours == theirs else int(theirs > ours))


def _other_is_waiting(draft: Draft) -> bool:
    return draft.active == draft.first and not draft.solo


def _begin_turn(draft: Draft, seat: int) -> None:
    draft.turn_to(seat)
    draft.me = draft.me._replace(dice=(), done_today=())
    draft.tell(ev.Turn("mix.day.structure", draft.day))
    draft.phase = Phase.PLAN


def _end_turn(draft: Draft) -> None:
    forest.store_haul(draft)
    planning.finish_studies(draft)
    # Undo must not reach back into a turn after the next player has shown their plans.
    draft.reveals |= not draft.solo
    if _other_is_waiting(draft):
        _begin_turn(draft, 1 - draft.first)
    elif draft.day in numbers.ATTACK_DAYS:
        draft.turn_to(draft.first)
        attack.begin(draft, None)
    else:
        _next_morning(draft)


def _end_attack(draft: Draft) -> None:
    finished, draft.running_attack = draft.attack, None
    if _other_is_waiting(draft):
        draft.turn_to(1 - draft.first)
        attack.begin(draft, finished)
    elif draft.day == numbers.DAYS:
        _end_game(draft)
    else:
        act = numbers.ATTACK_DAYS.index(draft.day) + 2
        cards = [card for card in draft.cards.event_pile(act) if card not in draft.event_pile]
        draft.event_pile = shuffled_in(draft.event_pile, *cards)
        draft.announce(ev.ActShuffled(_ACT_RULES[act], act, len(cards)))
        _next_morning(draft)


def _end_game(draft: Draft) -> None:
    outcome = result(draft.players)
    tied = len(set(outcome.scores)) == 1
    draft.announce(
        ev.GameOver(
            "mix.house.tie-break" if tied else "mix.end.winner",
            outcome.winner,
            outcome.scores,
            tuple(player.adventurers_killed for player in draft.players),
        )
    )
    draft.phase = Phase.OVER


def _next_morning(draft: Draft) -> None:
    if draft.day and not draft.solo:
        draft.first = 1 - draft.first
    draft.day += 1
    draft.announce(ev.Morning(ORDER, draft.day, draft.first))
    for seat in (1 - draft.first, draft.first):
        draft.turn_to(seat)
        _wake(draft)
    _begin_turn(draft, draft.first)


def _wake(draft: Draft) -> None:
    band = draft.me.skeletons
    hurt = tuple([own.number for own in band if own.condition is not Condition.RESTED])
    for own in band:
        if own.busy or own.dented or own.number in hurt:
            busy = max(0, own.busy - 1)
            draft.put_skeleton(own._replace(busy=busy, dented=False, condition=Condition.RESTED))
    if hurt:
        draft.tell(ev.Healed("mix.house.healing", hurt))
