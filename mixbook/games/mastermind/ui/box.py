"""The box from above: the screen at the far end, the rows, and the indicators at their sides."""

from collections.abc import Collection, Sequence

from htpy import Node

from mixbook.games.mastermind.codes import Code
from mixbook.games.mastermind.scoring import Answer, Row
from mixbook.games.mastermind.state import Phase, View
from mixbook.games.mastermind.ui.colours import RED, WHITE
from mixbook.games.mastermind.ui.pegs import answer_words, empty_holes, pegs
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.kept import kept


def with_aside(box: Node, *beside: Node) -> h.Element:
    """A box with its texts and buttons: beside it where there is room, else below."""
    return h.div(".mm-table")[box, h.div(".mm-beside")[beside]]


def frame(
    holes: int, far_end: Node, rows: Sequence[Node], t: Translator, tray: Node = None
) -> h.Element:
    """The rows run from the tray towards the screen, as they do on a table."""
    return h.div(".mm-box", data_holes=holes)[
        h.div(".mm-case")[
            h.span(".mm-side.red", aria_hidden="true")[t.say(RED)],
            h.span(".mm-side.white", aria_hidden="true")[t.say(WHITE)],
            far_end,
            h.ol(".mm-rows", aria_label=t("mastermind.box.rows", "Rows"))[rows],
        ],
        tray,
    ]


def raised_screen(holes: int, t: Translator) -> h.Element:
    label = t("mastermind.box.hidden", "The code is hidden behind the screen.")
    return h.div(".mm-screen", role="img", aria_label=label)[
        h.span(".mm-pegs")[[h.span["?"]] * holes]
    ]


def open_screen(content: Node, t: Translator, caption: str = "") -> h.Element:
    """The holes for the code, as the codemaker sees them or after the reveal."""
    return h.div(".mm-screen.open")[
        h.span(".mm-caption")[caption or t("mastermind.box.code", "Secret code")], content
    ]


def row(
    number: int | None, content: Node, answer: Answer | None, t: Translator, style: str = ""
) -> h.Element:
    """`style` is `active` for the row in play, or `flagged` for one that a text points at."""
    red, white = answer or (None, None)
    return h.li(class_=["mm-row", style])[
        h.span(".mm-number", aria_hidden="true")[number],
        content,
        _indicator("red", red),
        _indicator("white", white),
        answer and kit.unseen(answer_words(answer, t)),
    ]


def answered_rows(rows: Sequence[Row], t: Translator, flagged: Collection[int] = ()) -> list[Node]:
    return [
        _answered_row(number, one, t, "flagged" if number in flagged else "")
        for number, one in enumerate(rows, 1)
    ]


@kept(4000)
def _answered_row(number: int, answered: Row, t: Translator, style: str) -> Node:
    return row(number, pegs(answered.guess, t), answered.answer, t, style)


def box(
    view: View,
    t: Translator,
    *,
    editing: Node = None,
    tray: Node = None,
    pulled: Answer | None = None,
    flagged: Collection[int] = (),
    spare_rows: int | None = None,
) -> h.Element:
    """What `view` shows. `editing` are the holes being filled, `pulled` the clue being given.

    `spare_rows` limits how many empty rows are drawn.
    """
    holes = view.settings.pegs
    rows = answered_rows(view.rows, t, flagged)
    if view.pending:
        rows.append(row(len(rows) + 1, pegs(view.pending, t), pulled, t, "active"))
    elif editing and view.phase is not Phase.SET:
        rows.append(row(len(rows) + 1, editing, None, t, "active"))
    spare = range(len(rows) + 1, view.settings.rows + 1)[:spare_rows]
    rows += [empty_row(number, holes) for number in spare]
    if view.phase is Phase.SET:
        far_end = open_screen(editing or empty_holes(holes), t)
    else:
        far_end = screen_for(view.secret, holes, t)
    return frame(holes, far_end, rows, t, tray)


def screen_for(code: Code | None, holes: int, t: Translator) -> h.Element:
    return open_screen(pegs(code, t), t) if code else raised_screen(holes, t)


@kept(100)
def empty_row(number: int, holes: int) -> Node:
    return h.li(".mm-row.empty", aria_hidden="true")[
        h.span(".mm-number")[number],
        empty_holes(holes),
        _indicator("red", None),
        _indicator("white", None),
    ]


def _indicator(colour: str, steps: int | None) -> Node:
    return h.span(class_=["mm-pull", colour], data_steps=steps, aria_hidden="true")[
        None if steps is None else str(steps)
    ]
