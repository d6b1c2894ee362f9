"""Set a code and send it as a link; crack a friend's, and send back how it went."""

from collections.abc import Mapping
from dataclasses import dataclass

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.saves import read_save, write_save
from mixbook.book.outline import Block
from mixbook.engine import BadInput, Json, Play
from mixbook.games.mastermind.activities.hand import Hand, Held
from mixbook.games.mastermind.challenge import GAME, Challenge
from mixbook.games.mastermind.state import View
from mixbook.games.mastermind.ui import controls
from mixbook.games.mastermind.ui.box import box, with_aside
from mixbook.games.mastermind.ui.pegs import answer_meaning, row_words
from mixbook.games.mastermind.ui.rounds import round_outcome
from mixbook.i18n import Translator
from mixbook.render import kit
from mixbook.render import tags as h
from mixbook.render.sharing import link_to_share

_PARAMETER = "challenge"
_ANCHOR = Block("play", "mastermind.challenge").anchor


@dataclass
class _Save(Held):
    #: The reader's own latest challenge, and the latest that they have guessed at.
    sent: str | None = None
    taken: str | None = None


class ChallengeByLink(Activity):
    save_key = "mastermind.challenge"
    scratch = True
    parameters = (_PARAMETER,)

    def __init__(self) -> None:
        self._hand = Hand(GAME.variant)
        self._sent: Challenge | None = None
        self._taken: Challenge | None = None
        #: The word in the address, and what it holds if it can be read.
        self._word: str | None = None
        self._linked: Challenge | None = None
        self._moved = False

    @property
    def _own_try(self) -> Challenge | None:
        """None if the link is somebody's result."""
        return self._taken if self._linked and not self._linked.guesses else None

    @property
    def _view(self) -> View:
        if self._linked:
            return (self._own_try or self._linked).play().view(None)
        return (self._sent.play() if self._sent else Play(GAME)).view(0)

    @property
    def moment(self) -> str:
        return str(len(self._view.rows))

    def title(self, t: Translator) -> str:
        return t("mastermind.challenge.title", "Challenge a friend")

    def arrive(self, query: Mapping[str, str]) -> None:
        self._word = query.get(_PARAMETER)
        try:
            self._linked = linked = Challenge.read(self._word or "")
        except BadInput:
            self._linked = None
            return
        if linked.guesses and not linked.play().state.revealed:
            self._linked = linked = linked._replace(guesses=())
        if not linked.guesses and (not self._taken or self._taken._replace(guesses=()) != linked):
            self._taken, self._hand = linked, Hand(GAME.variant)

    def address(self, t: Translator) -> Mapping[str, str | None]:
        return {_PARAMETER: self._word}

    def act(self, action: Action) -> None:
        self._moved = action.verb not in ("peg", "hole")
        match action.verb:
            case "again":
                self._word = self._linked = self._sent = None
            case "code":
                self._sent, self._word = Challenge.of(self._hand.code), None
            case "guess" if self._taken:
                self._taken = self._taken.guess(self._hand.code)
            case _:
                self._hand.act(action)
        if self._moved:
            self._hand = Hand(GAME.variant)

    def draw(self, t: Translator) -> Node:
        view = self._view
        if self._linked:
            key, content = (
                "linked",
                self._ending(view, t) if view.revealed else self._round(view, t),
            )
        elif self._sent:
            key, content = "sent", self._link(view, self._sent, t)
        else:
            key, content = "set", self._setting(view, t)
        broken = t("mastermind.challenge.broken", "That link holds no code. Was all of it copied?")
        return [
            h.div[self._word is not None and not self._linked and kit.notice("warn", h.p[broken])],
            h.div(data_key=f"{key}.{view.revealed}", data_reveal=True)[
                h.p[self._task(view, t)], content
            ],
        ]

    def announce(self, t: Translator) -> str:
        view = self._view
        if not self._moved:
            return self._hand.announce(t)
        row = row_words(len(view.rows), view.rows[-1], t) if view.rows else ""
        return row if row and not view.revealed else f"{row} {self._task(view, t)}".strip()

    def still(self, t: Translator) -> Node:
        return h.p[self._task(self._view, t)]

    def save(self) -> Json:
        held, words = self._hand.held, (one and one.word for one in (self._sent, self._taken))
        return write_save(_Save(held.hand, held.pulled, held.cursor, *words))

    def restore(self, saved: Json) -> None:
        save = read_save(saved, _Save)
        hand = Hand.restored(GAME.variant, save)
        words = (save.sent, save.taken)
        self._sent, self._taken = (Challenge.read(word) if word else None for word in words)
        self._hand = hand

    def _task(self, view: View, t: Translator) -> str:
        if view.revealed:
            return round_outcome(view.finished[-1], t)
        if self._linked:
            return t(
                "mastermind.challenge.crack",
                "A friend has hidden {pegs} pegs of different colours. Can you crack the code?",
                pegs=GAME.variant.pegs,
            )
        if self._sent:
            return t("mastermind.challenge.send", "Send this link. Your friend sends one back.")
        return t("mastermind.challenge.set", "Set a code, and send it to a friend as a link.")

    def _setting(self, view: View, t: Translator) -> Node:
        tray = [self._hand.tray(t), kit.actions(controls.code_button(t))]
        return with_aside(box(view, t, editing=self._hand.holes(t), tray=tray, spare_rows=0))

    def _link(self, view: View, sent: Challenge, t: Translator) -> Node:
        words = t("mastermind.challenge.dare", "Can you crack my code?")
        honest = t(
            "mastermind.challenge.readable",
            "The code is in the link, so a determined friend could read it from there.",
        )
        return with_aside(
            box(view, t, spare_rows=0),
            link_to_share(_href(sent), t, mark="data-challenge", shown=words),
            h.p(".remark")[honest],
            kit.actions(_again_button(t)),
        )

    def _round(self, view: View, t: Translator) -> Node:
        tray = [self._hand.tray(t), kit.actions(controls.guess_button(t))]
        clue = bool(view.rows) and answer_meaning(view.rows[-1].answer, t)
        return with_aside(
            box(view, t, editing=self._hand.holes(t), tray=tray),
            h.div(data_key=str(len(view.rows)), data_reveal=bool(clue))[clue],
        )

    def _ending(self, view: View, t: Translator) -> Node:
        own, outcome = self._own_try, round_outcome(view.finished[-1], t)
        return with_aside(
            box(view, t, spare_rows=0),
            own and kit.actions(h.b[t("mastermind.challenge.result", "Send back your result")]),
            own and link_to_share(_href(own), t, mark="data-result", shown=outcome),
            kit.actions(_again_button(t)),
        )


def _again_button(t: Translator) -> Node:
    return kit.button(t("mastermind.challenge.again", "Set a new code"), "again", style="quiet")


def _href(challenge: Challenge) -> str:
    """Of this same page, in whatever edition, and with no language: the friend has their own."""
    return f"?{_PARAMETER}={challenge.word}#{_ANCHOR}"
