"""The WebSocket between an open page and its kernel, which lives exactly as long.

It carries Jupyter messages, but of all that a client can send only requests to the page's own
boards get through. No kernel has an address, so nobody can reach another reader's.
"""

import asyncio
import contextlib
import json
from typing import Any

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from mixbook.engine import Json
from mixbook.engine.jsonfile import MAX_BYTES
from mixbook.web.capacity import Capacity, Claim, Goodbye
from mixbook.web.kernel import PageKernel, page_kernel

# The largest upload in Base64, and room for what surrounds it.
MAX_MESSAGE_BYTES = MAX_BYTES * 3 // 2
BEAT_SECONDS = 1.0
_PING_SECONDS = 30


class ChannelsHandler(JupyterHandler, WebSocketHandler):
    def initialize(self, capacity: Capacity) -> None:
        self._capacity = capacity
        self._claim = Claim(self._end)
        self._ended = asyncio.Event()
        self._kernel: PageKernel | None = None
        self._started = False

    @property
    def max_message_size(self) -> int:
        return MAX_MESSAGE_BYTES

    @property
    def ping_interval(self) -> float:
        return _PING_SECONDS

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3}

    def check_origin(self, origin: str = "") -> bool:
        """Another site's page may not take a seat."""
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
                self._capacity.kernels_start &= self._started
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
        try:
            async with contextlib.AsyncExitStack() as stack:
                async with self._capacity.starting:
                    self._kernel = await stack.enter_async_context(page_kernel(self.kernel_manager))
                    outputs = await self._kernel.run(page_id)
                self._started = self._capacity.kernels_start = True
                for output in outputs:
                    await self._send("display_data", output)
                async for message in self._kernel.answers():
                    await self._send("comm_msg", message["content"])
        except Exception:
            if not self._ended.is_set():
                self.log.exception("The kernel of %s failed", page_id)
                self._capacity.kernels_start &= self._started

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
