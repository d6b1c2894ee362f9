"""Runs one activity for one reader: a request from the browser in, a frame out."""

import base64
import binascii
import contextlib
from collections.abc import Callable
from typing import Any, TypeAlias

from htpy import Node

from mixbook.activities.base import Action, Activity
from mixbook.activities.envelope import seal, unseal
from mixbook.engine import BadInput, BadRecord, Json, Refusal
from mixbook.engine.jsonfile import MAX_BYTES
from mixbook.i18n import Translator, translator
from mixbook.render import tags as h
from mixbook.render.drawing import Drawing
from mixbook.render.errors import explain
from mixbook.render.notices import STORAGE_TROUBLES, refusal_notice, storage_notices

Frame: TypeAlias = dict[str, Any]

MAX_FIELDS = 64
MAX_FIELD_LENGTH = 20_000
# In JupyterLab each exercise has a save of its own.
MAX_SAVES = 500


class Runner:
    """The requests and frames are described in docs/architecture.md."""

    def __init__(self, activity: Activity, t: Translator) -> None:
        self.activity = activity
        self.t = t
        self.refusal: Refusal | None = None
        self.offered: frozenset[str] = frozenset()
        self._troubles: set[str] = set()
        #: The save as the browser has it, and as the activity would write it now.
        self._stored: str | None = None
        self._sealed: str | None = None
        self._unopened = False

    def html(self) -> str:
        html, self.offered = Drawing.of(self._draw)
        return html

    def handle(self, request: Json) -> Frame:
        """Answer any request at all; a malformed one is refused and changes nothing."""
        frame: Frame = {}
        try:
            self._carry_out(request, frame)
        except Refusal as refusal:
            self.refusal, frame["say"] = refusal, explain(refusal, self.t)
        activity = self.activity
        frame |= activity.errands()
        if address := activity.address(self.t):
            frame["address"] = dict(address)
        return {**frame, "html": self.html(), "busy": activity.busy, "private": activity.private}

    def speak(self, language: object) -> None:
        """Go on in the language that a request names. Finding a translator reads the disk."""
        if isinstance(language, str) and language != self.t.tag:
            self.t = translator(language)

    def failure(self) -> str:
        """What to tell the reader when an activity has a bug."""
        t = self.t
        return t("runner.failure", "Something went wrong. Reload the page to go on from your save.")

    def _draw(self) -> Node:
        t, activity = self.t, self.activity
        return [
            h.h2(".activity-title")[activity.title(t)],
            h.div(".storage-notices")[storage_notices(self._troubles, t)],
            h.div(".activity-body", data_moment=activity.moment or None, data_awake=activity.awake)[
                activity.draw(t)
            ],
            h.div(".refusal")[refusal_notice(self.refusal, t) if self.refusal else None],
        ]

    def _carry_out(self, request: Json, frame: Frame) -> None:
        activity = self.activity
        match request:
            case {"type": "open", "saved": str() | None as saved}:
                self._open(saved, request, frame)
            case {"type": "act", "action": str(action)}:
                self.refusal = None
                self._change(frame, lambda: self._act(action, request))
            case {"type": "tick"}:
                if activity.busy:
                    self._change(frame, activity.tick)
            case {"type": "upload", "size": int(size), "content": str(content)}:
                self.refusal = None
                self._change(frame, lambda: activity.upload(_uploaded(size, content)))
            case {"type": "download"}:
                frame["download"] = activity.download()._asdict()
            case {"type": "look-away"}:
                # A refusal may quote a secret.
                self.refusal = None
                activity.look_away()
            case {"type": "storage", "troubles": list(troubles)}:
                self._troubles = {name for name in STORAGE_TROUBLES if name in troubles}
            case {"type": "dismiss"}:
                self.refusal = None
            case _:
                raise BadInput("action.unknown")

    def _act(self, action: str, request: Json) -> None:
        moment = self.activity.moment
        if action not in self.offered or request.get("seen", moment) != moment:
            raise Refusal("action.late")
        verb, _, argument = action.partition(" ")
        self.activity.act(Action(verb, argument, _texts(request.get("fields", {}))))

    def _open(self, saved: str | None, request: Json, frame: Frame) -> None:
        activity, self.refusal = self.activity, None
        if saved is not None and saved != self._stored:
            # Anything but a refusal is a bug of ours, and the save stays where it is.
            self._unopened = True
            try:
                activity.restore(unseal(saved))
                self._stored = saved
            except Refusal as refusal:
                if not activity.scratch:
                    frame["unreadable"], self.refusal = True, refusal
            self._unopened = False
        activity.look_away()
        if activity.reads_saves is not None:
            activity.see_saves(_readable(request.get("others")))
        self._sealed = self._seal()
        activity.arrive(_texts(request.get("query", {})))
        self._save(frame)

    def _change(self, frame: Frame, change: Callable[[], None]) -> None:
        try:
            change()
        except Refusal:
            # What was done before the refusal counts, such as the names typed into a form.
            self._save(frame)
            raise
        frame["say"] = self.activity.announce(self.t)
        self._save(frame)

    def _seal(self) -> str | None:
        state = self.activity.save() if self.activity.save_key else None
        return None if state is None else seal(state)

    def _save(self, frame: Frame) -> None:
        if (sealed := self._seal()) in (None, self._sealed):
            return
        frame["save"] = self._stored = self._sealed = sealed
        if self.activity.scratch:
            frame["scratch"] = True
        elif self._unopened:
            frame["unreadable"], self._unopened = True, False


def _texts(fields: Json, most: int = MAX_FIELDS) -> dict[str, str]:
    if not isinstance(fields, dict) or len(fields) > most:
        raise BadInput("action.unknown")
    if not all(isinstance(text, str) and len(text) <= MAX_FIELD_LENGTH for text in fields.values()):
        raise BadInput("action.unknown")
    # Half of a surrogate pair could not be sent back to the browser.
    return {name: text.encode(errors="replace").decode() for name, text in fields.items()}


def _readable(others: Json) -> dict[str, Json]:
    saves = {}
    for key, sealed in _texts(others or {}, MAX_SAVES).items():
        with contextlib.suppress(BadInput):
            saves[key] = unseal(sealed)
    return saves


def _uploaded(size: int, content: str) -> bytes:
    if size > MAX_BYTES:
        raise BadRecord("record.too-large", megabytes=MAX_BYTES // 1_000_000)
    try:
        return base64.b64decode(content, validate=True)
    except (binascii.Error, ValueError):
        raise BadInput("action.unknown") from None
