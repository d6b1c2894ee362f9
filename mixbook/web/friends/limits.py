"""What a server allows. All of it lies well above what people do; docs/friends.md lists it."""

import time
from typing import NamedTuple

IDLE_DAYS = 30
MAX_MESSAGE_BYTES = 16_000
MAX_SETTINGS_BYTES = 100_000
MAX_PAGES_PER_SEAT = 8
MAX_ONLOOKERS = 40
MAX_PAGES_PER_ADDRESS = 1200
#: How many at once, and how many a second after that.
MESSAGES_PER_PAGE = 300, 50
VISITS_PER_ADDRESS = 1500, 20


class GameLimits(NamedTuple):
    in_all: int = 20_000
    per_address: int = 600


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._at = float(burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at, allowed = now, self._left >= 1
        self._left -= allowed
        return allowed
