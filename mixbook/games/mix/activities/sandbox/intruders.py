"""The choice of enemy in the trap sandbox."""

from typing import Any

from mixbook.games.mix import numbers
from mixbook.games.mix.activities.sandbox.base import Knob
from mixbook.i18n import Message

_PARTY = ("ranger", "wizard", "bard", "knight", "barbarian")

INTRUDERS = Knob(
    "intruders",
    Message("sandbox.intruders", "Intruders"),
    {
        "first": Message("sandbox.intruders.first", "{first_adventurers} adventurers"),
        "second": Message("sandbox.intruders.second", "{second_adventurers} adventurers"),
        "peasants": Message("sandbox.intruders.peasants", "{wave_size} peasants"),
    },
)


def attack_by(option: str) -> dict[str, Any]:
    """Arguments for `position`. The adventurers have used their abilities."""
    party = [f"{card} used" for card in _PARTY]
    if option == "first":
        return {"party": party[: numbers.FIRST_ADVENTURERS]}
    if option == "second":
        return {"party": party, "day": numbers.SECOND_ATTACK_DAY}
    return {"wave": 1}
