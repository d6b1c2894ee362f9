"""How an attack stands after each event. The engine's states only show it between moves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import CardSet
from mixbook.games.mix.fight import SHOOTING
from mixbook.games.mix.party import recruit
from mixbook.games.mix.state import (
    ENTRANCE,
    NECROMANCER,
    Adventurer,
    Attack,
    Condition,
    Fight,
    Skeleton,
    State,
)
from mixbook.games.mix.views import View


class Tableau(NamedTuple):
    """It holds no secret from its viewer."""

    seat: int
    attack: Attack
    skeletons: tuple[Skeleton, ...]
    peasants_killed: int

    @property
    def dead(self) -> int:
        attack = self.attack
        return self.peasants_killed if attack.wave else len(attack.party) - attack.intruders


def tableau_of(position: State | View, viewer: int | None) -> Tableau | None:
    attack, owner = position.attack, position.players[position.active]
    if attack and viewer != position.active and not attack.found:
        attack = attack._replace(hiding=None)
    return attack and Tableau(position.active, attack, owner.skeletons, owner.peasants_killed)


def follow(
    before: State, events: Iterable[Event], viewer: int | None, cards: CardSet
) -> Iterator[tuple[Event, Tableau]]:
    """Those of one move's events that belong to an attack, each with what it leaves behind."""
    now = tableau_of(before, viewer)
    for event in events:
        if isinstance(event, ev.Attack):
            owner = before.players[event.player]
            party = tuple(recruit(name, event.level, cards) for name in event.party)
            now = Tableau(event.player, Attack(party), owner.skeletons, owner.peasants_killed)
        if now and event.visible_to(viewer):
            skeletons = tuple(_skeleton(own, event) for own in now.skeletons)
            killed = event.total if isinstance(event, ev.PeasantsKilled) else now.peasants_killed
            now = Tableau(now.seat, _attack(now.attack, event, cards), skeletons, killed)
            yield event, now
        if isinstance(event, ev.AttackOver):
            now = None


def _attack(now: Attack, event: Event, cards: CardSet) -> Attack:
    match event:
        case ev.Wave():
            return now._replace(
                wave=event.wave, peasants=event.peasants, at=None, visited=frozenset()
            )
        case ev.Entered():
            return now._replace(at=event.room, visited=now.visited | {event.room})
        case ev.Hidden() | ev.FoundNecromancer():
            return now._replace(hiding=event.room)
        case ev.NoQuarters():
            return now._replace(hiding=ENTRANCE)
        case ev.Trap() if not cards.places[event.card].always_active:
            return now._replace(spent=now.spent | {event.room})
        case ev.LoopBroken():
            return now._replace(spent=now.spent | {event.room})
        case ev.Rearmed():
            return now._replace(spent=now.spent - {event.room})
        case ev.Guards() if event.skeletons:
            return now._replace(fight=Fight(event.skeletons, False, SHOOTING))
        case ev.Bodyguard():
            guard = () if event.skeleton is None else (event.skeleton,)
            return now._replace(fight=Fight(guard, True, SHOOTING))
        case ev.LastStand() if now.fight:
            return now._replace(fight=now.fight._replace(defenders=(NECROMANCER,)))
        case ev.FightOver():
            return now._replace(fight=None)
        case ev.PeasantsKilled():
            return now._replace(peasants=event.left)
        case ev.AdventurerKilled() | ev.ArmourHeld():
            return now._replace(party=tuple(_member(member, event) for member in now.party))
        case ev.NecromancerKilled() | ev.Revived():
            return now._replace(killed=True, revived=isinstance(event, ev.Revived))
    return now


def _member(member: Adventurer, event: Event) -> Adventurer:
    match event:
        case ev.AdventurerKilled(adventurer=member.card):
            return member._replace(alive=False)
        case ev.ArmourHeld(who=member.card):
            return member._replace(armour=False)
    return member


def _skeleton(own: Skeleton, event: Event) -> Skeleton:
    match event:
        case ev.SkeletonHit(skeleton=own.number):
            return own._replace(condition=event.condition)
        case ev.Mended(skeleton=own.number) | ev.Coffee(skeleton=own.number):
            return own._replace(condition=Condition.RESTED)
        case ev.ArmourHeld(who=own.number):
            return own._replace(dented=True)
        case ev.Revived() if own.number in event.skeletons:
            return own._replace(condition=Condition.CRUSHED)
    return own
