"""MIX as a Match plays it."""

from functools import partial

from mixbook.engine import Ruleset, Secrecy, Sight
from mixbook.games.mix.bots import BOTS
from mixbook.games.mix.game import Mix
from mixbook.games.mix.moves import Move
from mixbook.games.mix.pack import hosted_from_settings
from mixbook.games.mix.state import Phase, State
from mixbook.games.mix.views import View

_PRIVATE = (Phase.NECROMANCER, Phase.ENTRANCE, Phase.PLAN, Phase.KEEP_ROOM, Phase.HIDE)


def _bot(name: str, sight: Sight[Move, View], seed: str) -> Move:
    assert isinstance(sight.game, Mix)
    return BOTS[name](seed, sight.game.settings).choose(sight.view, sight.legal)


def _is_shared(state: State) -> bool:
    return state.attack is not None or state.phase in (Phase.EVENT, Phase.OVER)


RULES = Ruleset(
    Mix.name,
    hosted_from_settings,
    {name: partial(_bot, name) for name in sorted(BOTS, key=lambda name: name != "expert")},
    Secrecy(lambda state: state.phase in _PRIVATE, _is_shared),
)
