"""Draws what differs from reader to reader, such as a search, in a process of its own.

A thread would not do: it would hold the interpreter's lock while other readers' moves wait.
"""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec

from mixbook.extras import extras

MOST_WAITING = 32
_NICENESS = 10

Arguments = ParamSpec("Arguments")


class Drawer:
    """The process starts with the first job, and ends when the server's end of its pipe closes."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._courier = ThreadPoolExecutor(1)
        self._waiting = 0

    async def draw(
        self, job: Callable[Arguments, str | None], *args: Arguments.args, **named: Arguments.kwargs
    ) -> str | None:
        """The job's result; None if it failed, or if too many are waiting already."""
        if self._waiting >= MOST_WAITING:
            return None
        self._waiting += 1
        try:
            return await asyncio.wrap_future(
                self._courier.submit(self._ask, (extras(), job, args, named))
            )
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._courier.shutdown(wait=False, cancel_futures=True)
        if process := self._process:
            process.kill()
            process.wait()

    def _ask(self, order: Any) -> str | None:
        try:
            if self._process is None or self._process.poll() is not None:
                self._process = _start()
            assert self._process.stdin
            assert self._process.stdout
            self._process.stdin.write(pickle.dumps(order))
            self._process.stdin.flush()
            answer: str | None = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            return None
        return answer


def _start() -> subprocess.Popen[bytes]:
    """In a process group of its own, so that Ctrl-C is the server's alone to answer."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0, creationflags=flags)


def _work() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            hosts_extras, job, args, named = pickle.load(sys.stdin.buffer)
            hosts_extras.use()
            try:
                answer = job(*args, **named)
            except Exception:
                traceback.print_exc()
                answer = None
            pickle.dump(answer, answers)
            answers.flush()


if __name__ == "__main__":
    _work()
