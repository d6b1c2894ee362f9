"""What all games share: the game protocol, refusals, chance, history, matches and records."""

from mixbook.engine.chance import Chance, ScriptedChance, SeededChance
from mixbook.engine.errors import BadInput, BadRecord, Refusal, RuleViolation
from mixbook.engine.game import Event, Game, Json, Result, Step, TypedEvent
from mixbook.engine.match import Match, Ruleset, Seat, Secrecy
from mixbook.engine.play import Play, Sight

__all__ = [
    "BadInput",
    "BadRecord",
    "Chance",
    "Event",
    "Game",
    "Json",
    "Match",
    "Play",
    "Refusal",
    "Result",
    "RuleViolation",
    "Ruleset",
    "ScriptedChance",
    "Seat",
    "Secrecy",
    "SeededChance",
    "Sight",
    "Step",
    "TypedEvent",
]
