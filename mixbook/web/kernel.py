"""One kernel: Voila runs a page's notebook in it, and its boards answer requests."""

import asyncio
import contextlib
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from copy import deepcopy
from datetime import UTC, datetime
from pathlib import Path
from queue import Empty
from typing import Any, TypeAlias

import zmq.asyncio
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from voila.execute import VoilaExecutor

from mixbook.book.outline import LAB_ONLY, RULEBOOK
from mixbook.engine import BadInput, Json
from mixbook.extras import extras
from mixbook.web.kernel_folder import keep_folder
from mixbook.widgets.edition import Purpose

JupyterMessage: TypeAlias = dict[str, Any]

ANSWER_SECONDS = 60
_CELL_SECONDS = 60
_START_SECONDS = 60
_RUN_CELLS = "await __import__('importlib').import_module('mixbook.web.lean_kernel').run_cells({})"
# Voila's executor heeds these, so it must see each cell.
_SPECIAL_TAGS = frozenset({"raises-exception", "skip-execution"})
_COLOURS = re.compile(r"\x1b\[[\d;]*m")


class PageKernel:
    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self._client = manager.client(context=zmq.asyncio.Context.shadow(manager.context))
        # The kernel has yet to open its sockets, and ZeroMQ would look again after 100 ms.
        self._client.context.setsockopt(zmq.RECONNECT_IVL, 10)
        self._client.start_channels(stdin=False, hb=False, control=False)
        self._free = asyncio.Event()
        self._asked_at: float | None = None
        self.id: str = manager.kernel_id
        self.board_ids: set[str] = set()

    async def started(self) -> None:
        """Until its broadcasts arrive. The client's own wait idles for 200 ms after that."""
        async with asyncio.timeout(_START_SECONDS):
            while await self._manager.is_alive():
                with contextlib.suppress(TimeoutError):
                    await self._client.kernel_info(reply=True, timeout=1)
                with contextlib.suppress(Empty):
                    await self._client.get_iopub_msg(timeout=0.02)
                    return
        raise RuntimeError("the kernel ended as it started")

    async def run(
        self, notebook: NotebookNode, path: Path, purpose: Purpose, language: str
    ) -> list[NotebookNode]:
        """The published cells with their outputs. A cell that raises is a BadInput."""
        on_a_path = any(RULEBOOK in _tags(cell) for cell in notebook.cells)
        told = f"{purpose!r}, {language!r}, {path.stem!r}, {on_a_path}"
        prelude = f"{extras().as_code}\nfrom mixbook.widgets import run_for\nrun_for({told})"
        whole = deepcopy(notebook)
        cells = whole.cells
        cells.insert(0, new_code_cell(f"exec({prelude!r}, {{}})"))  # type: ignore[no-untyped-call]
        executor = VoilaExecutor(whole, km=self._manager, timeout=_CELL_SECONDS)
        executor.kc = self._client
        shown = [number for number, cell in enumerate(cells) if LAB_ONLY not in _tags(cell)]
        if purpose == "boards" and not any(_SPECIAL_TAGS & _tags(cell) for cell in cells):
            code = {n: cells[n].source for n in shown if cells[n].cell_type == "code"}
            cells[0].source, shown = _RUN_CELLS.format(code), [0]
            executor.timeout = _CELL_SECONDS * len(code)
        for number in shown:
            try:
                # With history, as a closing semicolon hides a cell's result only then.
                await executor.async_execute_cell(cells[number], number)
            except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
                told_of = (one.get("metadata", {}) for one in cells[number].outputs)
                failed = max([number, *(about.get("failed_cell", 0) for about in told_of)])
                raise _failure(path, failed, error) from None
        self._free.set()
        return [cells[number] for number in shown]

    async def ask(self, comm_message: Json) -> None:
        """Pass a request on once the last one is answered, so that no backlog can build up."""
        await self._free.wait()
        self._free.clear()
        if self.board_ids:
            self._asked_at = time.monotonic()
            self._client.shell_channel.send(self._client.session.msg("comm_msg", comm_message))

    async def answers(self, on_work: Callable[[], None]) -> AsyncIterator[JupyterMessage]:
        """The boards' messages. Whatever else the kernel prints goes to the server's log."""
        while True:
            message = await self._client.get_iopub_msg()
            match message["msg_type"], message["content"]:
                case "comm_msg", _:
                    yield message
                case "status", {"execution_state": "idle"}:
                    self._asked_at = None
                    self._free.set()
                case "status", {"execution_state": "busy"}:
                    on_work()
                case "stream", {"text": text}:
                    self._manager.log.warning("%s", text)
                case "error", {"traceback": lines}:
                    self._manager.log.error("%s", "\n".join(lines))

    async def is_alive(self) -> bool:
        """A kernel that is stuck on a request is as good as dead."""
        stuck = self._asked_at is not None and time.monotonic() - self._asked_at > ANSWER_SECONDS
        return not stuck and bool(await self._manager.is_alive())

    def keep_from_culling(self) -> None:
        """Binder ends a kernel that is quiet for minutes; here the claim decides when it goes."""
        self._manager.last_activity = datetime.now(UTC)

    def close(self) -> None:
        self.board_ids = set()
        self._free.set()
        self._client.stop_channels()


def _tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", ()))


def _failure(path: Path, cell: int, error: Exception) -> BadInput:
    if isinstance(error, CellExecutionError):
        cause, trace = f"{error.ename}: {error.evalue}", _COLOURS.sub("", error.traceback)
    else:
        cause, trace = str(error).partition("\n")[0], ""
    return BadInput("notebook.failed", path=path, cell=cell, why=cause, trace=trace)


@contextlib.asynccontextmanager
async def page_kernel(
    kernels: AsyncMappingKernelManager, folder: Path
) -> AsyncIterator[PageKernel]:
    """A reader may leave at any moment; a start or stop that was cut short would leak a process."""
    keep_folder(kernels)
    start = asyncio.create_task(kernels.start_kernel(kernel_name="python3", cwd=str(folder)))
    try:
        manager: Any = kernels.get_kernel(await asyncio.shield(start))
        # A restarted kernel would have no boards; the page asks for a new one instead.
        manager.stop_restarter()
        with contextlib.closing(PageKernel(manager)) as kernel:
            await kernel.started()
            yield kernel
    finally:
        await asyncio.shield(_shut_down(kernels, start))


async def _shut_down(kernels: AsyncMappingKernelManager, start: Awaitable[str]) -> None:
    if (kernel_id := await start) in kernels:
        # Jupyter interrupts a kernel first, and one that is still starting would log a traceback.
        manager: Any = kernels.get_kernel(kernel_id)
        await manager.provisioner.kill()
        await kernels.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
