"""The one widget: it shows any activity and forwards the reader's clicks."""

from typing import Any

import anywidget
import traitlets

from mixbook.activities.base import Activity
from mixbook.activities.runner import Frame, Runner
from mixbook.engine import Json
from mixbook.i18n import Translator, translator
from mixbook.render import assets
from mixbook.render.links import for_jupyterlab
from mixbook.render.notices import stand_in
from mixbook.render.plain import plain_text

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class Board(anywidget.AnyWidget):
    """Requests and frames travel as custom messages; the browser can set no trait.

    On the web, the page brings the script and styles and each request names its language.
    """

    storage = traitlets.Dict().tag(sync=True)
    first_drawing = traitlets.Unicode().tag(sync=True)

    def __init__(self, activity: Activity, t: Translator, *, web: bool = False) -> None:
        self.runner = Runner(activity, t)
        self._web = web
        if not web:
            self._esm = assets.self_contained("widget.js")
            self._css = assets.stylesheet()
        super().__init__(
            storage={"key": activity.save_key, "reads": activity.reads_saves},
            first_drawing="" if web else for_jupyterlab(self.runner.html()),
        )
        self.on_msg(self._answer)

    def speak(self, t: Translator) -> None:
        """Redraw in another language; the game goes on."""
        self.runner.t = t
        self._show({"html": self.runner.html()})

    def set_state(self, sync_data: Json) -> None:
        """Ignore the browser's attempts to set traits."""

    def _answer(self, _widget: object, request: Json, _buffers: object) -> None:
        if self._web and isinstance(request, dict) and isinstance(request.get("language"), str):
            self.runner.t = translator(request["language"])
        try:
            self._show({**self.runner.handle(request), "reply": True})
        except Exception:
            # ipywidgets only logs what a callback raises; the page must not wait for ever.
            self._show({"reply": True, "failed": self.runner.failure()})
            raise

    def _show(self, frame: Frame) -> None:
        if "html" in frame and not self._web:
            frame["html"] = for_jupyterlab(frame["html"])
        self.send({**frame, "language": self.runner.t.language})

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, Json], dict[str, Json]]:
        """The widget, and a full, repeatable text form for nbval and readers without a kernel."""
        view = {WIDGET_VIEW: {"version_major": 2, "version_minor": 1, "model_id": self.model_id}}
        if self._web:
            return view, {}
        runner = self.runner
        html = str(stand_in(runner.activity.title(runner.t), runner.t))
        return {**view, "text/plain": plain_text(runner.html()), "text/html": html}, {}
