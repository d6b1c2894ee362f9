"""A chapter, cell by cell."""

from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches

from htpy import Node
from IPython.display import DisplayHandle

from mixbook.activities.blocks import activity_titles, create_activity, draw_text_block
from mixbook.activities.lesson.player import LessonPlayer
from mixbook.activities.preferences import Preferences
from mixbook.book.exercises import exercise, lesson
from mixbook.book.outline import Block, rules_on
from mixbook.book.pages import PageInfo, all_pages, own_page, page_info
from mixbook.engine import Json
from mixbook.i18n import Translator
from mixbook.render import assets, kit, shell
from mixbook.render.plain import plain_text
from mixbook.widgets.board import Board, redraw_all
from mixbook.widgets.edition import edition, in_words
from mixbook.widgets.outputs import as_html

Drawing = Callable[[Translator], Node]

# An id that is this like one of the book's is taken for a slip of the finger.
_LIKE_A_CHAPTER = 0.85


class Page:
    """Shows a page's title and language switch; its methods show what follows.

    `page_id` is a page of the book, or the name of your own, with its `title` and `summary`.
    Without `language`, the reader's last choice or the browser decides.
    """

    def __init__(
        self, page_id: str, language: str | None = None, *, title: str = "", summary: str = ""
    ) -> None:
        with in_words(edition.t):
            of_the_book = get_close_matches(page_id, all_pages(), cutoff=_LIKE_A_CHAPTER)
            own = title or not of_the_book
            self._info: PageInfo = own_page(page_id, title, summary) if own else page_info(page_id)
        self._texts: list[tuple[DisplayHandle, Drawing, Json]] = []
        self._boards: dict[Block, Board] = {}
        # On the web both languages are there, and a switch in the title block shows the second.
        self._parallel = edition.purpose != "notebook" and bool(rules_on(page_id))
        if edition.purpose == "notebook":
            self._preferences = Preferences(language, self._redraw)
            edition.language = self._preferences.language
            self._show_text(self._title)
            Board(self._preferences).show()
        else:
            edition.language = edition.language or language
            self._show_text(self._title, {"page": self._for_the_frame()})

    @property
    def t(self) -> Translator:
        """The Translator for the reader's language."""
        return edition.t

    def say(self, prose_id: str) -> None:
        """Show one of the book's headings or linking texts."""
        self._show_block(Block("say", prose_id))

    def rule(self, *rule_ids: str) -> None:
        """Show rules, each with the readings and house rules that complete it."""
        for rule_id in rule_ids:
            self._show_block(Block("rule", rule_id))

    def show(self, name: str) -> None:
        """Show a diagram, table or other figure."""
        self._show_block(Block("show", name))

    def play(self, name: str, *, show: bool = True) -> Board:
        """Show a mini-game or tool, and return it. For a box of your own, say `show=False`."""
        return self._board(Block("play", name), show)

    def lesson(self, name: str, *, show: bool = True) -> Board:
        """The same for a series of exercises."""
        return self._board(Block("lesson", name), show)

    def step(self, exercise_id: str) -> Board:
        """Show one of the book's exercises, and return it."""
        with in_words(self.t):
            chosen = exercise(exercise_id)
        whole, block = lesson(chosen.lesson), Block("lesson", chosen.lesson)
        if edition.on_a_path:
            self._show_text(lambda _t: None, {"step": chosen.id})
            if block not in self._boards:
                self._boards[block] = Board(LessonPlayer(whole, chosen), block)
                self._boards[block].show()
            self._boards[block].count_as_shown()
            return self._boards[block]
        player = LessonPlayer(replace(whole, exercises=(chosen,)))
        player.save_key = f"{player.save_key}/{chosen.id}"
        board = Board(player)
        board.about["step"] = chosen.id
        board.show()
        return board

    def turn(self) -> None:
        """Show the links to the previous and the next page."""
        in_notebook = edition.purpose == "notebook"
        self._show_text(
            lambda t: [shell.page_turns(self._info, t), in_notebook and shell.credits_note(t)],
            {"turn": True},
        )

    def _board(self, block: Block, show: bool) -> Board:
        with in_words(self.t):
            board = Board(create_activity(block), block)
        # A cell that is run again must not leave its old widget alive.
        if (earlier := self._boards.get(block)) and edition.purpose == "notebook":
            earlier.close()
        self._boards[block] = board
        if show:
            board.show()
        return board

    def _show_block(self, block: Block) -> None:
        named = {"block": " ".join(block)}
        with in_words(self.t):
            self._show_text(lambda t: draw_text_block(block, t, parallel=self._parallel), named)

    def _show_text(self, drawing: Drawing, about: Json = None) -> None:
        """`about` is for whoever reads the outputs: the outline, or a page's frame."""
        if edition.shows_text:
            handle, metadata = DisplayHandle(), {"mixbook": about or {}}  # type: ignore[no-untyped-call]
            handle.display(self._bundle(drawing), raw=True, metadata=metadata)  # type: ignore[no-untyped-call]
            self._texts.append((handle, drawing, metadata))

    def _bundle(self, drawing: Drawing) -> dict[str, str]:
        drawn = drawing(self.t)
        if edition.purpose != "notebook":
            return {"text/html": as_html(drawn)}
        sheet = assets.text_stylesheet() if drawing == self._title else None
        html = as_html(drawn, self._info.part, sheet)
        return {"text/html": html, "text/plain": plain_text(html.rpartition("</style>")[2])}

    def _title(self, t: Translator) -> Node:
        info, in_notebook = self._info, edition.purpose == "notebook"
        return [
            shell.title_block(info, t, activity_titles(info.id, t), toggle=not in_notebook),
            in_notebook
            and info.id in all_pages()
            and kit.disclosure(t("shell.contents", "Contents"), shell.book_contents(t, info.id)),
        ]

    def _for_the_frame(self) -> dict[str, str]:
        info, t = self._info, self.t
        about = {"title": info.title(t), "summary": info.summary(t), "part": info.part}
        if edition.purpose != "voila":
            return about
        # Voila's template cannot call Python.
        frame = {"masthead": shell.masthead(info, t), "credits": shell.credits_note(t)}
        drawn = {name: as_html(node) for name, node in frame.items()}
        return about | drawn | t.attributes | {"styles": assets.stylesheet()}

    def _redraw(self) -> None:
        look = self._preferences.language, self._preferences.parallel
        if look != (edition.language, self._parallel):
            edition.language, self._parallel = look
            for handle, drawing, metadata in self._texts:
                handle.update(self._bundle(drawing), raw=True, metadata=metadata)  # type: ignore[no-untyped-call]
            redraw_all()
