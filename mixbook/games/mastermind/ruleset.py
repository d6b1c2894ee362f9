"""Mastermind as a Match plays it."""

from functools import partial

from mixbook.engine import Ruleset, Secrecy, SeededChance, Sight
from mixbook.games.mastermind.game import Mastermind, from_settings
from mixbook.games.mastermind.moves import Move
from mixbook.games.mastermind.players import Strength, choose_move
from mixbook.games.mastermind.state import Phase, State, View


def _bot(strength: Strength, sight: Sight[Move, View], seed: str) -> Move:
    view = sight.view
    return choose_move(view, strength, SeededChance(f"{seed}/{view.round_number}.{len(view.rows)}"))


def _is_private(state: State) -> bool:
    """The first guess needs no secret, but the device must leave the codemaker's hands."""
    first_guess = state.phase is Phase.GUESS and not state.rows
    return first_guess or state.phase in (Phase.SET, Phase.ANSWER)


RULES = Ruleset(
    Mastermind.name,
    from_settings,
    {strength.value: partial(_bot, strength) for strength in Strength},
    Secrecy(_is_private, is_shared=lambda state: state.revealed),
)
