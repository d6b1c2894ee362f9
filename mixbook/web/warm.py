"""A process that has loaded the book, and forks a kernel for each line on its socket.

It starts no thread, which is what makes forking it safe. Its stdin is a lifeline: when the server
is gone, however that came about, it closes and every kernel ends.
"""

import gc
import json
import os
import signal
import socket
import sys
import threading
import traceback
from importlib import import_module
from typing import NoReturn

from mixbook.engine import Json

#: The same for every kernel, so the warm process reads them once.
ARGUMENTS = [
    "--IPKernelApp.kernel_class=mixbook.web.lean_kernel.LeanKernel",
    "--IPKernelApp.log_level=ERROR",
    "--HistoryManager.enabled=False",
]
_PLUG_BYTES = 120_000  # of each size
# What IPython and ipykernel would otherwise import as each kernel starts.
_IMPORTED_LATE = (
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.logger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "ipykernel.iostream",
    "ipykernel.zmqshell",
    "ipykernel.debugger",
    "ipykernel.ipkernel",
    "tornado.platform.asyncio",
)


def _serve(line: socket.socket) -> None:
    orders = line.makefile("rb")
    exec(json.loads(orders.readline()), {})
    _load()
    # The collector would touch every object, and so copy the pages that the kernels share.
    gc.collect()
    gc.freeze()
    # So would new objects that settled in the gaps between ours.
    _plugs = [bytes(n) for n in range(1024, 0, -16) for _ in range(_PLUG_BYTES // (n + 48))]
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for order in orders:
        if (pid := os.fork()) == 0:
            orders.close()
            line.close()
            _become_a_kernel(json.loads(order))
        line.sendall(f"{pid}\n".encode())


def _load() -> None:
    """Draws every activity in every language, which fills the caches of texts and cards."""
    from IPython.core.inputtransformer2 import TransformerManager

    from mixbook.activities.blocks import create_activity
    from mixbook.activities.runner import Runner
    from mixbook.book.outline import blocks_of
    from mixbook.book.pages import all_pages
    from mixbook.i18n import available_languages, translator
    from mixbook.plugins import plugins
    from mixbook.web.lean_kernel import ForkedApp, leave_out_the_debugger

    leave_out_the_debugger()
    from mixbook.widgets import Board
    from mixbook.widgets.edition import edition

    for name in _IMPORTED_LATE:
        import_module(name)
    # Each kernel is told its own purpose before its first cell.
    edition.purpose = "boards"
    ForkedApp.instance().parse_command_line(ARGUMENTS)
    for plugin in plugins().values():
        plugin.pictures()
    speakers = [translator(language) for language in available_languages()]
    TransformerManager().transform_cell("compiles = 'its patterns'")  # type: ignore[no-untyped-call]
    for t in speakers:
        t.join([t.number(1), t.percent(1)])
    for block in (b for page in all_pages() for b in blocks_of(page) if b.is_activity):
        try:
            activity = create_activity(block)
            for t in speakers:
                Runner(activity, t).handle({"type": "open", "saved": None})
            Board(activity, block).close()
        except Exception:
            continue  # Its page will say so; the others must not suffer.


def _become_a_kernel(order: Json) -> NoReturn:
    try:
        os.setsid()
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        threading.Thread(target=_end_with_the_server, args=[os.dup(0)], daemon=True).start()
        # With no parent to watch, ipykernel would print advice for a terminal.
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        os.environ.update(order["env"])
        os.chdir(order["cwd"])
        sys.path.append("")
        sys.argv = ["ipykernel"]
        import_module("mixbook.web.lean_kernel").ForkedApp.instance().run(order["connection_file"])
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _end_with_the_server(lifeline: int) -> None:
    os.read(lifeline, 1)
    os._exit(0)


if __name__ == "__main__":
    _serve(socket.socket(fileno=int(sys.argv[1])))
