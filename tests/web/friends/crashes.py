"""Kills a server while games go on, and compares what it had confirmed with what it still has."""

import asyncio
import contextlib
import io
import multiprocessing
import random
import sqlite3
from typing import NamedTuple

import psutil
from tornado.websocket import WebSocketClosedError

from mixbook.cli import main
from mixbook.web.friends.store import FILENAME
from tests.web.clients import Closed
from tests.web.friends.phones import buttons, mover_of, next_taps, two_phones
from tests.web.hosts import START_SECONDS, fetch, free_port, wait_until

GAMES = ("mix", "mastermind", "mix", "mastermind")


class Tally(NamedTuple):
    confirmed: int
    lost: int
    #: Moves that were stored but not yet confirmed, and so came again.
    repeated: int
    counted_twice: int


class Pair:
    def __init__(self, phones, seed):
        self.phones, self.chooser = phones, random.Random(seed)
        self.moves = 0
        self.unanswered = None

    async def play(self):
        with contextlib.suppress(Closed, WebSocketClosedError):
            while True:
                phone = await mover_of(self.phones)
                if phone.over:
                    phone = next((p for p in self.phones if "rematch" in buttons(p.html)), None)
                    if not phone:
                        await asyncio.sleep(0.002)
                        continue
                for action in ["rematch"] if phone.over else next_taps(phone.html, self.chooser):
                    before = phone.frame["shown"]
                    self.unanswered = phone, phone.request(action)
                    after = (await phone.ask(self.unanswered[1]))["shown"]
                    self.unanswered = None
                    self.moves += max(0, after[1] - before[1])

    async def resume(self, url):
        """Returns how many confirmed moves are missing, and what became of the open request."""
        confirmed = max(phone.frame["shown"] for phone in self.phones)
        for phone in self.phones:
            await phone.connect(url)
            while phone.frame["busy"]:
                await phone.ask({"type": "tick"})
        stored = self.phones[0].frame["shown"]
        lost = 0 if stored >= confirmed else max(1, confirmed[1] - stored[1])
        repeated = twice = False
        if self.unanswered and stored > confirmed:
            phone, request = self.unanswered
            repeated, twice = True, (await phone.ask(request))["shown"] != stored
        self.unanswered = None
        return lost, repeated, twice


def serve(folder, port):
    with contextlib.redirect_stdout(io.StringIO()):
        main(["serve", "--no-browser", "--port", str(port), "--data", str(folder)])


@contextlib.contextmanager
def doomed_server(folder):
    """A real `mixbook serve` that ends by SIGKILL. It is forked, to import only once."""
    forks, port = multiprocessing.get_context("forkserver"), free_port()
    forks.set_forkserver_preload([__name__, "mixbook.cli.serve", "mixbook.web.server"])
    server = forks.Process(target=serve, args=(folder, port))
    server.start()

    def answers():
        assert server.is_alive()
        with contextlib.suppress(ConnectionError):
            return fetch(f"http://127.0.0.1:{port}/", "friends?game=mix").status == 200

    try:
        wait_until(answers, START_SECONDS)
        helpers = psutil.Process(server.pid).children(recursive=True)
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.kill()
        server.join()
    for helper in helpers:
        with contextlib.suppress(psutil.Error):
            helper.kill()


async def crash_again_and_again(folder, times, seed=0):
    """Each kill comes a random while after a random number of moves, as four games go on."""
    chooser, pairs, findings = random.Random(seed), [], []

    def confirmed():
        return sum(pair.moves for pair in pairs)

    for _ in range(times):
        with doomed_server(folder) as url:
            findings += [await pair.resume(url) for pair in pairs]
            for game in GAMES[len(pairs) :]:
                pairs.append(Pair(await two_phones(url, game), chooser.random()))
            playing = [asyncio.create_task(pair.play()) for pair in pairs]
            enough = confirmed() + chooser.randint(1, 15)
            while confirmed() < enough and not any(task.done() for task in playing):
                await asyncio.sleep(0.002)
            await asyncio.sleep(chooser.uniform(0, 0.05))
        # What was sent before the kill still arrives, and counts as confirmed.
        ended, waiting = await asyncio.wait(playing, timeout=0.2)
        for task in waiting:
            task.cancel()
        for task in ended:
            task.result()
    with doomed_server(folder) as url:
        findings += [await pair.resume(url) for pair in pairs]
    with contextlib.closing(sqlite3.connect(folder / FILENAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return Tally(confirmed(), *map(sum, zip(*findings, strict=True)))
