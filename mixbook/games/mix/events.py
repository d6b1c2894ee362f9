"""All that can happen in a game of MIX. A room or a skeleton is its number, a card its id."""

from dataclasses import field

from mixbook.engine import TypedEvent
from mixbook.games.mix import state
from mixbook.games.mix.cards import Trick, effects
from mixbook.games.mix.combat import Pair, Roll, Shot, Who

Cards = tuple[str, ...]
Numbers = tuple[int, ...]
Rolls = tuple[Roll, ...]
Shots = tuple[Shot, ...]


class Own(TypedEvent):
    """Of one player's turn or crypt. `Draft.tell` fills these in."""

    player: int = field(default=0, kw_only=True)
    #: The card that made it happen and, if that is a trap, its room.
    cause: str | None = field(default=None, init=False)
    trap: int | None = field(default=None, init=False)


# One line for each kind, so that they read as a table.
# fmt: off
# ruff: noqa: E701, E702

# Setup and the calendar
class DayDie(Own): pass
class Dealt(Own): necromancers: Cards; entrances: Cards
class Kit(Own): skeletons: int; resources: int; weapon: str
class NecromancerKept(Own): card: str
class EntranceKept(Own): card: str
class Morning(TypedEvent): day: int; first: int
class Turn(Own): day: int
class Healed(Own): skeletons: Numbers
class ActShuffled(TypedEvent): act: int; count: int
class GameOver(TypedEvent): winner: int | None; peasants: Numbers; adventurers: Numbers

# Planning
class Job(Own): skeleton: int; job: state.Job
class Bought(Own): item: str; price: int
class Found(Own): item: str
class Equipped(Own): item: str; skeleton: int
class Stowed(Own): item: str; skeleton: int | None
class RoomsDrawn(Own): count: int; price: int
class RoomKept(Own): card: str
class RoomBought(Own): card: str; price: int
class MarketAdded(Own): card: str
class MarketDropped(Own): card: str
class RoomPlanned(Own): room: int; behind: int
class OwnRoom(Own): room: int; card: str
class RoomTakenBack(Own): room: int
class Summoned(Own): skeleton: int; helpers: Numbers; prisoners: int
class Trained(Own): skeleton: int; level: int; price: int
class StonePlaced(Own): room: int; card: str; stones: int; needed: int
class StudyFinished(Own): room: int; card: str; count: int
class CardsDrawn(Own): cards: Cards
class Ceremony(Own): card: str; prisoners: int

# Work
class WorkRolled(Own): dice: tuple[state.WorkDie, ...]
class Rerolled(Own): skeleton: int; job: state.Job; tool: str; face: int
class Yield(Own): job: state.Job; amount: int; bonus: int
class Building(Own): room: int; amount: int
class RoomBuilt(Own): room: int; card: str
class BuildingWasted(Own): amount: int
class PrisonersGained(Own): count: int; turned_away: int
class HaulStored(Own): amount: int

# The forest and other windfalls
class NoEvent(Own): pass
class EventDrawn(Own): card: str
class EventChosen(Own): card: str; option: str; price: int; prisoners: int
class EventRolled(Own): face: int; bonus: int; need: int; success: bool
class EventOutcome(Own): card: str; option: str; success: bool
class Gain(Own): gain: effects.Gain; amount: int
class Delayed(Own): skeletons: Numbers
class SkeletonRaised(Own): skeleton: int
class LevelGained(Own): skeleton: int; level: int

# The intruders' way
class Attack(Own): day: int; party: Cards; level: int
class TricksRolled(Own): faces: Numbers; tricks: tuple[Trick, ...]
class TrickGiven(Own): trick: str; adventurer: str | None
class Hidden(Own): room: int
class NoQuarters(Own): pass
class Wave(Own): wave: int; peasants: int; die: int; bonus: int; swarm: int
class WaveBeaten(Own): wave: int
class Overrun(Own): wave: int
class Entered(Own): room: int; card: str; again: bool
class Flipped(Own): room: int; card: str
class FoundNecromancer(Own): room: int
class QuartersEmpty(Own): room: int
class OrderChosen(Own): room: int
class PrisonersFreed(Own): room: int; count: int
class StonesScattered(Own): room: int; count: int

# Traps, spells and abilities
class Trap(Own): room: int; card: str
class TrapSpent(Own): room: int; card: str
class Lockpick(Own): before: int; after: int
class Repelled(Own): room: int; to: int
class Rearmed(Own): room: int; card: str
class LoopBroken(Own): room: int; card: str
class Ability(Own): adventurer: str
class Spell(Own): card: str; prisoners: int; factor: int
class StrikeDice(Own): target: str; faces: Numbers; hit_on: int; hits: int
class Strike(Own): strike: effects.Strike; amount: int; target: str
class Mended(Own): skeleton: int

# Fights
class Guards(Own): room: int; skeletons: Numbers
class Bodyguard(Own): room: int; skeleton: int | None
class Coffee(Own): skeleton: int
class Volley(Own): volley: int; ours: Shots; theirs: Shots
class Melee(Own): round: int; ours: Rolls; theirs: Rolls; fled: Rolls; pairs: tuple[Pair, ...]
class Fled(Own): count: int
class SwarmGrew(Own): swarm: int
class WardHeld(Own): target: str
class ArmourHeld(Own): who: Who
class SkeletonHit(Own): skeleton: int; condition: state.Condition
class AdventurerKilled(Own): adventurer: str
class PeasantsKilled(Own): count: int; left: int; total: int; room: int
class LastStand(Own): pass
class NecromancerKilled(Own): day: int
class FightOver(Own): room: int; won: bool

# Afterwards
class IntrudersLeft(Own): pass
class Revived(Own): skeletons: Numbers
class AttackOver(Own): day: int; survived: bool; killed: int
class SkeletonsLost(Own): skeletons: Numbers
class Loot(Own): adventurer: str; face: int
