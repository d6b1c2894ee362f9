"""The kernel of a served page: IPython's, without the debugger that no reader can reach."""

import sys
from types import SimpleNamespace
from typing import Any

from ipykernel import ipkernel
from ipykernel.kernelapp import IPKernelApp
from IPython.core.interactiveshell import InteractiveShell

_CLEAR = "clear_output"


def leave_out_the_debugger() -> None:
    """ipykernel has no switch for it. debugpy costs a third of a kernel's start and memory."""
    sys.modules["debugpy"] = None  # type: ignore[assignment]


class LeanKernel(ipkernel.IPythonKernel):
    def __init__(self, **traits: Any) -> None:
        leave_out_the_debugger()
        # It lists every module for the debugger, which would copy their pages in a forked kernel.
        vars(ipkernel)["sys"] = SimpleNamespace(**vars(sys) | {"modules": {}})
        try:
            super().__init__(**traits)  # type: ignore[no-untyped-call]
        finally:
            vars(ipkernel)["sys"] = sys


class ForkedApp(IPKernelApp):
    """It has read its arguments before the fork."""

    def run(self, connection_file: str) -> None:
        self.connection_file = connection_file
        self.initialize([])  # type: ignore[no-untyped-call]
        self.start()  # type: ignore[no-untyped-call]

    def parse_command_line(self, argv: Any = None) -> None:
        if argv:
            super().parse_command_line(argv)

    def init_heartbeat(self) -> None:
        """It takes three threads, and the server asks the system whether a kernel lives."""


async def run_cells(sources: dict[int, str]) -> None:
    """As the kernel runs them one by one, but in one request, which halves a reader's wait."""
    shell: Any = InteractiveShell.instance()
    # One cell must not clear what the others have shown.
    shell.display_pub.register_hook(lambda sent: sent if sent["msg_type"] != _CLEAR else None)
    for number, source in sources.items():
        result = await shell.run_cell_async(
            source, store_history=True, transformed_cell=shell.transform_cell(source)
        )
        shell.events.trigger("post_execute")
        shell.events.trigger("post_run_cell", result)
        if not result.success:
            shell.display_pub.publish({}, {"failed_cell": number})
            result.raise_error()
