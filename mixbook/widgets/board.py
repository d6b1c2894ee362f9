"""The widget that shows any activity and forwards the reader's clicks."""

from itertools import count
from typing import Any
from weakref import WeakSet

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import display

from mixbook.activities.base import Activity
from mixbook.activities.patches import Patcher
from mixbook.activities.runner import Frame, Runner
from mixbook.activities.sections import section
from mixbook.book.outline import Block
from mixbook.engine import Json
from mixbook.i18n import available_languages, match_language, translator
from mixbook.render import assets
from mixbook.render import tags as h
from mixbook.render.links import for_jupyterlab
from mixbook.render.plain import plain_text
from mixbook.widgets.edition import edition

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

_numbers = count(1)
_boards: WeakSet["Board"] = WeakSet()


class Board(anywidget.AnyWidget):
    """A mini-game or tool. `lang` is its language; None follows the page.

    Clicks and drawings travel as messages, so no trait holds a secret.
    """

    lang = traitlets.Unicode(None, allow_none=True).tag(sync=True, setting=True)
    storage = traitlets.Dict(read_only=True).tag(sync=True)
    first_drawing = traitlets.Unicode(read_only=True).tag(sync=True)

    def __init__(self, activity: Activity, block: Block | None = None, **traits: Any) -> None:
        if unknown := traits.keys() - self.class_trait_names():
            raise TypeError(f"{type(self).__name__} has no setting {min(unknown)!r}")
        self.runner = Runner(activity, edition.t)
        self._block = block
        self._patcher = Patcher()
        self._anchor = block.anchor if block else f"board-{next(_numbers)}"
        #: For whoever reads the outputs.
        self.about = {"block": " ".join(block)} if block else {}
        self._opened = self._shown_in_this_cell = False
        if edition.has_widget_front_end:
            self._esm = assets.self_contained("widget.js")
            # A served page has the styles already.
            self._css = "" if edition.page else assets.stylesheet()
        super().__init__(**traits)
        self.set_trait("storage", {"key": activity.save_key, "reads": activity.reads_saves})
        self.on_msg(self._answer)
        self.observe(lambda _change: self.redraw(), "lang")
        _boards.add(self)
        self.redraw()

    @traitlets.validate("lang")
    def _known_language(self, proposal: Json) -> str | None:
        if proposal.value is not None and not match_language(proposal.value):
            known = ", ".join(available_languages())
            raise traitlets.TraitError(f"lang must be one of {known}, not {proposal.value!r}")
        return proposal.value and match_language(proposal.value)

    def redraw(self) -> None:
        """Show the activity as it now stands, after a change that no click made."""
        self.runner.t = translator(self.lang) if self.lang else edition.t
        html = self._linked(self.runner.html()) if edition.has_widget_front_end else ""
        self.set_trait("first_drawing", html)
        if self._opened:
            self._show({"html": html or self.runner.html(), "busy": self.runner.activity.busy})

    def show(self) -> None:
        """Display it now. If the cell ends with it too, it is not shown again."""
        display(self)  # type: ignore[no-untyped-call]
        self.count_as_shown()

    def count_as_shown(self) -> None:
        if self._shown_in_this_cell:
            return
        if shell := get_ipython():
            self._shown_in_this_cell = True
            shell.events.register("post_run_cell", self._cell_has_run)

    def _cell_has_run(self, _result: object) -> None:
        self._shown_in_this_cell = False
        if shell := get_ipython():
            shell.events.unregister("post_run_cell", self._cell_has_run)

    def _ipython_display_(self) -> None:
        if not self._shown_in_this_cell:
            data, metadata = self._repr_mimebundle_()
            display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, Json], dict[str, Json]]:
        """The text form is full and repeatable, since nbval compares no widget's state."""
        data: dict[str, Json] = {
            WIDGET_VIEW: {"version_major": 2, "version_minor": 1, "model_id": self.model_id}
        }
        about = {"anchor": self._anchor, **self.about}
        activity, t = self.runner.activity, self.runner.t
        about |= {"wide": "yes"} if activity.wide and edition.purpose == "voila" else {}
        if edition.purpose in ("text", "still"):
            still = edition.purpose == "still"
            data["text/html"] = h.text_of(section(activity, self._anchor, t, still=still))
            about["parameters"] = " ".join(activity.parameters) if self._block else ""
        elif edition.shows_text:
            data["text/plain"] = plain_text(self.runner.html())
        return data, {"mixbook": about}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.runner.activity.title(self.runner.t)}>"

    def set_state(self, sync_data: Json) -> None:
        """The browser may change a setting, as `jslink` does, and nothing else."""
        settings = self.trait_names(setting=True)
        super().set_state({name: value for name, value in sync_data.items() if name in settings})

    def _answer(self, _widget: object, request: Json, _buffers: object) -> None:
        self._opened = True
        if edition.page and isinstance(request, dict) and not self.lang:
            self.runner.speak(request.get("language"))
        try:
            frame = self.runner.handle(request)
        except Exception:
            # ipywidgets only logs what a callback raises; the page must not wait for ever.
            self._show({"reply": True, "failed": self.runner.failure()})
            raise
        if "html" in frame:
            frame["html"] = self._linked(frame["html"])
        self._show({**frame, "reply": True}, request)
        self._answered()

    def _answered(self) -> None:
        """The reader may have changed something."""

    def _linked(self, html: str) -> str:
        return for_jupyterlab(html) if edition.purpose == "notebook" else html

    def _show(self, frame: Frame, request: Json = None) -> None:
        frame = self._patcher.shorten(frame, request)
        t = self.runner.t
        self.send({**frame, "language": t.tag, "direction": t.attributes["dir"]})


def redraw_all() -> None:
    for board in list(_boards):
        if board.comm:
            board.redraw()
