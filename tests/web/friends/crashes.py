"""Kills a server while games go on, and compares what it had confirmed with what it still has."""

import asyncio
import contextlib
import random
import sqlite3
from typing import NamedTuple

import psutil
from tornado.websocket import WebSocketClosedError

from mixbook.web.friends.store import FILENAME
from tests.web.clients import Closed
from tests.web.friends.phones import buttons, mover_of, next_taps, two_phones
from tests.web.hosts import Server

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
                    await asyncio.sleep(0.02)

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


async def crash_again_and_again(folder, times, seed=0):
    chooser, pairs, findings = random.Random(seed), [], []
    for life in range(times + 1):
        with Server("--data", folder) as server:
            findings += [await pair.resume(server.url) for pair in pairs]
            if life == times:
                break
            for game in GAMES[len(pairs) :]:
                pairs.append(Pair(await two_phones(server.url, game), chooser.random()))
            playing = [asyncio.create_task(pair.play()) for pair in pairs]
            await asyncio.sleep(chooser.uniform(0.1, 0.6))
            left_behind = server.process.children(recursive=True)
            server.process.kill()
            server.process.wait()
            for child in left_behind:
                with contextlib.suppress(psutil.Error):
                    child.kill()
            # What was sent before the kill still arrives, and counts as confirmed.
            _, waiting = await asyncio.wait(playing, timeout=0.3)
            for task in waiting:
                task.cancel()
            for task in set(playing) - waiting:
                task.result()
    with contextlib.closing(sqlite3.connect(folder / FILENAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return Tally(sum(pair.moves for pair in pairs), *map(sum, zip(*findings, strict=True)))
