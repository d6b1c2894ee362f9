"""Which moves are made without a tap, so that an attack can be followed or hurried."""

from collections.abc import Callable
from typing import TypeAlias

from mixbook.engine import Event, Match
from mixbook.games.mix import events as ev
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import Phase, State
from mixbook.games.mix.views import View

MixMatch: TypeAlias = Match[State, Move, View]

#: The computer waits here, so that a person can follow an attack room by room and round by round.
_WATCHED = (Phase.STEER, Phase.FIGHT)
_ROUND = {Phase.ABILITIES: Move(Verb.PASS), Phase.FIGHT: Move(Verb.FIGHT)}


def carry_on(match: MixMatch) -> None:
    match.run(lambda: None if match.play.state.phase in _WATCHED else match.bots_choice())


def watch_one(match: MixMatch) -> None:
    match.run(match.bots_choice, until=lambda move, _: move.verb in (Verb.GO, Verb.FIGHT))


def can_skip(match: MixMatch) -> bool:
    return match.play.state.phase is Phase.STEER and (
        match.bot_to_move or _one_way(match) is not None
    )


def skip_ahead(match: MixMatch) -> None:
    """Go on with the attack until a person has something to decide."""
    _hurry(match, lambda: match.bots_choice() or _one_way(match), ev.AttackOver)


def can_finish_fight(match: MixMatch) -> bool:
    """Not if the other person would lose a say by it. Only what both can see may decide that."""
    view = match.view_for(None).view
    if not (view.attack and view.attack.fight):
        return False
    if len(match.people) == 1:
        return True
    if view.to_move != view.active:
        return not view.players[view.active].spells
    return not any(member.alive and not member.ability_used for member in view.attack.party)


def finish_fight(match: MixMatch) -> None:
    """Whoever asks uses no more spells or abilities in it; the computer plays as it would."""
    _hurry(match, lambda: match.bots_choice() or _ROUND.get(match.play.state.phase), ev.FightOver)


def _hurry(match: MixMatch, next_move: Callable[[], Move | None], last: type[Event]) -> None:
    match.run(next_move, until=lambda _, events: any(isinstance(e, last) for e in events))


def _one_way(match: MixMatch) -> Move | None:
    if match.play.state.phase is not Phase.STEER:
        return None
    ways = match.view_for(match.play.to_move).legal
    return ways[0] if len(ways) == 1 else None
