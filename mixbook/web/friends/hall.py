"""All of a server's games between devices. Only those that were open lately are in memory."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from mixbook.engine import Refusal
from mixbook.web.friends import limits
from mixbook.web.friends.limits import Allowance, GameLimits
from mixbook.web.friends.store import Store
from mixbook.web.friends.table import Table

if TYPE_CHECKING:
    from mixbook.web.friends.line import LineHandler

T = TypeVar("T")

_EMPTY_ROOMS_KEPT = 100
_SWEEP_SECONDS = 3600


class Room:
    """A table and the pages that show it. Whoever holds `turn` may touch the table."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.table: Table | None = None
        self.lines: list[LineHandler] = []


class Hall:
    """`network_address` is the host and port at which other devices reach this machine."""

    def __init__(
        self, store: Store, game_limits: GameLimits, network_address: str | None = None
    ) -> None:
        self.store, self.limits, self.network_address = store, game_limits, network_address
        self.pages: Counter[str] = Counter()
        self._rooms: dict[int, Room] = {}
        self._empty: dict[int, None] = {}
        self._visits = lru_cache(maxsize=10_000)(lambda _: Allowance(*limits.VISITS_PER_ADDRESS))
        self._workers = ThreadPoolExecutor(3, "friends")

    async def work(self, job: Callable[..., T], *args: object) -> T:
        """In a thread, so that neither the disk nor one game's long sum holds up the others."""
        return await asyncio.get_running_loop().run_in_executor(self._workers, job, *args)

    def admit(self, address: str) -> None:
        if not self._visits(address).spend():
            raise Refusal("friends.too-fast")

    def enter(self, game: int, line: "LineHandler") -> Room:
        self._empty.pop(game, None)
        room = self._rooms.setdefault(game, Room())
        room.lines.append(line)
        return room

    def leave(self, game: int, line: "LineHandler") -> None:
        room = self._rooms[game]
        room.lines.remove(line)
        if not room.lines:
            self._empty[game] = None
        if len(self._empty) > _EMPTY_ROOMS_KEPT:
            oldest = next(iter(self._empty))
            del self._empty[oldest], self._rooms[oldest]

    def open(self) -> None:
        """Call it in the event loop."""
        self._sweeping = asyncio.create_task(self._sweep())

    def close(self) -> None:
        self._sweeping.cancel()
        self.store.close()

    async def _sweep(self) -> None:
        while True:
            with contextlib.suppress(Refusal):
                await self.work(self.store.expire)
            await asyncio.sleep(_SWEEP_SECONDS)
