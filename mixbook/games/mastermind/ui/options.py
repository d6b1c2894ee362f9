"""The controls for a game's settings. Each sends `<setting> <value>`."""

from htpy import Node

from mixbook.games.mastermind import numbers
from mixbook.games.mastermind.settings import Settings
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


def yes_or_no(label: str, setting: str, chosen: bool, t: Translator) -> Node:
    options = [(1, t("mastermind.option.yes", "Yes")), (0, t("mastermind.option.no", "No"))]
    return kit.choice(label, setting, options, chosen)


def rounds_choice(settings: Settings, t: Translator) -> Node:
    even = range(numbers.MIN_ROUNDS, numbers.MAX_ROUNDS + 1, 2)
    label = t("mastermind.option.rounds", "Rounds, an even number")
    return kit.number_list(label, "rounds", even, settings.rounds)


def variant_choices(settings: Settings, t: Translator, *, rows: bool) -> Node:
    """What differs from box to box. None of it is in the leaflet, so each part names its rule."""
    colours = range(numbers.MIN_COLOURS, numbers.MAX_COLOURS + 1)
    pegs = range(numbers.MIN_PEGS, numbers.MAX_PEGS + 1)
    row_counts = range(numbers.MIN_ROWS, numbers.MAX_ROWS + 1)
    colours_label = t("mastermind.option.colours", "Colours")
    pegs_label = t("mastermind.option.pegs", "Pegs")
    rows_label = t("mastermind.option.rows", "Rows")
    in_code = t("mastermind.option.code-repeats", "May the code repeat a colour?")
    in_guess = t("mastermind.option.guess-repeats", "May a guess repeat a colour?")
    summary = t(
        "mastermind.option.variant",
        "Change the box: {colours} colours, {pegs} pegs",
        colours=settings.colours,
        pegs=settings.pegs,
    )
    return kit.disclosure(
        [summary, " ", kit.kind_badge("house", t)],
        kit.rule_link("mastermind.house.variants", t),
        h.div(".mm-options")[
            kit.choice(colours_label, "colours", [(n, n) for n in colours], settings.colours),
            kit.choice(pegs_label, "pegs", [(n, n) for n in pegs], settings.pegs),
            rows and kit.number_list(rows_label, "rows", row_counts, settings.rows),
        ],
        h.div(".mm-options")[
            yes_or_no(in_code, "code_repeats", settings.code_repeats, t),
            h.div[
                yes_or_no(in_guess, "guess_repeats", settings.guess_repeats, t),
                kit.rule_link("mastermind.reading.guess-repeats", t),
            ],
        ],
    )
