"""The WebSocket between an open page and its kernel, which lives exactly as long.

It carries Jupyter messages, but of all that a client can send only requests to the page's own
boards get through. A page with other widgets is also told its kernel's id, for Voila's front end.
"""

import asyncio
import contextlib
import json
from typing import Any

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from mixbook.engine import BadInput, Json
from mixbook.engine.jsonfile import MAX_BYTES
from mixbook.i18n import translator
from mixbook.render.errors import explain
from mixbook.web.book import Book
from mixbook.web.capacity import Claim, Goodbye
from mixbook.web.kernel import PageKernel, page_kernel
from mixbook.web.language import reader_language
from mixbook.web.parts import Widget, widgets_in
from mixbook.web.runs import Run
from mixbook.widgets.board import WIDGET_VIEW
from mixbook.widgets.edition import Purpose

# The largest upload in Base64, and room for what surrounds it.
MAX_MESSAGE_BYTES = MAX_BYTES * 3 // 2
BEAT_SECONDS = 1.0
_PING_SECONDS = 30
# It would come from another host.
_NO_MATHJAX = {"fullMathjaxUrl": None, "mathjaxConfig": None}


class ChannelsHandler(JupyterHandler, WebSocketHandler):
    def initialize(self, book: Book) -> None:
        self._book, self._capacity = book, book.capacity
        self._claim = Claim(self._end)
        self._ended = asyncio.Event()
        self._kernel: PageKernel | None = None

    @property
    def max_message_size(self) -> int:
        return MAX_MESSAGE_BYTES

    @property
    def ping_interval(self) -> float:
        return _PING_SECONDS

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3}

    def check_origin(self, origin: str = "") -> bool:
        """Another site's page may not take a kernel."""
        if not origin or WebSocketHandler.check_origin(self, origin):
            return True
        self.log.warning(
            "Refused a game to a page from %.200r, as the request's Host is %.200r. "
            "A proxy must pass Host on unchanged.",
            origin,
            self.request.host,
        )
        return False

    @ws_authenticated
    async def get(self, page_id: str) -> None:
        if page_id not in self._book.site.pages:
            raise HTTPError(404)
        await super().get(page_id)

    def open(self, page_id: str) -> None:
        if self._capacity.take(self._claim):
            self.set_nodelay(True)
            self._capacity.attend(self._attend(page_id))
        else:
            self._end(Goodbye.FULL)

    async def on_message(self, text: str | bytes) -> None:
        request = self._kernel and board_request(text, self._kernel.board_ids)
        if not (self._kernel and request):
            self._end(Goodbye.REFUSED)
            return
        self._claim.touch()
        try:
            await self._kernel.ask(request)
        except ValueError:
            self._end(Goodbye.REFUSED)

    def on_close(self) -> None:
        self._capacity.leave(self._claim)
        self._ended.set()

    def _end(self, why: Goodbye) -> None:
        self.close(why)
        self.on_close()

    async def _attend(self, page_id: str) -> None:
        """Keep the kernel and tell the page so, until either is gone."""
        talk = asyncio.create_task(self._talk(page_id))
        talk.add_done_callback(lambda _: self._end(Goodbye.KERNEL_LOST))
        while not self._ended.is_set():
            if self._kernel and not await self._kernel.is_alive():
                self._end(Goodbye.KERNEL_LOST)
            elif self._claim.idle_seconds > self._capacity.idle_seconds:
                self._end(Goodbye.IDLE)
            elif self._kernel:
                self._kernel.keep_from_culling()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await self._send("status", {"execution_state": "idle"})
                    await self._ended.wait()
        talk.cancel()
        await asyncio.wait([talk])

    async def _talk(self, page_id: str) -> None:
        book, t = self._book, translator(reader_language(self).language)
        try:
            run = await book.runs.latest(book.site.pages[page_id], t)
            if run is None:
                return
            async with contextlib.AsyncExitStack() as stack:
                kernel, widgets = await self._start(run, t.language, stack)
                if run.needs_voila:
                    await self._send("front_end", self._front_end(kernel, widgets))
                for widget in widgets if not run.needs_voila else ():
                    metadata = {"mixbook": {"anchor": widget.anchor}}
                    await self._send("display_data", {**widget.output, "metadata": metadata})
                async for message in kernel.answers(self._claim.touch):
                    if not run.needs_voila:
                        await self._send("comm_msg", message["content"])
        except BadInput as fault:
            # nbclient reports a run that was cancelled, as when its reader left, as a dead kernel.
            if not self._ended.is_set():
                self.log.error("%s", explain(fault, translator()))
        except Exception:
            if not self._ended.is_set():
                self.log.exception("The kernel of %s failed", page_id)
                self._capacity.kernels_start &= self._kernel is not None

    async def _start(
        self, run: Run, language: str, stack: contextlib.AsyncExitStack
    ) -> tuple[PageKernel, list[Widget]]:
        # Voila's front end looks for its kernel in the server's own manager.
        kernels = self.kernel_manager if run.needs_voila else self._book.kernels
        path = run.page.notebook
        async with self._capacity.turn_to_start():
            kernel = await stack.enter_async_context(page_kernel(kernels, path.parent))
            self._kernel, self._capacity.kernels_start = kernel, True
            if not run.needs_voila:
                # Only Voila's front end asks what Jupyter learns by reading every message again.
                kernels.stop_watching_activity(kernel.id)  # type: ignore[no-untyped-call]
            purpose: Purpose = "widgets" if run.needs_voila else "boards"
            widgets = widgets_in(await kernel.run(run.notebook, path, purpose, language))
        if not run.needs_voila:
            kernel.board_ids = {widget.output.data[WIDGET_VIEW]["model_id"] for widget in widgets}
        return kernel, widgets

    def _front_end(self, kernel: PageKernel, widgets: list[Widget]) -> Json:
        settings = VoilaConfiguration(config=self.config)
        config = get_page_config(self.base_url, {}, self.log, settings)
        outputs = {widget.anchor: widget.output for widget in widgets}
        return {"config": {**config, **_NO_MATHJAX, "kernelId": kernel.id}, "outputs": outputs}

    async def _send(self, kind: str, content: Json) -> None:
        message = {"channel": "iopub", "header": {"msg_type": kind}, "content": content}
        with contextlib.suppress(WebSocketClosedError):
            await self.write_message(json.dumps(message))


def board_request(text: str | bytes, board_ids: set[str]) -> Json:
    """The content of a custom widget message to one of these boards; None for anything else."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match message:
        case {
            "header": {"msg_type": "comm_msg"},
            "content": {"comm_id": str(board), "data": {"method": "custom", "content": dict(asks)}},
        } if board in board_ids and all(map(_is_flat, asks.values())):
            # Jupyter cannot pass on half of a surrogate pair, which a browser's text may hold.
            whole = json.loads(json.dumps(asks, ensure_ascii=False).encode(errors="replace"))
            return {"comm_id": board, "data": {"method": "custom", "content": whole}}
    return None


def _is_flat(value: Json) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return not any(isinstance(part, dict | list) for part in parts)
