"""What the guide asks. It never names a move: the learner chooses. The words are in texts/guide."""

from collections.abc import Iterator, Sequence

from mixbook.games.mix import crypt, guards, numbers
from mixbook.games.mix.cards import CardSet
from mixbook.games.mix.moves import Move, Verb, of_verb
from mixbook.games.mix.state import Condition, Job, Phase
from mixbook.games.mix.ui.table.coach import Remark
from mixbook.games.mix.views import View

SHOP_OPENS = 2
MARKET_OPENS = 3
QUARTERS_DUE = 7
#: The dice wait for an answer to these.
BINDING = ("first-room", "who-builds", "need-quarters")

_IN_PHASE = {
    Phase.NECROMANCER: "welcome",
    Phase.ENTRANCE: "entrance",
    Phase.KEEP_ROOM: "keep-room",
    Phase.EVENT: "event",
    Phase.TRICKS: "tricks",
    Phase.HIDE: "hide",
    Phase.STEER: "steer",
    Phase.ORDER: "order",
    Phase.BODYGUARD: "bodyguard",
    Phase.ABILITIES: "abilities",
    Phase.REVIVE: "revive",
}


def question(view: View, legal: Sequence[Move], cards: CardSet) -> Remark | None:
    """For the learner's own decision."""
    me = view.players[view.active]
    if view.day > numbers.FIRST_ATTACK_DAY:
        return Remark("graduation")
    if view.phase is Phase.PLAN:
        return next(_of_the_morning(view, legal, cards))
    if view.phase is Phase.GUARDS:
        ready = [own for own in me.skeletons if own.number in guards.available(me)]
        return Remark("guards" if ready[0].condition is Condition.RESTED else "only-hurt-guards")
    if view.phase is Phase.FIGHT:
        return Remark("spell") if of_verb(legal, Verb.CAST) else None
    return Remark(_IN_PHASE[view.phase]) if view.phase in _IN_PHASE and legal[1:] else None


def _of_the_morning(view: View, legal: Sequence[Move], cards: CardSet) -> Iterator[Remark]:
    me, day = view.players[view.active], view.day
    placeable = [cards.rooms[move.name] for move in of_verb(legal, Verb.PLACE)]
    bed = next((card.id for card in placeable if card.quarters), None)
    has_bed = any(cards.places[room.card].quarters for room in me.rooms)
    housed = bool(crypt.quarters(me, cards))
    waiting = next((room.card for room in me.rooms if not room.built), None)
    workers = [own for own in me.skeletons if not own.busy]
    jobs = {own.job for own in workers}
    if placeable and len(me.rooms) == 1:
        yield Remark("first-room")
    if bed and not has_bed and day >= QUARTERS_DUE:
        yield Remark("need-quarters", bed)
    if waiting and workers and Job.BUILD not in jobs and not housed:
        yield Remark("who-builds", waiting)
    if day == numbers.FIRST_ATTACK_DAY:
        yield Remark("eve" if housed else "eve-homeless")
    if of_verb(legal, Verb.SUMMON):
        yield Remark("summon")
    has_tool = any(own.tool for own in me.skeletons)
    if day == SHOP_OPENS and of_verb(legal, Verb.BUY_TOOL) and not has_tool:
        yield Remark("tool", "pickaxe")
    if day == MARKET_OPENS and of_verb(legal, Verb.DRAW_ROOMS) and not _has_bought(view, cards):
        yield Remark("market")
    if placeable and not waiting and Job.BUILD in jobs:
        yield Remark("next-room" if not has_bed else "spare-builders")
    yield Remark("roll", n=numbers.FIRST_ATTACK_DAY - day)


def _has_bought(view: View, cards: CardSet) -> bool:
    me = view.players[view.active]
    return len(me.hand) + len(me.rooms) - 1 > len(cards.starter_rooms())
