"""Finished rounds: how one ended, and a sample for readers who cannot play."""

from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.state import Round, View
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.i18n import Translator

_SAMPLE_CODE = (3, 2, 5, 1)
_SAMPLE_GUESSES = ((1, 2, 3, 4), (1, 3, 2, 6), (2, 5, 3, 1), _SAMPLE_CODE)


def sample_round() -> View:
    game = Mastermind()
    return game.view(game.position(_SAMPLE_CODE, _SAMPLE_GUESSES), None)


def round_outcome(done: Round, t: Translator) -> str:
    if done.cracked:
        return t.plural(
            "mastermind.round.cracked",
            "Cracked in {n} row!",
            "Cracked in {n} rows!",
            len(done.rows),
        )
    code = code_names(done.code, t)
    return t("mastermind.round.held", "All rows are full. The code was {code}.", code=code)
