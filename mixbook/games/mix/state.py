"""A position in a game of MIX. Everything here is frozen; cards appear as their ids."""

from enum import StrEnum
from typing import NamedTuple

from mixbook.engine.quick import quick_replace

HIDDEN = "?"  # stands for a card that the viewer may not see
ENTRANCE = 0  # the entrance's room number
NECROMANCER = 0  # the necromancer's number in a fight; skeletons count from 1
ARMOUR = "armour"


class Phase(StrEnum):
    """The decision that the game is waiting for."""

    NECROMANCER = "necromancer"
    ENTRANCE = "entrance"
    PLAN = "plan"
    KEEP_ROOM = "keep-room"
    WORK = "work"
    EVENT = "event"
    TRICKS = "tricks"
    HIDE = "hide"
    STEER = "steer"
    ORDER = "order"
    GUARDS = "guards"
    BODYGUARD = "bodyguard"
    ABILITIES = "abilities"
    FIGHT = "fight"
    REVIVE = "revive"
    OVER = "over"


OPPONENT_PHASES = frozenset({Phase.TRICKS, Phase.STEER, Phase.ABILITIES})
#: Who decides, by the phase and the active player.
_MOVERS: dict[Phase, tuple[int | None, ...]] = {
    phase: (None, None) if phase is Phase.OVER else (1, 0) if phase in OPPONENT_PHASES else (0, 1)
    for phase in Phase
}


class Job(StrEnum):
    BUILD = "build"
    FOREST = "forest"
    VILLAGE = "village"


TOOL_FOR = {Job.BUILD: "pickaxe", Job.FOREST: "shovel", Job.VILLAGE: "club"}
COLOUR_FOR = {Job.BUILD: "blue", Job.FOREST: "green", Job.VILLAGE: "white"}
TOOLS = tuple(TOOL_FOR.values())


class Condition(StrEnum):
    RESTED = "rested"
    KNOCKED_OUT = "knocked-out"
    CRUSHED = "crushed"


@quick_replace
class Skeleton(NamedTuple):
    number: int
    level: int = 1
    job: Job = Job.FOREST
    weapon: str | None = None
    tool: str | None = None
    armour: bool = False
    dented: bool = False  # the armour is used up for this attack
    condition: Condition = Condition.RESTED
    busy: int = 0  # days without work, today included


@quick_replace
class Room(NamedTuple):
    """A card in the crypt. Its number is its place in `Player.rooms`, which is the build order."""

    card: str
    behind: int | None  # the room in front of it; None for the entrance
    built: bool = False
    face_up: bool = False
    progress: int = 0  # building so far; 0 again once it is finished
    stones: int = 0  # study stones


class WorkDie(NamedTuple):
    skeleton: int
    job: Job
    face: int
    rerolls: int = 0

    @property
    def colour(self) -> str:
        return COLOUR_FOR[self.job]

    @property
    def amount(self) -> int:
        return self.face // 2


@quick_replace
class Player(NamedTuple):
    necromancer: str | None = None
    resources: int = 0
    prisoners: int = 0
    skeletons: tuple[Skeleton, ...] = ()
    store: tuple[str, ...] = ()  # gear that nobody carries
    rooms: tuple[Room, ...] = ()
    hand: tuple[str, ...] = ()  # room cards
    spells: tuple[str, ...] = ()
    dealt: tuple[str, ...] = ()  # cards to choose from
    dice: tuple[WorkDie, ...] = ()  # the latest work roll; it stays until the next turn
    haul: int = 0  # resources that lie on the skeletons until the event is over
    done_today: tuple[str, ...] = ()  # the verbs of moves that have a daily limit
    peasants_killed: int = 0
    adventurers_killed: int = 0
    died_on: tuple[int, ...] = ()  # days

    def skeleton(self, number: int) -> Skeleton | None:
        for skeleton in self.skeletons:
            if skeleton.number == number:
                return skeleton
        return None


@quick_replace
class Adventurer(NamedTuple):
    card: str
    level: int
    armour: bool = False
    shots: int = 0
    alive: bool = True
    ability_used: bool = False
    boost: int = 0  # for the next melee round


class Edge(NamedTuple):
    """What spells, abilities and traps have done to one side of a fight."""

    rally: int = 0  # for the next melee round
    weakened: int = 0
    wards: int = 0


@quick_replace
class Fight(NamedTuple):
    defenders: tuple[int, ...]  # those still standing
    showdown: bool
    round: int  # the next one: 0 is shooting, melee counts from 1
    swarm: int = 0  # how many peasants may roll; fewer do if fewer are left
    ours: Edge = Edge()
    theirs: Edge = Edge()
    abilities_over: bool = False  # until the next round has been fought, like the next one
    spell_over: bool = False


class Chore(StrEnum):
    ENTER = "enter"
    RETURN = "return"  # enter again, after being thrown out
    CARDS = "cards"  # the cards of these rooms take effect, in the owner's order
    TRAP = "trap"
    ARRIVE = "arrive"  # mischief, then guards or the showdown


@quick_replace
class Task(NamedTuple):
    """Something that the intruders' last step has yet to set off."""

    chore: Chore
    rooms: tuple[int, ...]
    first_visit: bool = False


@quick_replace
class Attack(NamedTuple):
    """An attack on the crypt of `State.active`."""

    party: tuple[Adventurer, ...] = ()
    trick_roll: tuple[int, ...] = ()
    tricks: tuple[str, ...] = ()  # yet to be given out, the first one next
    lockpicks: int = 0
    wave: int = 0  # 0 against adventurers
    peasants: int = 0  # left in this wave
    hiding: int | None = None  # the necromancer's room; in a view, None while it is secret
    found: bool = False
    killed: bool = False
    revived: bool = False
    at: int | None = None  # the intruders' room; None while they are outside
    visited: frozenset[int] = frozenset()  # by this party or wave
    spent: frozenset[int] = frozenset()  # once-only traps that have gone off
    stalled: frozenset[int] = frozenset()  # rooms that have lost Always Active
    weakened: int = 0  # for the next fight
    coffees_drunk: int = 0
    agenda: tuple[Task, ...] = ()
    fight: Fight | None = None

    @property
    def intruders(self) -> int:
        return self.peasants if self.wave else sum([member.alive for member in self.party])


class State(NamedTuple):
    """Piles are kept sorted and drawn from at random, so no hidden order is stored."""

    day: int  # 0 during setup
    phase: Phase
    active: int  # whose turn it is, or whose crypt is under attack
    first: int  # who holds the day die
    players: tuple[Player, ...]
    market: tuple[str, ...] = ()  # the oldest card first
    room_pile: tuple[str, ...] = ()
    spell_pile: tuple[str, ...] = ()
    event_pile: tuple[str, ...] = ()
    event: str | None = None
    attack: Attack | None = None
    stacked: tuple[str, ...] = ()  # prepared positions only: cards that are drawn before others
    solo: bool = False  # prepared positions only: player 1 does nothing but steer intruders

    @property
    def to_move(self) -> int | None:
        return _MOVERS[self.phase][self.active]
