"""The referee's controls: rows that open at a tap, their buttons, and the field to type in."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from htpy import Node

from mixbook.games.mastermind.codes import Code, Variant, code_text
from mixbook.games.mastermind.scoring import Answer, Row
from mixbook.games.mastermind.ui import box
from mixbook.games.mastermind.ui.colours import code_names
from mixbook.games.mastermind.ui.lexicon import LONGEST_TEXT
from mixbook.games.mastermind.ui.pegs import numbered, pegs
from mixbook.games.mastermind.ui.typed_rows import example_row
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h


@dataclass(frozen=True, slots=True)
class Opening:
    """The row that is being changed or, if `new`, inserted with this number."""

    row: int
    new: bool = False


def rows(
    board: Sequence[Row],
    flagged: Collection[int],
    opening: Opening | None,
    holes: Node,
    pulled: Answer,
    t: Translator,
) -> list[Node]:
    """Each row sends `edit N`, unless one is open: a stray tap would drop its changes."""
    active = opening or Opening(len(board) + 1, new=True)
    drawn: list[Node] = []
    for number, (guess, answer) in enumerate(board, 1):
        label = t(
            "mastermind.referee.edit",
            "Change row {row}: {pegs}",
            row=number,
            pegs=code_names(guess, t),
        )
        button = kit.button(
            pegs(guess, t), f"edit {number}", style="bare", label=label, disabled=bool(opening)
        )
        shown = number + (active.new and number >= active.row)
        drawn.append(box.row(shown, button, answer, t, "flagged" if number in flagged else ""))
    end = active.row - active.new
    drawn[active.row - 1 : end] = [box.row(active.row, holes, pulled, t, "active")]
    return drawn


def how_to_change(t: Translator) -> Node:
    return h.p(".remark")[
        t("mastermind.referee.tap", "Tap a row to change it, take it out or insert one before it.")
    ]


def next_row_buttons(secret: Code | None, t: Translator) -> Node:
    if secret:
        label = t("mastermind.referee.forget", "Forget the secret code")
    else:
        label = t("mastermind.referee.secret", "These pegs are the secret code")
    return kit.actions(
        kit.button(t("mastermind.referee.add", "Add this row"), "add", style="primary"),
        kit.button(label, "secret", style="quiet"),
    )


def open_row_buttons(opening: Opening, t: Translator) -> Node:
    row = opening.row
    return kit.actions(
        kit.button(t("mastermind.referee.keep", "Save row {row}", row=row), "add", style="primary"),
        kit.button(t("mastermind.referee.cancel", "Cancel"), "cancel"),
        not opening.new
        and [
            kit.button(label, f"{verb} {row}", style="quiet")
            for verb, label in (
                ("insert", t("mastermind.referee.insert", "Insert a row before it")),
                ("remove", t("mastermind.referee.take-out", "Take it out")),
            )
        ],
    )


def typing(field: str, variant: Variant, opening: Opening | None, t: Translator) -> Node:
    example = example_row(variant)
    how = t(
        "mastermind.referee.type",
        "Colour names or numbers, then the clue, as in {example} or “{guess} 1 red”",
        example=str(example),
        guess=code_text(example.guess),
    )
    if opening:
        label = t("mastermind.referee.type.row", "Or type row {row}", row=opening.row)
        enter = t("mastermind.referee.save-typed", "Save")
    else:
        label = t("mastermind.referee.type.label", "Or type a row")
        enter = t("mastermind.referee.add-typed", "Add")
    return [
        h.div(".mm-typing")[
            kit.text_field(label, field, enter="type", limit=LONGEST_TEXT),
            kit.button(enter, "type"),
        ],
        h.p(".remark")[how],
        numbered(variant.palette, t),
    ]
