"""The referee for a board on a real table: enter its rows, and see what they allow."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.saves import read_save, write_save
from mixbook.engine import BadInput, Json
from mixbook.games.mastermind.activities.hand import Hand, Held
from mixbook.games.mastermind.activities.options import SETTINGS, changed
from mixbook.games.mastermind.codes import Code, code_text, parse_code
from mixbook.games.mastermind.scoring import Answer, Row
from mixbook.games.mastermind.settings import Settings
from mixbook.games.mastermind.ui import box, referee, verdict
from mixbook.games.mastermind.ui.options import variant_choices
from mixbook.games.mastermind.ui.pegs import row_words
from mixbook.games.mastermind.ui.referee import Opening
from mixbook.games.mastermind.ui.typed_rows import RowReader
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h

if TYPE_CHECKING:
    from mixbook.games.mastermind.referee import Verdict

_SAMPLE = ("1234=2,1", "1326=0,3", "2531=1,3", "3456=2,0")


@dataclass(frozen=True, slots=True)
class Board:
    settings: Settings = field(default_factory=Settings)
    rows: tuple[Row, ...] = ()
    secret: Code | None = None

    def judged(self) -> "Verdict | None":
        """Refuses a board that cannot exist. An empty one is not worth loading NumPy for."""
        if not (self.rows or self.secret):
            return None
        from mixbook.games.mastermind.referee import check_board

        return check_board(self.settings.variant, self.rows, self.secret)


@dataclass(frozen=True, slots=True)
class Saved:
    """`hand` holds the next row, and `open_hand` the one at the `opening`."""

    settings: dict[str, Json]
    rows: list[str]
    secret: str | None
    hand: Held = field(default_factory=Held)
    opening: Opening | None = None
    open_hand: Held = field(default_factory=Held)
    page: int = 0
    typed: int = 0


class Referee(Activity):
    save_key = "mastermind.referee"
    awake = True

    def __init__(self) -> None:
        self._typed = 0
        self._opening: Opening | None = None
        self._take(Board())
        self._empty_hands()

    def title(self, t: Translator) -> str:
        return t("mastermind.referee.title", "Referee a real board")

    def act(self, action: Action) -> None:
        board, hand = self.board, self._hand
        variant = board.settings.variant
        match action.verb, action.argument.split():
            case "add", _:
                self._enter(Row(hand.code, hand.pulled))
            case "type", _:
                text = action.fields.get(self._field, "")
                self._enter(RowReader(variant).row(text, board.secret))
                self._typed += 1
            case "secret", _ if board.secret:
                self._take(replace(board, secret=None))
            case "secret", _:
                variant.check_code(hand.code)
                self._take(replace(board, secret=hand.code))
                self._empty_hands()
            case "edit", [number]:
                guess, answer = board.rows[int(number) - 1]
                self._open(Opening(int(number)), Held(list(guess), answer))
            case "insert", [number]:
                self._open(Opening(int(number), new=True), Held())
            case "cancel", _:
                self._open(None, Held())
            case "remove", [number]:
                self._replace_row(int(number))
                self._opening = None
            case "mend", [number, red, white]:
                guess = board.rows[int(number) - 1].guess
                self._replace_row(int(number), Row(guess, Answer(int(red), int(white))))
                if self._opening == Opening(int(number)):
                    self._opening = None
            case "clear", _:
                self._take(Board(board.settings))
                self._empty_hands()
            case "page", [step]:
                self._page += int(step)
            case verb, _ if verb in SETTINGS:
                self._take(replace(board, settings=changed(board.settings, action)))
                if self.board != board:
                    self._empty_hands()
            case _:
                hand.act(action)
                self._handling = True

    def draw(self, t: Translator) -> Node:
        board, hand, opening = self.board, self._hand, self._opening
        about = t(
            "mastermind.referee.about",
            "Does something not add up at your table? Copy the rows and their clues, one by one.",
        )
        rows = referee.rows(board.rows, self._flagged, opening, hand.holes(t), hand.pulled, t)
        clear = kit.button(t("mastermind.do.clear", "Clear the box"), "clear", style="quiet")
        return [
            h.p[about],
            variant_choices(board.settings, t, rows=False),
            bool(board.rows) and referee.how_to_change(t),
            box.with_aside(
                self._box(rows, t, hand.tray(t)),
                hand.indicators(t),
                referee.open_row_buttons(opening, t)
                if opening
                else referee.next_row_buttons(board.secret, t),
            ),
            referee.typing(self._field, board.settings.variant, opening, t),
            h.div(".mm-findings")[self._findings(t, live=True)],
            bool(board.rows) and kit.actions(clear),
        ]

    def announce(self, t: Translator) -> str:
        rows = self.board.rows
        if self._handling:
            return self._hand.announce(t)
        if self._opening:
            return t("mastermind.referee.changing", "Row {row} is open.", row=self._opening.row)
        if not (rows and self._verdict):
            return ""
        number = min(self._latest, len(rows)) or len(rows)
        return f"{row_words(number, rows[number - 1], t)} {verdict.headline(self._verdict, t)}"

    def still(self, t: Translator) -> Node:
        sample = Referee()
        sample._take(Board(rows=tuple(map(RowReader(Settings().variant).row, _SAMPLE))))
        about = t(
            "mastermind.referee.sample",
            "The referee checks the rows of a real board. On this one, somebody has slipped up.",
        )
        rows = box.answered_rows(sample.board.rows, t, sample._flagged)
        return [h.p[about], box.with_aside(sample._box(rows, t), sample._findings(t, live=False))]

    def save(self) -> Json:
        board = self.board
        saved = Saved(
            board.settings.to_json(),
            list(map(str, board.rows)),
            code_text(board.secret) if board.secret else None,
            self._next_hand.held,
            self._opening,
            self._open_hand.held if self._opening else Held(),
            self._page,
            self._typed,
        )
        return write_save(saved)

    def restore(self, saved: Json) -> None:
        kept = read_save(saved, Saved)
        settings = Settings.from_json(kept.settings)
        rows = tuple(map(RowReader(settings.variant).row, kept.rows))
        board = Board(settings, rows, parse_code(kept.secret) if kept.secret else None)
        hands = [Hand.restored(settings.variant, held) for held in (kept.hand, kept.open_hand)]
        judged = board.judged()
        pages = range(max(judged.remaining if judged else 0, 1))
        if kept.page not in pages or (kept.opening and not 1 <= kept.opening.row <= len(rows)):
            raise BadInput("save.unreadable")
        self._take(board)
        self._next_hand, self._open_hand = hands
        self._opening, self._page, self._typed = kept.opening, kept.page, kept.typed

    @property
    def _hand(self) -> Hand:
        """The next row's pegs wait while an earlier row is open."""
        return self._open_hand if self._opening else self._next_hand

    @property
    def _field(self) -> str:
        """A new name empties the field and lets it keep the focus."""
        return f"row-{self._typed}"

    @property
    def _flagged(self) -> Sequence[int]:
        return verdict.rows_in_doubt(self._verdict) if self._verdict else ()

    def _take(self, board: Board) -> None:
        self._verdict = board.judged()
        self.board, self._page, self._latest, self._handling = board, 0, 0, False

    def _empty_hands(self) -> None:
        self._next_hand = Hand(self.board.settings.variant)
        self._open(None, Held())

    def _open(self, opening: Opening | None, held: Held) -> None:
        self._open_hand = Hand.restored(self.board.settings.variant, held)
        self._opening, self._handling = opening, False

    def _enter(self, row: Row) -> None:
        rows, opening = self.board.rows, self._opening
        if opening:
            pushed_on = [rows[opening.row - 1]] if opening.new else []
            self._replace_row(opening.row, row, *pushed_on)
            self._opening = None
        else:
            self._replace_row(len(rows) + 1, row)
            self._empty_hands()

    def _replace_row(self, number: int, *new: Row) -> None:
        rows = self.board.rows
        self._take(replace(self.board, rows=(*rows[: number - 1], *new, *rows[number:])))
        self._latest = number

    def _box(self, rows: Sequence[Node], t: Translator, tray: Node = None) -> Node:
        holes = self.board.settings.pegs
        return box.frame(holes, box.screen_for(self.board.secret, holes, t), rows, t, tray)

    def _findings(self, t: Translator, *, live: bool) -> Node:
        board = self.board
        if not (self._verdict and board.rows):
            return None
        return verdict.findings(self._verdict, board.rows, board.secret, self._page, t, live=live)
