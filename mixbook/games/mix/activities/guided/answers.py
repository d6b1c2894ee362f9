"""What the guide says to the learner's latest choice: only what the position bears out."""

from collections.abc import Iterator, Sequence

from mixbook.engine import Event
from mixbook.games.mix import crypt, numbers, traps
from mixbook.games.mix import events as ev
from mixbook.games.mix.activities.table.history import MixPlay, state_before
from mixbook.games.mix.activities.table.presenter import PERSON
from mixbook.games.mix.cards import CardSet, Perk
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.state import TOOL_FOR, Attack, Condition, Job, Player
from mixbook.games.mix.ui.table.coach import Remark

_NO_CHOICE = (Verb.COLLECT, Verb.REROLL, Verb.REROLL_ALL, Verb.FIGHT, Verb.PASS)
_DAYS_OF_HALVING = 2


def latest_choice(play: MixPlay) -> int | None:
    """The index of the learner's latest move that could have been another."""
    for index in reversed(range(len(play.turns))):
        turn = play.turns[index]
        chosen = turn.player == PERSON and turn.move.verb not in _NO_CHOICE
        if chosen and play.game.legal_moves(state_before(play, index))[1:]:
            return index
    return None


def answer(play: MixPlay) -> Remark | None:
    assert isinstance(play.game, Mix)
    if (index := latest_choice(play)) is None:
        return None
    turn, cards = play.turns[index], play.game.cards
    before = state_before(play, index)
    if before.day > numbers.FIRST_ATTACK_DAY:
        return None
    since = [event for later in play.turns[index:] for event in later.step.events]
    if before.attack and any(isinstance(event, ev.Attack) for event in since):
        return None  # it would be about the other crypt
    own = [event for event in since if isinstance(event, ev.Own) and event.player == PERSON]
    me = turn.step.state.players[PERSON]
    if before.attack:
        remarks = _in_an_attack(turn.move, before.players[PERSON], turn.step.events, cards)
    elif turn.move.verb is Verb.ROLL:
        remarks = _to_the_dice(own, before.players[PERSON], before.day)
    else:
        remarks = _by_day(turn.move, me, turn.step.events, cards)
    return next(remarks, None)


def _by_day(move: Move, me: Player, events: Sequence[Event], cards: CardSet) -> Iterator[Remark]:
    if move.verb is Verb.PLACE:
        yield from _to_a_room(me, cards)
    if move.verb is Verb.JOB:
        left = crypt.building_left(me, cards)
        topic = "nothing-to-build" if move.name == Job.BUILD and not left else f"job-{move.name}"
        yield Remark(topic, me.skeleton(move.number), n=left)
    for event in events:
        match event:
            case ev.NecromancerKept(card=card):
                yield Remark("kept-necromancer", card)
            case ev.RoomKept(card=card) | ev.RoomBought(card=card):
                yield Remark("new-room", card, n=cards.rooms[card].build)
            case ev.Equipped(item=item, skeleton=number) if move.verb is Verb.BUY_TOOL:
                own = me.skeleton(number)
                yield Remark(
                    "right-tool" if own and TOOL_FOR[own.job] == item else "other-tool", own
                )
            case ev.Summoned(skeleton=number):
                yield Remark("summoned", me.skeleton(number))
            case ev.EventRolled(face=face, bonus=bonus, need=need, success=success):
                yield Remark("risk-paid" if success else "risk-failed", n=face + bonus, need=need)


def _to_a_room(me: Player, cards: CardSet) -> Iterator[Remark]:
    """The room that was placed last."""
    number, places = len(me.rooms) - 1, [cards.places[room.card] for room in me.rooms]
    card, way = places[number], crypt.way_in(me.rooms, number)[:-1]
    planned = me._replace(rooms=tuple(room._replace(built=True) for room in me.rooms))
    if card.quarters:
        met = _defences(planned, number, cards)
        yield Remark("safe-quarters" if met else "bare-quarters", card.id, cards=met)
    if card.neighbour:
        yield Remark("next-door", card.id, cards=(places[way[-1]].id,))
    if card.trap or card.guards:
        if passed := [places[n].id for n in way if places[n].quarters]:
            yield Remark("behind-quarters", card.id, cards=(passed[0],))
        others = [n for n in range(1, number) if places[n].trap or places[n].guards]
        if apart := [places[n].id for n in others if n not in way and not places[n].neighbour]:
            yield Remark("other-branch", card.id, cards=(apart[0],))
        yield Remark("trap" if card.trap else "guard-room", card.id, n=card.guards)
    if card.id in cards.perk_givers[Perk.CELLS]:
        yield Remark("dungeon", card.id)
    if card.id in cards.perk_givers[Perk.SMITHY]:
        yield Remark("workbench", card.id)
    yield Remark("harmless-room", card.id)


def _defences(me: Player, hiding: int, cards: CardSet) -> tuple[str, ...]:
    """The traps and guard rooms that the straight way to a room meets."""
    met: dict[int, str] = {}
    for number in crypt.way_in(me.rooms, hiding):
        guarded = [number] * bool(number != hiding and cards.places[me.rooms[number].card].guards)
        for room in (*traps.set_off_by(me, Attack(), number, cards), *guarded):
            met[room] = me.rooms[room].card
    return tuple(met.values())


def _to_the_dice(events: Sequence[Event], me: Player, day: int) -> Iterator[Remark]:
    # An event card may build too, but those points are not the builders'.
    work = [event for event in events if not getattr(event, "cause", None)]
    if lost := [event.amount for event in work if isinstance(event, ev.BuildingWasted)]:
        yield Remark("wasted", n=lost[0])
    if built := [event.room for event in work if isinstance(event, ev.RoomBuilt)]:
        yield Remark("built", me.rooms[built[-1]].card)
    if day <= _DAYS_OF_HALVING and any(isinstance(event, ev.WorkRolled) for event in work):
        yield Remark("halved")


def _in_an_attack(
    move: Move, me: Player, events: Sequence[Event], cards: CardSet
) -> Iterator[Remark]:
    """`me` is the learner as they were before the move."""
    sent = [own for own in me.skeletons if own.number in move.numbers]
    match move.verb:
        case Verb.HIDE:
            met = _defences(me, move.number, cards)
            topic = "safe-quarters" if met else "bare-quarters"
            yield Remark(topic, me.rooms[move.number].card, cards=met)
        case Verb.GUARDS | Verb.BODYGUARD if sent and sent[0].condition is Condition.KNOCKED_OUT:
            yield Remark("sent-hurt", sent[0])
        case Verb.GUARDS:
            yield Remark(
                "sent-guards" if sent[1:] else "sent-one" if sent else "let-pass",
                sent[0] if sent else None,
                n=len(sent),
            )
        case Verb.BODYGUARD:
            yield Remark("sent-bodyguard", sent[0])
        case Verb.GO:
            for event in events:
                if isinstance(event, ev.Trap):
                    yield Remark("led-into-trap", event.card)
                elif isinstance(event, ev.FoundNecromancer):
                    yield Remark("found-them")
                elif isinstance(event, ev.QuartersEmpty):
                    yield Remark("empty-quarters")
