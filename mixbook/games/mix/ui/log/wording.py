"""Picks and fills the sentence for an event."""

from collections.abc import Mapping, Sequence
from typing import Any

from mixbook.book import cards as book
from mixbook.engine import Event
from mixbook.games.mix import numbers
from mixbook.games.mix.state import ENTRANCE
from mixbook.games.mix.ui import card_texts
from mixbook.games.mix.ui.effects import option_cost
from mixbook.games.mix.ui.log.sentences import SENTENCES
from mixbook.games.mix.ui.values import worded
from mixbook.games.mix.views import Choice
from mixbook.i18n import Translator

# The first of these that an event has is what its sentence counts.
_COUNTED = ("count", "amount", "hits", "price", "prisoners")


def sentence(event: Event, players: Sequence[str], t: Translator) -> str:
    kind, raw = event.kind, event.values
    values = worded(raw, t) | _derived(event, players, t) | {"n": _counted(raw)}
    said = SENTENCES.say(".".join([kind, *_variant(kind, raw)]), t, **values)
    match kind:
        case "yield" if raw["bonus"]:
            return SENTENCES.say("with-bonus", t, sentence=said, bonus=raw["bonus"])
        case "prisoners-gained" if raw["turned_away"]:
            return SENTENCES.say("turned-away", t, sentence=said, n=raw["turned_away"])
        case "event-chosen" if raw["option"] == card_texts.GO_ON:
            return book.flavour(raw["card"], t) or said
        case "event-chosen":
            cost = option_cost(Choice(raw["option"], raw["price"], raw["prisoners"]), t)
            return f"{said} {cost}".strip()
        case "event-outcome":
            return card_texts.outcome(raw["card"], raw["option"], raw["success"], t) or said
    return said


def _counted(raw: Mapping[str, Any]) -> int:
    if isinstance(raw.get("skeletons"), tuple):
        return len(raw["skeletons"])
    return next((raw[name] for name in _COUNTED if name in raw), 0)


def _derived(event: Event, players: Sequence[str], t: Translator) -> dict[str, object]:
    raw = event.values
    match event.kind:
        case "event-chosen":
            return {"option": card_texts.option_label(raw["card"], raw["option"], t)}
        case "event-rolled":
            return {"total": raw["face"] + raw["bonus"]}
        case "wave" if raw["bonus"]:
            return {"die": f"{raw['die']}+{raw['bonus']}"}
        case "game-over":
            kills = zip(players, raw["peasants"], strict=True)
            return {
                "winner": "" if raw["winner"] is None else players[raw["winner"]],
                "score": t.join(f"{killed} ({name})" for name, killed in kills),
            }
    return {}


def _variant(kind: str, raw: Mapping[str, Any]) -> list[str]:
    match kind, raw:
        case ("job" | "yield", {"job": word}) | ("gain", {"gain": word}):
            return [word]
        case ("strike-dice", {"target": word}) | ("skeleton-hit", {"condition": word}):
            return [word]
        case "strike", _:
            return [raw["strike"], raw["target"]]
        case ("guards" | "revived", {"skeletons": ()}) | ("bodyguard", {"skeleton": None}):
            return ["nobody"]
        case "trick-given", {"adventurer": None}:
            return ["nobody"]
        case "attack" | "attack-over", {"day": numbers.DAYS}:
            return ["peasants"]
        case "attack-over", {"survived": False}:
            return ["died"]
        case "room-planned", _ if raw["behind"] == ENTRANCE:
            return ["entrance"]
        case "event-rolled", {"success": False}:
            return ["failed"]
        case "entered", {"again": True}:
            return ["again"]
        case "spell", _ if raw["prisoners"]:
            return ["sacrifice"]
        case "fight-over", {"won": False}:
            return ["lost"]
        case "game-over", {"winner": None}:
            return ["draw"]
        case "game-over", _ if len(set(raw["peasants"])) == 1:
            return ["tie-break"]
    return []
