"""Picks out of a game's history what a viewer should be told now."""

from collections.abc import Sequence
from typing import TypeAlias

from mixbook.engine import Event, Play
from mixbook.games.mix import events as ev
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import Phase, State
from mixbook.games.mix.ui.table.scene import News
from mixbook.games.mix.ui.table.tableau import Tableau, follow, tableau_of
from mixbook.games.mix.views import View

MixPlay: TypeAlias = Play[State, Move, View]

_PLANNING = (Phase.PLAN, Phase.KEEP_ROOM)
_AFTER_AN_ATTACK = (ev.Attack, ev.ActShuffled, ev.Morning, ev.GameOver)


def state_before(play: MixPlay, turn: int) -> State:
    return (play.turns[turn - 1].step if turn else play.opening).state


def decision_start(play: MixPlay) -> int:
    """How many moves had been made when the decision at hand began. A morning is one decision."""
    count = len(play.turns)
    while count and _is_planning(play, count - 1):
        count -= 1
    return count


def last_move_by(play: MixPlay, seats: tuple[int, ...]) -> int:
    """The latest move before the decision at hand that one of them made and that did something."""
    for index in reversed(range(decision_start(play))):
        turn = play.turns[index]
        if turn.player in seats and turn.step.events:
            return index
    return 0


def news(play: MixPlay, viewer: int | None, since: int, *, everything: bool) -> News:
    start = decision_start(play)
    recent = [*_dice_collected(play, since)] if since < start else []
    recent += [event for turn in play.turns[since:start] for event in turn.step.events]
    planned = play.turns[-1].step.events if start < len(play.turns) else ()
    return News(
        key=start,
        recent=[event for event in recent if event.visible_to(viewer)],
        planned=[event for event in planned if event.visible_to(viewer)],
        everything=play.log(viewer) if everything else (),
        tableaux=_tableaux(play, range(since, start), viewer),
    )


def attack_turns(play: MixPlay, day: int, seat: int) -> range:
    """The moves in which this attack took place; none unless it is over."""
    first = 0
    for index, turn in enumerate(play.turns):
        for event in turn.step.events:
            if isinstance(event, ev.Attack):
                first = index
            elif isinstance(event, ev.AttackOver) and (event.day, event.player) == (day, seat):
                return range(first, index + 1)
    return range(0)


def replay(play: MixPlay, day: int, seat: int, viewer: int | None) -> News:
    """One whole attack as news."""
    turns = attack_turns(play, day, seat)
    tableaux = {key: now for key, now in _tableaux(play, turns, viewer).items() if now.seat == seat}
    events = [event for turn in turns for event in play.turns[turn].step.events]
    told = [event for event in events if id(event) in tableaux]
    return News(key=f"replay {day} {seat}", recent=told, tableaux=tableaux)


def episodes(events: Sequence[Event]) -> list[list[Event]]:
    """The events, cut apart where the game goes on after an attack."""
    parts: list[list[Event]] = [[]]
    attack_is_over = False
    for event in events:
        if attack_is_over and isinstance(event, _AFTER_AN_ATTACK):
            parts.append([])
            attack_is_over = False
        parts[-1].append(event)
        attack_is_over |= isinstance(event, ev.AttackOver)
    return parts


def since_last_attack(play: MixPlay, turn: int) -> int:
    """`turn`, or if an attack has ended since, the first move after that."""
    later = range(turn, len(play.turns))
    return max((index + 1 for index in later if state_before(play, index).attack), default=turn)


def _tableaux(play: MixPlay, turns: range, viewer: int | None) -> dict[int, Tableau]:
    assert isinstance(play.game, Mix)
    found: dict[int, Tableau] = {}
    for index in turns:
        step = play.turns[index].step
        told = [*follow(state_before(play, index), step.events, viewer, play.game.cards)]
        found |= {id(event): now for event, now in told}
        # The position has the last word: it also knows what tricks and spells have changed.
        if told and (end := tableau_of(step.state, viewer)):
            found[id(told[-1][0])] = end
    return found


def _is_planning(play: MixPlay, turn: int) -> bool:
    return state_before(play, turn).phase in _PLANNING and play.turns[turn].move.verb != Verb.ROLL


def _dice_collected(play: MixPlay, turn: int) -> list[Event]:
    """The roll belongs with what it yields, although it was an earlier move."""
    before = state_before(play, turn)
    if before.phase is not Phase.WORK:
        return []
    dice = before.players[before.active].dice
    return [ev.WorkRolled("mix.work.roll", dice, player=before.active)]
