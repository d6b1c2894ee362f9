"""Free play with one chapter's rules: no goal, a few things to vary, and the odds."""

from collections.abc import Callable, Mapping

from mixbook.activities.base import Activity
from mixbook.games.mix.activities.sandbox import (
    attack,
    crypt,
    forest,
    peasants,
    planning,
    setup,
    traps,
    work,
)

SANDBOXES: Mapping[str, Callable[[], Activity]] = {
    "mix.sandbox.attack": attack.Attack,
    "mix.sandbox.crypt": crypt.Crypt,
    "mix.sandbox.forest": forest.Forest,
    "mix.sandbox.peasants": peasants.Peasants,
    "mix.sandbox.planning": planning.Planning,
    "mix.sandbox.setup": setup.Setup,
    "mix.sandbox.traps": traps.Traps,
    "mix.sandbox.work": work.Work,
}
