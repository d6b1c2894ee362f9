"""The intruders' way through the crypt, and what each room does when they enter it."""

from mixbook.engine import RuleViolation
from mixbook.games.mix import crypt, guards, traps
from mixbook.games.mix import events as ev
from mixbook.games.mix.cards import Perk, RoomCard
from mixbook.games.mix.draft import Draft, without
from mixbook.games.mix.moves import Move
from mixbook.games.mix.state import Attack, Chore, Phase, Player, Task

RULE = "mix.house.movement"
MISCHIEF = "mix.house.mischief"


def ways_on(player: Player, attack: Attack) -> list[int]:
    """The rooms that the intruders may make for next."""
    if attack.found:
        way = crypt.way_in(player.rooms, attack.hiding)
        return [number for number in way if number not in attack.visited][:1]
    return [
        number
        for number, room in enumerate(player.rooms)
        if room.built
        and number not in attack.visited
        and (room.behind is None or room.behind in attack.visited)
    ]


def steer(draft: Draft) -> None:
    """Walk on without asking if there is nothing to choose and nothing to watch."""
    me, attack = draft.me, draft.attack
    ways = ways_on(me, attack)
    if len(ways) == 1 and me.rooms[ways[0]].face_up:
        route = crypt.route(me.rooms, attack.at, ways[0])
        if not any(traps.set_off_by(me, attack, number, draft.cards) for number in route):
            _set_out(draft, ways[0])
            return
    draft.phase = Phase.STEER


def go(draft: Draft, move: Move) -> None:
    room, attack = draft.finished_room(move.number, "mix.attack.path"), draft.attack
    if move.number in attack.visited:
        raise RuleViolation(RULE, "mix.already-visited", room=move.number)
    if room.behind is not None and room.behind not in attack.visited:
        raise RuleViolation("mix.attack.path", "mix.out-of-reach", room=move.number)
    if move.number not in ways_on(draft.me, attack):
        raise RuleViolation(RULE, "mix.not-the-way", room=move.number)
    _set_out(draft, move.number)


def first(draft: Draft, move: Move) -> None:
    rule = "mix.trap.neighbour-order"
    if move.number not in draft.attack.agenda[0].rooms:
        raise RuleViolation(rule, "mix.not-triggered", room=move.number)
    draft.tell(ev.OrderChosen(rule, move.number))
    _take_effect(draft, _pop(draft), move.number)


def do_task(draft: Draft) -> None:
    task = _pop(draft)
    if task.chore is Chore.CARDS:
        _offer_cards(draft, task)
    elif task.chore is Chore.TRAP:
        traps.spring(draft, task.rooms[0])
    elif task.chore is Chore.ARRIVE:
        _arrive(draft, task.rooms[0])
    else:
        _enter(draft, task.rooms[0])


def _offer_cards(draft: Draft, task: Task) -> None:
    """A neighbour may have gone off while it waited, if the intruders were thrown back past it."""
    attack = draft.attack
    rooms = tuple(n for n in task.rooms if n == attack.at or n not in attack.spent)
    task = task._replace(rooms=rooms)
    if len(rooms) > 1:
        draft.do_next(task)
        draft.phase = Phase.ORDER
    elif rooms:
        _take_effect(draft, task, rooms[0])


def _pop(draft: Draft) -> Task:
    agenda = draft.attack.agenda
    draft.attack = draft.attack._replace(agenda=agenda[1:])
    return agenda[0]


def _set_out(draft: Draft, goal: int) -> None:
    route = crypt.route(draft.me.rooms, draft.attack.at, goal)
    draft.do_next(*[Task(Chore.ENTER, (number,)) for number in route])


def _enter(draft: Draft, number: int) -> None:
    attack = draft.attack
    card = draft.cards.places[draft.me.rooms[number].card]
    first_visit, found = number not in attack.visited, number == attack.hiding
    draft.attack = attack._replace(
        at=number, visited=attack.visited | {number}, found=attack.found or found
    )
    draft.tell(ev.Entered("mix.attack.path", number, card.id, again=not first_visit))
    _flip(draft, number, "mix.house.face-down")
    if first_visit and found:
        draft.tell(ev.FoundNecromancer("mix.attack.goal", number))
    elif first_visit and card.quarters:
        draft.tell(ev.QuartersEmpty("mix.attack.secret-position", number))
    draft.reveals |= not attack.found and (found or card.quarters)
    if number in attack.spent and not card.neighbour:
        draft.tell(ev.TrapSpent("mix.trap.once", number, card.id))

    acting = traps.set_off_by(draft.me, attack, number, draft.cards)
    for other in acting:
        _flip(draft, other, "mix.trap.neighbour")
    eventful = found or card.guards or any(_mischief(draft, number, card))
    if first_visit and eventful and number not in acting:
        acting.insert(0, number)
    if acting:
        draft.do_next(Task(Chore.CARDS, tuple(acting), first_visit))


def _flip(draft: Draft, number: int, rule: str) -> None:
    room = draft.me.rooms[number]
    if not room.face_up:
        draft.put_room(number, room._replace(face_up=True))
        draft.tell(ev.Flipped(rule, number, room.card))
        draft.reveals = True


def _take_effect(draft: Draft, task: Task, number: int) -> None:
    """One of the cards in `task` has its turn; the others wait."""
    card = draft.cards.places[draft.me.rooms[number].card]
    here = number == draft.attack.at
    tasks = []
    if card.trap and card.neighbour != here:
        tasks.append(Task(Chore.TRAP, (number,)))
    if here and task.first_visit:
        tasks.append(Task(Chore.ARRIVE, (number,)))
    if waiting := without(task.rooms, number):
        tasks.append(task._replace(rooms=waiting))
    draft.do_next(*tasks)


def _arrive(draft: Draft, number: int) -> None:
    card = draft.cards.places[draft.me.rooms[number].card]
    freed, stones = _mischief(draft, number, card)
    if freed:
        draft.me = draft.me._replace(prisoners=draft.me.prisoners - freed)
        draft.tell(ev.PrisonersFreed(MISCHIEF, number, freed))
    if stones:
        draft.put_room(number, draft.me.rooms[number]._replace(stones=0))
        draft.tell(ev.StonesScattered(MISCHIEF, number, stones))
    if number == draft.attack.hiding:
        guards.ask_for_bodyguard(draft)
    elif card.guards:
        guards.ask_for_guards(draft)


def _mischief(draft: Draft, number: int, card: RoomCard) -> tuple[int, int]:
    """How many prisoners adventurers would free here, and how many study stones scatter."""
    if draft.attack.wave:
        return 0, 0
    has_cells = card.id in draft.cards.perk_givers[Perk.CELLS]
    freed = min(draft.me.prisoners, draft.house.prisoners_freed) if has_cells else 0
    return freed, draft.me.rooms[number].stones
