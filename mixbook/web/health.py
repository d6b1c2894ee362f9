"""Whether a reader who came now could play."""

import contextlib

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from mixbook.book.pages import HOME
from mixbook.web.capacity import Capacity
from mixbook.web.kernel import page_kernel
from mixbook.web.kernel_folder import keep_folder


class Health:
    def __init__(self, capacity: Capacity) -> None:
        self._capacity = capacity
        self._trying = False

    def check(self, kernels: AsyncMappingKernelManager) -> bool:
        """After a failed start it tries one itself, as a balancer sends no reader who would."""
        try:
            keep_folder(kernels)
        except OSError:
            return False
        if not (self._capacity.kernels_start or self._trying):
            self._trying = True
            self._capacity.attend(self._try_a_kernel(kernels))
        return self._capacity.kernels_start

    async def _try_a_kernel(self, kernels: AsyncMappingKernelManager) -> None:
        with contextlib.suppress(Exception):
            async with page_kernel(kernels) as kernel:
                await kernel.run(HOME)
                self._capacity.kernels_start = True
        self._trying = False
