"""One reader's kernel: Voila runs a page's notebook in it, and its boards answer requests."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable
from datetime import UTC, datetime
from typing import Any, TypeAlias

import nbformat
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from voila.execute import VoilaExecutor

from mixbook import paths
from mixbook.book.outline import LAB_ONLY
from mixbook.book.pages import page_info
from mixbook.engine import Json
from mixbook.extras import extras
from mixbook.web.kernel_folder import keep_folder
from mixbook.widgets.board import WIDGET_VIEW

JupyterMessage: TypeAlias = dict[str, Any]

ANSWER_SECONDS = 60
_START_SECONDS = 60
_ARGUMENTS = (
    "--IPKernelApp.kernel_class=mixbook.web.lean_kernel.LeanKernel",
    "--HistoryManager.enabled=False",
)


class PageKernel:
    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self._client = manager.client()
        self._client.start_channels(stdin=False, hb=False, control=False)
        self._free = asyncio.Event()
        self._asked_at: float | None = None
        self.board_ids: set[str] = set()

    async def run(self, page_id: str) -> list[Json]:
        """Run the page's notebook and return its boards' outputs."""
        notebook = nbformat.read(page_info(page_id).notebook, 4)  # type: ignore[no-untyped-call]
        notebook.cells = [c for c in notebook.cells if LAB_ONLY not in c.metadata.get("tags", ())]
        prelude = f"{extras().as_code}; from mixbook.widgets import Page; Page.served = True"
        notebook.cells.insert(0, nbformat.v4.new_code_cell(prelude))  # type: ignore[no-untyped-call]
        executor = VoilaExecutor(notebook, km=self._manager, timeout=_START_SECONDS)
        executor.kc = self._client
        await self._client.wait_for_ready(timeout=_START_SECONDS)
        outputs = []
        for index, cell in enumerate(notebook.cells):
            await executor.execute_cell(cell, None, index, store_history=False)
            outputs += [o for o in cell.get("outputs", ()) if "mixbook" in o.get("metadata", ())]
        self.board_ids = {output.data[WIDGET_VIEW]["model_id"] for output in outputs}
        self._free.set()
        return outputs

    async def ask(self, comm_message: Json) -> None:
        """Pass a request on once the last one is answered, so that no backlog can build up."""
        await self._free.wait()
        self._free.clear()
        if self.board_ids:
            self._asked_at = time.monotonic()
            self._client.shell_channel.send(self._client.session.msg("comm_msg", comm_message))

    async def answers(self) -> AsyncIterator[JupyterMessage]:
        """The boards' messages. Whatever else the kernel prints goes to the server's log."""
        while True:
            message = await self._client.get_iopub_msg()
            match message["msg_type"], message["content"]:
                case "comm_msg", _:
                    yield message
                case "status", {"execution_state": "idle"}:
                    self._asked_at = None
                    self._free.set()
                case "stream", {"text": text}:
                    self._manager.log.warning("%s", text)
                case "error", {"traceback": lines}:
                    self._manager.log.error("%s", "\n".join(lines))

    async def is_alive(self) -> bool:
        """A kernel that is stuck on a request is as good as dead."""
        stuck = self._asked_at is not None and time.monotonic() - self._asked_at > ANSWER_SECONDS
        return not stuck and bool(await self._manager.is_alive())

    def keep_from_culling(self) -> None:
        """Binder ends a kernel that is quiet for minutes; here the seat decides when it goes."""
        self._manager.last_activity = datetime.now(UTC)

    def close(self) -> None:
        self.board_ids = set()
        self._free.set()
        self._client.stop_channels()


@contextlib.asynccontextmanager
async def page_kernel(kernels: AsyncMappingKernelManager) -> AsyncIterator[PageKernel]:
    """A reader may leave at any moment; a start or stop that was cut short would leak a process."""
    keep_folder(kernels)
    start = asyncio.create_task(
        kernels.start_kernel(
            kernel_name="python3",
            cwd=str(paths.NOTEBOOKS),
            extra_arguments=list(_ARGUMENTS),
        )
    )
    try:
        manager: Any = kernels.get_kernel(await asyncio.shield(start))
        # A restarted kernel would have no boards; the page asks for a new one instead.
        manager.stop_restarter()
        with contextlib.closing(PageKernel(manager)) as kernel:
            yield kernel
    finally:
        await asyncio.shield(_shut_down(kernels, start))


async def _shut_down(kernels: AsyncMappingKernelManager, start: Awaitable[str]) -> None:
    if (kernel_id := await start) in kernels:
        # Jupyter interrupts a kernel first, and one that is still starting would log a traceback.
        manager: Any = kernels.get_kernel(kernel_id)
        await manager.provisioner.kill()
        await kernels.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
