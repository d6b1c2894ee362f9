"""Whether a reader who came now could play."""

import contextlib

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from mixbook.book.pages import HOME
from mixbook.web.kernel import page_kernel
from mixbook.web.kernel_folder import keep_folder
from mixbook.web.seats import Seats


class Health:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._trying = False

    def check(self, kernels: AsyncMappingKernelManager) -> bool:
        """After a failed start it tries one itself, as a balancer sends no reader who would."""
        try:
            keep_folder(kernels)
        except OSError:
            return False
        if not (self._seats.kernels_start or self._trying):
            self._trying = True
            self._seats.attend(self._try_a_kernel(kernels))
        return self._seats.kernels_start

    async def _try_a_kernel(self, kernels: AsyncMappingKernelManager) -> None:
        with contextlib.suppress(Exception):
            async with page_kernel(kernels) as kernel:
                await kernel.run(HOME)
                self._seats.kernels_start = True
        self._trying = False
