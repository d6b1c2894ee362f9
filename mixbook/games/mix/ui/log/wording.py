"""Picks and fills the sentence for an event."""

from collections.abc import Mapping, Sequence
from typing import Any

from mixbook.book import cards as book
from mixbook.engine import Event
from mixbook.games.mix import events as ev
from mixbook.games.mix import numbers
from mixbook.games.mix.ui import card_texts
from mixbook.games.mix.ui.effects import option_cost
from mixbook.games.mix.ui.log.sentences import SENTENCES
from mixbook.games.mix.ui.values import worded
from mixbook.games.mix.views import Choice
from mixbook.i18n import Translator

# The first of these that an event has is what its sentence counts.
_COUNTED = ("count", "amount", "hits", "price", "prisoners")


def sentence(
    event: Event,
    raw: Mapping[str, Any],
    players: Sequence[str],
    t: Translator,
    seat: int | None = None,
) -> str:
    """`raw` fills the placeholders: the event's values, and what the viewer knows besides."""
    values = worded(raw, t, seat) | _derived(event, players, t) | {"n": _counted(raw)}
    said = SENTENCES.say(".".join([event.kind, *_variant(event)]), t, **values)
    match event:
        case ev.Yield() if event.bonus:
            return SENTENCES.say("with-bonus", t, sentence=said, bonus=event.bonus)
        case ev.PrisonersGained() if event.turned_away:
            return SENTENCES.say("turned-away", t, sentence=said, n=event.turned_away)
        case ev.EventChosen() if event.option == card_texts.GO_ON:
            return book.flavour(event.card, t) or said
        case ev.EventChosen():
            cost = option_cost(Choice(event.option, event.price, event.prisoners), t)
            return f"{said} {cost}".strip()
        case ev.EventOutcome():
            return card_texts.outcome(event.card, event.option, event.success, t) or said
    return said


def _counted(raw: Mapping[str, Any]) -> int:
    if isinstance(raw.get("skeletons"), tuple):
        return len(raw["skeletons"])
    return next((raw[name] for name in _COUNTED if name in raw), 0)


def _derived(event: Event, players: Sequence[str], t: Translator) -> dict[str, object]:
    match event:
        case ev.EventChosen():
            return {"option": card_texts.option_label(event.card, event.option, t)}
        case ev.EventRolled():
            return {"total": event.face + event.bonus}
        case ev.Wave() if event.bonus:
            return {"die": f"{event.die}+{event.bonus}"}
        case ev.GameOver():
            kills = zip(players, event.peasants, strict=True)
            return {
                "winner": "" if event.winner is None else players[event.winner],
                "score": t.join(f"{killed} ({name})" for name, killed in kills),
            }
    return {}


def _variant(event: Event) -> list[str]:
    match event:
        case ev.Job() | ev.Yield():
            return [event.job]
        case ev.Gain(gain=word) | ev.StrikeDice(target=word) | ev.SkeletonHit(condition=word):
            return [word]
        case ev.Strike():
            return [event.strike, event.target]
        case ev.Guards(skeletons=()) | ev.Revived(skeletons=()):
            return ["nobody"]
        case ev.Bodyguard(skeleton=None) | ev.TrickGiven(adventurer=None):
            return ["nobody"]
        case ev.Attack(day=numbers.DAYS) | ev.AttackOver(day=numbers.DAYS):
            return ["peasants"]
        case ev.AttackOver(survived=False):
            return ["died"]
        case ev.EventRolled(success=False):
            return ["failed"]
        case ev.Entered(again=True):
            return ["again"]
        case ev.Spell() if event.prisoners:
            return ["sacrifice"]
        case ev.FightOver(won=False):
            return ["lost"]
        case ev.GameOver(winner=None):
            return ["draw"]
        case ev.GameOver() if len(set(event.peasants)) == 1:
            return ["tie-break"]
    return []
