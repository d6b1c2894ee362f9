"""A crowd on a server of its own, on loopback: `python -m bench.crowd`. Exits 1 on a miss.

Readers arrive evenly within a minute, fetch their page and play over the widget protocol. Every
other one cracks a code, checking each answer against its own moves; the rest play a whole game of
MIX at random. All stay until the last has finished.

Then one reader plays on a new server, by turns in peace and while others search without a pause.
"""

import asyncio
import contextlib
import random
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from statistics import median, quantiles
from threading import Event
from time import perf_counter
from urllib.parse import urlencode

import psutil

from bench.report import Figure, report
from mixbook.activities.envelope import unseal
from mixbook.book.rules import all_rules
from mixbook.i18n import translator
from tests.web.clients import BOARD, PAGE, Client
from tests.web.hosts import Server, fetch, wait_until

READERS = 200
MOVES = 20
ARRIVAL_SECONDS = 60
THINKING_SECONDS = (0.5, 2.5)
TARGET_MS = 250
SEARCHERS = 8
TURNS = 3
MOST_SLOWDOWN = 2


@dataclass
class Tally:
    move_ms: list[float] = field(default_factory=list)
    seated_ms: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    mix_ups: int = 0
    finished: int = 0

    async def move(self, reader: Client, action: str, chance: random.Random) -> None:
        await asyncio.sleep(chance.uniform(*THINKING_SECONDS))
        start = perf_counter()
        await reader.act(action)
        self.move_ms.append((perf_counter() - start) * 1000)


async def crack(reader: Client, tally: Tally, chance: random.Random) -> None:
    guesses = []
    for _ in range(MOVES // 5):
        # With a colour twice, a row is never the code and the game goes on.
        row = chance.sample(range(1, 7), 3)
        row.append(row[0])
        for placed, peg in enumerate(row, 1):
            await tally.move(reader, f"peg {peg}", chance)
            tally.mix_ups += [p for p in unseal(reader.saved)["hand"] if p] != row[:placed]
        await tally.move(reader, "guess", chance)
        guesses.append("guess " + "".join(map(str, row)))
        recorded = str(unseal(reader.saved)["record"]["moves"])
        tally.mix_ups += re.findall(r"guess \d+", recorded) != guesses


async def play_mix(reader: Client, tally: Tally, chance: random.Random) -> None:
    for _ in range(MOVES):
        await tally.move(reader, chance.choice(reader.actions), chance)


async def attend(number: int, url: str, tally: Tally) -> None:
    await asyncio.sleep(number * ARRIVAL_SECONDS / READERS)
    page, board, play = (
        ("mix-game", "play-mix.full-game", play_mix) if number % 2 else (PAGE, BOARD, crack)
    )
    start = perf_counter()
    try:
        assert (await asyncio.to_thread(fetch, url, f"{page}.ipynb")).status == 200
        async with Client(url, page, board) as reader:
            tally.seated_ms.append((perf_counter() - start) * 1000)
            await play(reader, tally, random.Random(number))
            tally.finished += 1
            # A client that stops reading answers no ping, and the server would take it for gone.
            goodbye = await reader.goodbye(patience=None)
            tally.finished -= 1
            tally.errors.append(f"reader {number} was sent away with code {goodbye}")
    except Exception as error:
        tally.errors.append(f"reader {number}: {error!r}")


def footprint(server: Server) -> tuple[float, float]:
    """MiB (PSS) and seconds of CPU, of the server and its kernels together."""
    processes: list[psutil.Process] = [server.process, *server.process.children(recursive=True)]
    memory = sum(process.memory_full_info().pss for process in processes)
    return memory / 2**20, sum(sum(process.cpu_times()[:2]) for process in processes)


async def crowd(server: Server, tally: Tally) -> tuple[float, float]:
    readers = [asyncio.create_task(attend(n, server.url, tally)) for n in range(READERS)]
    while tally.finished + len(tally.errors) < READERS:
        await asyncio.sleep(0.2)
    crowded = footprint(server)
    for reader in readers:
        reader.cancel()
    await asyncio.wait(readers)
    return crowded


def search(url: str, chance: random.Random, enough: Event) -> int:
    """Asks something new each time, now and then on a page with a tracker's parameter."""
    t, asked = translator("en"), 0
    titles = [rule.title(t) for rule in all_rules().values()]
    while not enough.is_set():
        question = urlencode({"q": " ".join(chance.sample(titles, 2)), "fbclid": asked})
        page = "explorer" if asked % 4 else "mix-work"
        assert fetch(url, f"{page}.ipynb?{question}", Accept_Encoding="gzip").status == 200
        asked += 1
    return asked


async def time_moves(url: str, crowd: int, seed: int) -> tuple[list[float], int]:
    """A reader's waits in ms while `crowd` people search, and how many pages those got."""
    waits, enough = [], Event()
    async with Client(url) as reader:
        with ThreadPoolExecutor(SEARCHERS) as pool:
            chances = [random.Random(f"{seed} {n}") for n in range(crowd)]
            searches = [pool.submit(search, url, chance, enough) for chance in chances]
            try:
                for action in ("peg 1", "peg 2", "peg 3", "peg 1", "guess") * (MOVES // 5):
                    await asyncio.sleep(0.2)
                    start = perf_counter()
                    await reader.act(action)
                    waits.append((perf_counter() - start) * 1000)
            finally:
                enough.set()
    return waits, sum(done.result() for done in searches)


def slowdown() -> Figure:
    quiet, busy, pages = [], [], 0
    with Server() as server:
        for path in ("explorer.ipynb?q=dice", "mix-work.ipynb"):
            fetch(server.url, path)
        for turn in range(TURNS):
            for waits, crowd in ((quiet, 0), (busy, SEARCHERS)):
                timed, served = asyncio.run(time_moves(server.url, crowd, turn))
                waits += timed
                pages += served
    factor = median(busy) / median(quiet)
    return Figure(
        f"a move while {SEARCHERS} people search, median",
        f"{factor:.1f} times its quiet time",
        f"{MOST_SLOWDOWN} times",
        factor <= MOST_SLOWDOWN,
        f"{median(busy):.0f} ms against {median(quiet):.0f} ms,"
        f" worst {max(busy):.0f} against {max(quiet):.0f} ms; the searchers got {pages} pages",
    )


def main() -> int:
    tally = Tally()
    with Server("--max-readers", READERS) as server:
        empty_memory, empty_cpu = footprint(server)
        quiet_log = server.log
        memory, cpu = asyncio.run(crowd(server, tally))
        with contextlib.suppress(AssertionError):
            wait_until(lambda: not server.kernels(), 10)
        left = len(server.kernels())
        tally.errors += server.log.removeprefix(quiet_log).splitlines()
    moves, errors = tally.move_ms, tally.errors
    slow = quantiles(moves, n=20)[-1]
    waits = (
        f"median {median(moves):.0f} ms, worst {max(moves):.0f} ms;"
        f" from arrival to the first answer, median {median(tally.seated_ms):.0f} ms"
    )
    cost = (
        f"the empty server took {empty_memory:.0f} MiB; each reader added"
        f" {(memory - empty_memory) / READERS:.0f} MiB"
        f" and {(cpu - empty_cpu) / READERS:.1f} s of CPU"
    )
    return report(
        [
            Figure(
                f"errors in {len(moves)} moves",
                str(len(errors)),
                "0",
                not errors,
                "; ".join(errors[:9]),
            ),
            Figure("answers from another game", str(tally.mix_ups), "0", not tally.mix_ups),
            Figure(
                "a move, 95th percentile",
                f"{slow:.0f} ms",
                f"{TARGET_MS} ms",
                slow <= TARGET_MS,
                waits,
            ),
            Figure("kernels left", str(left), "0", not left, cost),
            slowdown(),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
