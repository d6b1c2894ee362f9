"""A chapter, cell by cell."""

import re
from collections.abc import Callable

import htpy as h
from htpy import Node
from IPython.display import DisplayHandle, display
from markupsafe import Markup

from mixbook.activities.blocks import activity_titles, create_activity, draw_text_block
from mixbook.activities.preferences import Preferences
from mixbook.book.outline import Block
from mixbook.book.pages import page_info
from mixbook.i18n import Translator, translator
from mixbook.render import assets, kit, shell
from mixbook.render.links import for_jupyterlab
from mixbook.render.plain import plain_text
from mixbook.widgets.board import Board

Drawing = Callable[[Translator], Node]


class Page:
    """Shows the page's title and language switch; its methods show what follows.

    Without `language`, the reader's last choice or the browser decides.
    """

    #: Set in the kernels of the web edition, whose server has already sent all the text.
    served = False

    def __init__(self, page_id: str, language: str | None = None) -> None:
        self._info = page_info(page_id)
        self._web = Page.served
        self._preferences = Preferences(language, self._redraw)
        self._look = (self._preferences.language, self._preferences.parallel)
        self._texts: list[tuple[DisplayHandle, Drawing]] = []
        self._boards: dict[Block | None, Board] = {}
        if not self._web:
            self._show_text(self._title)
            self._show_board(None, Board(self._preferences, self.t))

    @property
    def t(self) -> Translator:
        """The Translator for the reader's language."""
        return translator(self._preferences.language)

    def say(self, prose_id: str) -> None:
        """Show a heading or linking text."""
        self._show(Block("say", prose_id))

    def rule(self, *rule_ids: str) -> None:
        """Show rules, each with the readings and house rules that complete it."""
        for rule_id in rule_ids:
            self._show(Block("rule", rule_id))

    def show(self, name: str) -> None:
        """Show a diagram, table or other figure."""
        self._show(Block("show", name))

    def play(self, name: str) -> None:
        """Show a mini-game or tool."""
        self._show(Block("play", name))

    def lesson(self, name: str) -> None:
        """Show a series of exercises."""
        self._show(Block("lesson", name))

    def turn(self) -> None:
        """Show the links to the previous and the next page."""
        self._show_text(lambda t: [shell.page_turns(self._info, t), shell.credits_note(t)])

    def _show(self, block: Block) -> None:
        if block.is_activity:
            self._show_board(block, Board(create_activity(block), self.t, web=self._web))
        else:
            self._show_text(
                lambda t: draw_text_block(block, t, parallel=self._preferences.parallel), block
            )

    def _show_board(self, block: Block | None, board: Board) -> None:
        # A cell that is run again must not leave its old widget alive.
        if earlier := self._boards.get(block):
            earlier.close()
        self._boards[block] = board
        display(board, metadata=_naming(block))  # type: ignore[no-untyped-call]

    def _show_text(self, drawing: Drawing, block: Block | None = None) -> None:
        if not self._web:
            handle = DisplayHandle()  # type: ignore[no-untyped-call]
            handle.display(self._bundle(drawing), raw=True, metadata=_naming(block))  # type: ignore[no-untyped-call]
            self._texts.append((handle, drawing))

    def _bundle(self, drawing: Drawing) -> dict[str, str]:
        t = self.t
        html = str(h.div(".mixbook", lang=t.language, data_part=self._info.part)[drawing(t)])
        # JupyterLab indents every list that lacks this class.
        html = re.sub(r'<[ou]l class="', lambda start: f"{start[0]}list-inline ", html)
        # A saved notebook has no widget to bring the styles.
        sheet = assets.text_stylesheet() if drawing == self._title else _figure_styles(html)
        styles = h.style[Markup(sheet)] if sheet else ""
        return {"text/html": f"{styles}{for_jupyterlab(html)}", "text/plain": plain_text(html)}

    def _title(self, t: Translator) -> Node:
        return [
            shell.title_block(self._info, t, activity_titles(self._info.id, t), toggle=False),
            kit.disclosure(t("shell.contents", "Contents"), shell.book_contents(t, self._info.id)),
        ]

    def _redraw(self) -> None:
        look = (self._preferences.language, self._preferences.parallel)
        if look != self._look:
            self._look = look
            for handle, drawing in self._texts:
                handle.update(self._bundle(drawing), raw=True)  # type: ignore[no-untyped-call]
            for board in self._boards.values():
                board.speak(self.t)


def _naming(block: Block | None) -> dict[str, dict[str, str]]:
    """An output's metadata, from which the outline is compiled."""
    return {"mixbook": {"block": " ".join(block), "anchor": block.anchor}} if block else {}


def _figure_styles(html: str) -> str:
    """They give way once a board has brought the whole stylesheet, whose order matters."""
    if 'class="figure"' not in html:
        return ""
    from mixbook.render.styles import styles_for

    within = ":where(:root:not([data-mixbook-live]))"
    return styles_for([html], assets.picture_stylesheet(), within)
