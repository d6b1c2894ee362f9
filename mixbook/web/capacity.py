"""How many readers may have a kernel at once, and who must give one up."""

import asyncio
import contextlib
import os
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from enum import IntEnum
from functools import cache
from pathlib import Path

import psutil
from traitlets import Float, Int, default
from traitlets.config import Configurable

# A kernel's measured size, with room for a long game or a solver's tables.
BYTES_PER_READER = 60 * 2**20
_BYTES_FOR_THE_SERVER = 300 * 2**20
_TURN_SECONDS = 2
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


class Goodbye(IntEnum):
    """Why the server closes a page's socket; `connection.js` knows these codes."""

    SERVER_STOPS = 1001
    REFUSED = 1008
    KERNEL_LOST = 1011
    FULL = 4001
    IDLE = 4002


class Claim:
    """One open page's claim to a kernel. `vacate` asks the page to give it up."""

    def __init__(self, vacate: Callable[[Goodbye], None]) -> None:
        self.vacate = vacate
        self.touch()

    def touch(self) -> None:
        self._last_used = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self._last_used


class Capacity(Configurable):
    """A page that gave up its kernel gets another at its next click, and goes on from its save."""

    limit = Int(help="The most readers who may have a kernel at once.").tag(config=True)
    idle_seconds = Float(30 * 60, help="A page unused for this long gives up its kernel.").tag(
        config=True
    )
    crowded_idle_seconds = Float(
        3 * 60, help="A page unused for this long gives way to a reader who finds no place."
    ).tag(config=True)

    def __init__(self, **traits: object) -> None:
        super().__init__(**traits)
        self.taken: set[Claim] = set()
        #: Whether the latest kernel that was wanted came up.
        self.kernels_start = True
        self._visits: set[asyncio.Task[None]] = set()
        self._starting = asyncio.Semaphore(os.cpu_count() or 1)

    @classmethod
    def section_names(cls) -> list[str]:
        """Hosts may configure it as `Seats` too."""
        return ["Seats", *super().section_names()]

    @default("limit")
    def _what_memory_allows(self) -> int:
        return readers_for(min([psutil.virtual_memory().available, *_container_limits()]))

    @property
    def full(self) -> bool:
        return len(self.taken) >= self.limit and self._abandoned() is None

    def take(self, claim: Claim) -> bool:
        if len(self.taken) >= self.limit:
            abandoned = self._abandoned()
            if abandoned is None:
                return False
            self.leave(abandoned)
            abandoned.vacate(Goodbye.IDLE)
        self.taken.add(claim)
        return True

    def leave(self, claim: Claim) -> None:
        self.taken.discard(claim)

    @contextlib.asynccontextmanager
    async def turn_to_start(self) -> AsyncIterator[None]:
        """Kernels that all start at once are all late. A slow notebook loses its turn, though."""
        await self._starting.acquire()
        release = cache(self._starting.release)
        timer = asyncio.get_running_loop().call_later(_TURN_SECONDS, release)
        try:
            yield
        finally:
            timer.cancel()
            release()

    def attend(self, visit: Coroutine[None, None, None]) -> None:
        """Run a page's visit, which must end soon after its claim is vacated."""
        task = asyncio.create_task(visit)
        self._visits.add(task)
        task.add_done_callback(self._visits.discard)

    async def close(self) -> None:
        """Send everyone away and wait until their kernels are gone."""
        self.limit = 0
        for claim in list(self.taken):
            claim.vacate(Goodbye.SERVER_STOPS)
        await asyncio.gather(*self._visits)

    def _abandoned(self) -> Claim | None:
        idle = (claim for claim in self.taken if claim.idle_seconds >= self.crowded_idle_seconds)
        return max(idle, key=lambda claim: claim.idle_seconds, default=None)


def readers_for(memory: int) -> int:
    return max(1, (memory - _BYTES_FOR_THE_SERVER) // BYTES_PER_READER)


def _container_limits() -> list[int]:
    files = (Path(name) for name in _CONTAINER_LIMITS if os.access(name, os.R_OK))
    return [int(text) for file in files if (text := file.read_text().strip()).isdecimal()]
