"""The kernel of a served page: IPython's, without the debugger that no reader can reach."""

import sys
from typing import Any

from ipykernel.ipkernel import IPythonKernel


def leave_out_the_debugger() -> None:
    """ipykernel has no switch for it. debugpy costs a third of a kernel's start and memory."""
    sys.modules["debugpy"] = None  # type: ignore[assignment]


class LeanKernel(IPythonKernel):
    def __init__(self, **traits: Any) -> None:
        leave_out_the_debugger()
        super().__init__(**traits)  # type: ignore[no-untyped-call]
