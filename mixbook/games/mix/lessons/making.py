"""The two shapes of a MIX exercise, and the small checks and dice that they are made from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from mixbook.book.exercises.attempt import PICK, Attempt
from mixbook.book.exercises.line import Kind, Line
from mixbook.book.exercises.problem import Check, Deal, Mistake, Problem
from mixbook.engine import Event, Play
from mixbook.games.mix import combat
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Effects, Strike, Trick
from mixbook.games.mix.game import Mix
from mixbook.games.mix.state import Job, Player, State, WorkDie

GAME = Mix()
CARDS, HOUSE = GAME.cards, GAME.house
OPPONENT = 1
#: Adventurers without weapon or armour, so that a die and a level are all that counts.
PLAIN = ("wizard", "bard", "druid", "cleric", "farm-boy")

_NEVER_TOLD = (ev.NoEvent, ev.ActShuffled)
_LOOT = (ev.Loot, ev.Found, ev.Equipped, ev.Stowed, ev.Gain, ev.LevelGained)
_RECOVERY = (ev.SkeletonsLost, ev.SkeletonRaised, ev.Healed)
#: For `show`, where loot or an event's gains are the point, or what becomes of the skeletons.
TELL_GAINS = {"untold": (*_NEVER_TOLD, *_RECOVERY)}
TELL_RECOVERY = {"untold": (*_NEVER_TOLD, *_LOOT)}

_CHOICES = 4
T = TypeVar("T")


class Lure(NamedTuple):
    """A wrong answer that comes of overlooking `rule`. Without one, every other wrong answer."""

    key: str
    rule: str
    answer: object = None


def task(
    start: State,
    goal: Check,
    solution: Sequence[str],
    *mistakes: Mistake,
    panels: str = "",
    verbs: str = "",
    show: Mapping[str, object] | None = None,
    **more: Any,
) -> Problem:
    """Something to do. The other player, when asked, does the most obvious thing."""
    display = _display(panels, verbs, show)
    return Problem(
        GAME, start, goal, solution, mistakes, opponent=_obvious_move, display=display, **more
    )


def question(
    start: State,
    then: Sequence[str],
    answer: Callable[[Line], object],
    *lures: Lure,
    choices: Iterable[object] = (),
    panels: str = "",
    show: Mapping[str, object] | None = None,
    **more: Any,
) -> Problem:
    """Something to foresee: the engine plays `then`, and `answer` reads off what happened.

    Without `choices`, the answer is a count.
    """
    draft = Problem(
        GAME,
        start,
        goal=lambda line: line.picked == str(answer(line)),
        solution=(),
        mistakes=(),
        choices=("any",),
        then=then,
        display=_display(panels, "", show),
        **more,
    )
    trial = Attempt(draft)
    trial.move(f"{PICK} any")
    right = str(answer(trial))
    offered = [str(choice) for choice in choices or _counts(right, lures)]
    return replace(
        draft,
        choices=offered,
        solution=[f"{PICK} {right}"],
        mistakes=_wrong_picks(lures, [choice for choice in offered if choice != right]),
    )


def untold(*kinds: type[Event]) -> dict[str, object]:
    """For `show`: the report leaves out these events, and what follows an attack."""
    return {"untold": (*_NEVER_TOLD, *_LOOT, *_RECOVERY, *kinds)}


def _display(panels: str, verbs: str, show: Mapping[str, object] | None) -> dict[str, object]:
    """Nothing but what the exercise is about."""
    lean = {"attack_map": False, **untold()}
    return {"panels": panels.split(), "verbs": verbs.split(), **lean, **(show or {})}


def _counts(right: str, lures: Iterable[Lure]) -> list[int]:
    counts = {int(right), *(lure.answer for lure in lures if isinstance(lure.answer, int))}
    while len(counts) < _CHOICES:
        counts.add(next(n for n in range(min(counts), max(counts) + 2) if n not in counts))
    return sorted(counts)


def _wrong_picks(lures: Iterable[Lure], wrong: list[str]) -> list[Mistake]:
    mistakes = []
    for key, rule, answer in lures:
        picks = [pick for pick in wrong if answer is None or pick == str(answer)]
        if picks:
            mistakes.append(Mistake(key, rule, [f"{PICK} {picks[0]}"], when=_picked(picks)))
            wrong = [pick for pick in wrong if pick not in picks]
    return mistakes


def _picked(picks: Sequence[str]) -> Check:
    return lambda line: line.picked in picks


def _obvious_move(play: Play[Any, Any, Any]) -> object:
    return play.game.legal_moves(play.state)[0]


def in_turn(deal: Deal, cases: Sequence[T]) -> T:
    """Each fresh deal brings the next case, so a reader who goes on meets them all."""
    return cases[deal.number % len(cases)]


def calm(state: State) -> State:
    """Without forest events, for exercises that are about something else."""
    return state._replace(event_pile=())


def saw(kind: type[Kind], where: Callable[[Kind], object] = bool) -> Check:
    return lambda line: line.happened(kind, where)


def owner(line: Line) -> Player:
    """The player whose crypt is on the table."""
    player: Player = line.state.players[line.start.active]
    return player


def rolled(line: Line) -> tuple[WorkDie, ...]:
    """The latest work roll of this line."""
    rolls = line.happened(ev.WorkRolled)
    return rolls[-1].dice if rolls else ()


def rolled_without(job: Job) -> Check:
    return lambda line: rolled(line) and all(die.job != job for die in rolled(line))


def nearly_built(card: str, left: int) -> str:
    """A room, in the words of `position`, that lacks this much building."""
    return f"{card} progress={CARDS.rooms[card].build - left}"


def party(size: int, words: str = "used") -> list[str]:
    return [f"{card} {words}" for card in PLAIN[:size]]


def trick_face(trick: Trick) -> int:
    return CARDS.tricks.index(trick) + 1


def trap_dice(card: str, intruders: int) -> int:
    return combat.trap_dice(CARDS.rooms[card].trap, intruders, HOUSE)


def strength(effects: Effects, kind: Strike) -> int:
    return sum(effect.amount for effect in effects if effect.kind is kind)


def hit_faces(dice: int, hits: int) -> list[int]:
    """Faces for that many trap dice or shots, the hits first."""
    good, bad = range(HOUSE.hit_on, HOUSE.hit_die + 1), range(1, HOUSE.hit_on)
    return [(good if n < hits else bad)[n % len(good if n < hits else bad)] for n in range(dice)]


def listed(numbers: Iterable[int]) -> str:
    return " · ".join(map(str, numbers))
