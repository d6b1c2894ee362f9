"""Where the two readings of a repeated colour in a guess part."""

from collections.abc import Mapping

from mixbook.engine import Play
from mixbook.engine.record import AnyPlay
from mixbook.games.mastermind.codes import code_text
from mixbook.games.mastermind.game import Mastermind
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.ui.box import box
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.i18n import Translator
from mixbook.render.open_questions import Contrast

CODE = (1, 2, 3, 4)
GUESS = (1, 1, 2, 2)


def contrasts(t: Translator) -> Mapping[str, Contrast]:
    guess = t("open.move.guess", "The codebreaker guesses {guess}.", guess=code_names(GUESS, t))
    repeats = Contrast(
        t("open.position.guess_repeats", "The secret code is {code}.", code=code_names(CODE, t)),
        _guessing,
        {f"guess {code_text(GUESS)}": guess},
        lambda play, _events: ("", box(play.view(0), t, spare_rows=0)),
    )
    return {"mastermind.reading.guess-repeats": repeats}


def _guessing(option: str) -> AnyPlay:
    game = Mastermind(Settings(guess_repeats=option == "yes"))
    return Play(game, position=game.position(CODE, ()))
