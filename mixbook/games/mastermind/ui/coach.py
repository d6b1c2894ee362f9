"""What the coach says during a round."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from htpy import Node

from mixbook.games.mastermind.codes import Code, Variant, code_text
from mixbook.games.mastermind.deduction import contradictions
from mixbook.games.mastermind.scoring import Row
from mixbook.games.mastermind.ui.colours import code_names, colour_name
from mixbook.games.mastermind.ui.pegs import codes_fit, pegs
from mixbook.games.mastermind.ui.refusals import explain_contradiction
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

if TYPE_CHECKING:
    from mixbook.games.mastermind.hints import Hint


def hint_words(hint: "Hint", t: Translator) -> str:
    colours = t.join(colour_name(colour, t) for colour in hint.colours)
    count, hole, code = t.number(hint.count), hint.hole + 1, code_names(hint.code, t)
    match hint.kind:
        case "opening":
            return t(
                "mastermind.hint.opening",
                "All {count} codes are still possible. "
                "Choose a row whose clue will tell you a lot.",
                count=count,
            )
        case "count":
            return codes_fit(hint.count, t)
        case "colours-out":
            return t(
                "mastermind.hint.out", "Definitely not in the code: {colours}.", colours=colours
            )
        case "colours-in":
            return t("mastermind.hint.in", "Definitely in the code: {colours}.", colours=colours)
        case "place":
            return t(
                "mastermind.hint.place", "Hole {hole} must be {colour}.", hole=hole, colour=colours
            )
        case "likely-place":
            return t(
                "mastermind.hint.likely",
                "Hole {hole} is {colour} in {count} of the codes left.",
                hole=hole,
                colour=colours,
                count=count,
            )
        case "fitting-code":
            return t("mastermind.hint.fitting", "This could be the code: {code}.", code=code)
    if hint.exact:
        return t("mastermind.hint.best", "No guess is better than this: {code}.", code=code)
    return t("mastermind.hint.estimate", "By our estimate, the best guess is: {code}.", code=code)


def hint_list(hints: Sequence["Hint"], t: Translator) -> Node:
    """A hint that names a row has a button that sends `take CODE`."""

    def take(code: Code) -> Node:
        label = t("mastermind.hint.take", "Use")
        return h.div[kit.button([label, pegs(code, t, small=True)], f"take {code_text(code)}")]

    return h.ol(".lesson-hints", hidden=not hints)[
        [h.li[hint_words(hint, t), bool(hint.code) and take(hint.code)] for hint in hints]
    ]


def check_words(variant: Variant, rows: Sequence[Row], guess: Code, t: Translator) -> list[str]:
    """Why the guess cannot be the code; nothing if it can."""
    reasons = [
        explain_contradiction(clash, rows[clash.row - 1].answer, t)
        for clash in contradictions(rows, guess)
    ]
    if variant.has_forbidden_repeat(guess):
        reasons.append(
            t("mastermind.check.repeat", "This cannot be the code: it repeats a colour.")
        )
    return reasons


def fits_words(t: Translator) -> str:
    return t("mastermind.check.fits", "Your row fits every clue. It could be the code.")
