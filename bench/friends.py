"""Games between devices: how soon a friend sees a move, and what survives a crash."""

import asyncio
import contextlib
import gc
import itertools
import math
import os
import random
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tornado.websocket import WebSocketClosedError

from bench.report import Figure, report
from mixbook.web.friends.store import Store
from mixbook.web.friends.table import INVITER, Tap
from tests.web.clients import Closed
from tests.web.friends.crashes import crash_again_and_again
from tests.web.friends.phones import Phone, buttons, mover_of, next_taps
from tests.web.friends.tables import new_table
from tests.web.hosts import Server

GAMES = 500
SECONDS = 60
#: The mean time from one move to the next, in each game: at leisure, and briskly.
PACES = (30, 10)
#: A bot plays each game up to so many moves first, so that built-up positions are drawn too.
HEAD_START = {"mix": ("novice", 300), "mastermind": ("easy", 6)}
BEAT_SECONDS = 5
KILLS = 100


class TimedPhone(Phone):
    moved_at = 0.0

    def heard(self, frame):
        if frame.get("news"):
            self.moved_at = time.perf_counter()
        super().heard(frame)


async def step(phones, chooser):
    """The seconds from a tap that makes a move until the friend has it; None if it made none."""
    phone = await mover_of(phones)
    friend = phones[phone is phones[0]]
    if phone.over:
        for one in phones:
            await one.until(lambda it: "rematch" in buttons(it.html))
            await one.tap("rematch")
        await phones[0].until(lambda it: not it.over)
        return None
    *preparing, last = next_taps(phone.html, chooser)
    await phone.tap(*preparing)
    before, sent = phone.frame["shown"], time.perf_counter()
    after = (await phone.tap(last)).frame["shown"]
    if after == before:
        return None
    await friend.until(lambda it: it.frame["shown"] == after)
    return friend.moved_at - sent


async def play(phones, chooser, pace, end):
    """A move on a line that the server has dropped counts as never seen."""
    waits = []
    while time.monotonic() + (pause := chooser.expovariate(1 / pace)) < end:
        await asyncio.sleep(pause)
        try:
            while (wait := await step(phones, chooser)) is None:
                pass
        except (Closed, WebSocketClosedError, TimeoutError):
            return [*waits, math.inf]
        waits.append(wait * 1000)
    return waits


async def beat(phones):
    """As every page that is in sight does."""
    for phone in itertools.cycle(phones):
        with contextlib.suppress(WebSocketClosedError):
            phone.write({"type": "beat", "here": True})
        await asyncio.sleep(BEAT_SECONDS / len(phones))


def games_under_way(folder):
    """The two seats' tokens of each."""
    with contextlib.closing(Store(folder)) as store:
        for number in range(GAMES):
            game = list(HEAD_START)[number % 2]
            table, (bot, most) = new_table(store, game), HEAD_START[game]
            match, moves = table.match, random.Random(number).randrange(most)
            with table.changing(INVITER, Tap("", 0)):
                while len(match.play.turns) < moves and (seat := match.play.to_move) is not None:
                    move = match.rules.bots[bot](match.view_for(seat), match.seed)
                    match.submit(seat, move, match.revision)
            yield table.tokens[:2]


async def crowd(server, seats):
    games = []
    for number, tokens in enumerate(seats):
        phones = [await TimedPhone(token).connect(server.url) for token in tokens]
        for phone in phones:
            while phone.frame["busy"]:
                await phone.ask({"type": "tick"})
        games.append((phones, random.Random(number)))
    # The phones share this process, and their pauses are not the server's.
    gc.disable()
    async with asyncio.TaskGroup() as group:
        beating = group.create_task(beat([phone for phones, _ in games for phone in phones]))
        missed = [report([await at_pace(server, games, pace)]) for pace in PACES]
        beating.cancel()
    gc.enable()
    return max(missed)


async def at_pace(server, games, pace):
    used, end = sum(server.process.cpu_times()[:2]), time.monotonic() + SECONDS
    played = await asyncio.gather(*(play(*game, pace, end) for game in games))
    used = sum(server.process.cpu_times()[:2]) - used
    waits = sorted(wait for game in played for wait in game)
    slow = waits[math.ceil(len(waits) * 0.95) - 1]
    return Figure(
        f"a friend sees a move, in {GAMES} games with a move every {pace} s",
        f"{slow:.0f} ms at the 95th percentile",
        "100 ms",
        slow <= 100,
        f"{len(waits)} moves, median {statistics.median(waits):.0f} ms; the server used "
        f"{used / len(waits) * 1000:.0f} ms of CPU a move, "
        f"{server.process.memory_info().rss / 2**20:.0f} MiB and {len(server.kernels())} kernels; "
        f"the machine's load was {os.getloadavg()[0]:.1f}",
    )


def speed():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * GAMES)), hard))
    with Server() as server:
        return asyncio.run(crowd(server, list(games_under_way(Path(server.data.name)))))


def crashes():
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(crash_again_and_again(Path(folder), KILLS))
    return Figure(
        f"confirmed moves lost in {KILLS} kills",
        f"{tally.lost} of {tally.confirmed}",
        "0",
        tally.lost == tally.counted_twice == 0,
        f"{tally.repeated} stored moves were not yet confirmed and came again; "
        f"{tally.counted_twice} of them counted twice",
    )


if __name__ == "__main__":
    sys.exit(speed() | report([crashes()]))
