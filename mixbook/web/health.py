"""Whether a reader who came now could play."""

import contextlib

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from mixbook import paths
from mixbook.web.capacity import Capacity
from mixbook.web.kernel import page_kernel
from mixbook.web.kernel_folder import keep_folder


class Health:
    def __init__(self, capacity: Capacity, kernels: AsyncMappingKernelManager) -> None:
        self._capacity, self._kernels = capacity, kernels
        self._trying = False

    def check(self) -> bool:
        """After a failed start it tries one itself, as a balancer sends no reader who would."""
        try:
            keep_folder(self._kernels)
        except OSError:
            return False
        if not (self._capacity.kernels_start or self._trying):
            self._trying = True
            self._capacity.attend(self._try_a_kernel())
        return self._capacity.kernels_start

    async def _try_a_kernel(self) -> None:
        with contextlib.suppress(Exception):
            async with page_kernel(self._kernels, paths.NOTEBOOKS):
                self._capacity.kernels_start = True
        self._trying = False

    def note_failure(self) -> None:
        self._capacity.kernels_start = False
