"""What the guide has to say about a position. The words are in `book/texts/guide`."""

from collections.abc import Iterator, Sequence

from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix import guards, numbers
from mixbook.games.mix.activities.guided import morning
from mixbook.games.mix.activities.guided.morning import Suggestion
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.fight import SHOOTING
from mixbook.games.mix.moves import Move, Verb
from mixbook.games.mix.settings import Settings
from mixbook.games.mix.state import Condition, Phase
from mixbook.games.mix.views import View

LAST = "graduation"

# A learner who goes their own way still hears of these, by this day.
_AT_THE_LATEST = {"trap": 2, "job-build": 2, "market": 3, "tool": 5, "quarters": 7, "dungeon": 9}
_BEFORE_LEAVING = (
    *("traps-go-off", "guards", "melee", "hits", "bodyguard", "revive"),
    *("job-village", "study", "spell"),
)
_FOR_PHASE = {
    Phase.NECROMANCER: "welcome",
    Phase.ENTRANCE: "entrance",
    Phase.WORK: "work-dice",
    Phase.EVENT: "event",
    Phase.TRICKS: "tricks",
    Phase.HIDE: "hide",
    Phase.ORDER: "order",
    Phase.GUARDS: "guards",
    Phase.BODYGUARD: "bodyguard",
    Phase.ABILITIES: "abilities",
    Phase.REVIVE: "revive",
}
_FOR_EVENT: dict[type[Event], str] = {
    ev.Attack: "attack",
    ev.NoQuarters: "no-quarters",
    ev.Trap: "traps-go-off",
    ev.SkeletonHit: "hits",
    ev.Revived: "revive",
    ev.Loot: "loot",
}
_FOR_OWN_EVENT: dict[type[Event], str] = {ev.BuildingWasted: "wasted", ev.CardsDrawn: "found-cards"}
_FOR_VERB = {
    Verb.REROLL: "reroll",
    Verb.COFFEE: "coffee",
    Verb.CAST: "spell",
    Verb.SACRIFICE: "spell",
    Verb.GO: "steer",
    Verb.FIGHT: "fight",
    Verb.PASS: "no-ability",
}


def suggest(view: View, legal: Sequence[Move], settings: Settings) -> Suggestion:
    """A legal move for the viewer, and the topic that gives its reason."""
    me = view.players[view.active]
    match view.phase:
        case Phase.PLAN:
            return morning.plan(view, legal, settings)
        case Phase.WORK:
            move = next((move for move in legal if move.verb == Verb.REROLL), Move(Verb.COLLECT))
        case Phase.EVENT:
            # The guide knows no more than the learner about how an event ends.
            free = next(c for c in view.choices if not (c.price or c.prisoners))
            return Suggestion(
                Move(Verb.CHOOSE, free.id), "event" if view.choices[1:] else "read-on"
            )
        case Phase.TRICKS:
            move = Move(Verb.DEAL_TRICKS)
        case Phase.KEEP_ROOM:
            rooms = settings.cards.rooms
            move = min(
                legal,
                key=lambda m: (not morning.stops_intruders(rooms[m.name]), rooms[m.name].build),
            )
            return Suggestion(move, "keep-room")
        case Phase.GUARDS if _only_hurt_guards(view, settings):
            return Suggestion(Move(Verb.GUARDS), "spare-guards")
        case _:
            move = BOTS["expert"](0, settings).choose(view, legal)
    if move == Move(Verb.GUARDS) and guards.available(me):
        return Suggestion(move, "spare-guards")
    return Suggestion(move, _FOR_VERB.get(move.verb) or _FOR_PHASE[view.phase])


def told(recent: Sequence[Event], learner: int) -> Iterator[str]:
    """The topics that the latest events bring up."""
    for event in recent:
        own = isinstance(event, ev.Own) and event.player == learner
        if topic := _FOR_EVENT.get(type(event)) or (own and _FOR_OWN_EVENT.get(type(event))):
            yield topic


def at_hand(view: View) -> Iterator[str]:
    """Those that the decision brings up, whatever is suggested."""
    if view.day > numbers.FIRST_ATTACK_DAY:
        yield from (*_BEFORE_LEAVING, LAST)
        return
    if view.phase is Phase.PLAN:
        yield "day"
        if view.day > 1:
            yield "opponent"
        yield from (topic for topic, day in _AT_THE_LATEST.items() if view.day >= day)
        if view.day == numbers.FIRST_ATTACK_DAY:
            yield "eve"
    elif view.phase is Phase.STEER:
        yield "steer" if view.to_move == view.viewer else "watch"
    elif view.phase in _FOR_PHASE:
        yield _FOR_PHASE[view.phase]
    if view.attack and (fight := view.attack.fight):
        if fight.showdown:
            yield "bodyguard"
        yield "shooting" if fight.round == SHOOTING else "melee"


def _only_hurt_guards(view: View, settings: Settings) -> bool:
    me = view.players[view.active]
    assert view.attack is not None
    rested = any(own.condition is Condition.RESTED for own in me.skeletons)
    return not rested and not guards.coffee_drinkers(me, view.attack, settings.cards)
