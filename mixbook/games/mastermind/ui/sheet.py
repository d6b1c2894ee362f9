"""The score sheet."""

from collections.abc import Sequence

from htpy import Node

from mixbook.games.mastermind.state import Round
from mixbook.i18n import Translator
from mixbook.render import tags as h


def friends(t: Translator) -> tuple[str, str]:
    """The two players of a lesson."""
    return t("mastermind.name.you", "You"), t("mastermind.name.friend", "Friend")


def sheet(
    names: Sequence[str],
    rounds: int,
    first_codemaker: int,
    t: Translator,
    finished: Sequence[Round] = (),
    totals: Sequence[int] = (),
) -> Node:
    """A round that is still to come shows who will set its code."""

    def cell(index: int, player: int) -> Node:
        if player != (first_codemaker + index) % len(names):
            return h.td["–"]
        if index < len(finished):
            return h.td[h.b[finished[index].points]]
        return h.td(".caption")[t("mastermind.sheet.sets", "sets the code")]

    def line(head: Node, cells: Node) -> Node:
        return h.tr[h.th(scope="row")[head], cells]

    heads = (t("mastermind.sheet.round", "Round"), *names)
    total = t("mastermind.sheet.total", "Total")
    return h.table(".mm-sheet")[
        h.caption[t("mastermind.sheet", "Score sheet")],
        h.thead[h.tr[[h.th(scope="col")[head] for head in heads]]],
        h.tbody[[line(i + 1, [cell(i, p) for p in range(len(names))]) for i in range(rounds)]],
        bool(totals) and h.tfoot[line(total, [h.td[str(points)] for points in totals])],
    ]
