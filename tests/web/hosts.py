"""Servers on loopback that a test or benchmark starts and stops itself."""

import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

CHECKOUT = Path(__file__).parents[2]
# Jupyter and Voila say so a moment before they listen.
JUPYTER_RUNS = "is running"
START_SECONDS = 120


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.05)
    return outcome


def fetch(url, path="", method="GET", body=None, **headers):
    """The path goes out exactly as given. The response has its body in `content`."""
    address = urlsplit(url)
    with contextlib.closing(HTTPConnection(address.netloc, timeout=60)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, address.path + path, body, headers=named)
        response = connection.getresponse()
        response.content = response.read()
    return response


def needs(program):
    """Where a program is. Without it the test is skipped, which CI does not allow."""
    search = os.pathsep.join([os.environ["PATH"], "/usr/sbin", str(CHECKOUT / "node_modules/.bin")])
    found = shutil.which(program, path=search)
    if not found:
        pytest.skip(f"{program} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Host:
    """A process that is ready once its output matches `ready`. Use it in a `with` block."""

    def __init__(self, command, ready, *, env=None, cwd=None):
        self._output = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115
        self.process = psutil.Popen(
            [str(part) for part in command],
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            env={**os.environ, **(env or {})},
            cwd=cwd,
        )
        try:
            self.announced = wait_until(lambda: self._announcement(ready), START_SECONDS)
            if ready == JUPYTER_RUNS:
                wait_until(self._listens, START_SECONDS)
        except BaseException:
            self.stop()
            raise

    def _listens(self):
        with contextlib.suppress(psutil.Error):
            family = [self.process, *self.process.children(recursive=True)]
            return any(line.status == "LISTEN" for one in family for line in one.net_connections())

    def _announcement(self, ready):
        assert self.process.poll() is None, self.log
        return re.search(ready, self.log)

    @property
    def log(self):
        return Path(self._output.name).read_text(errors="replace")

    def kernels(self):
        """Those that were started in the ordinary way, and those forked from the warm process."""
        warm = self.children_running("mixbook.web.warm")
        forked = [process for process in warm if process not in self.process.children()]
        return [*self.children_running("ipykernel"), *forked]

    def children_running(self, module):
        found = []
        for child in self.process.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if module in " ".join(child.cmdline()):
                    found.append(child)
        return found

    def stop(self):
        if self.process.poll() is not None:
            return
        family = [self.process, *self.process.children(recursive=True)]
        self.process.terminate()
        for stubborn in psutil.wait_procs(family, timeout=20)[1]:
            stubborn.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.stop()


class Server(Host):
    """A real `mixbook serve`; `url` ends in a slash."""

    def __init__(self, *options, port=0, python=sys.executable, env=None, **more):
        self.data = tempfile.TemporaryDirectory()
        more["env"] = {"MIXBOOK_DATA": self.data.name, **(env or {})}
        command = [python, "-m", "mixbook", "serve", "--no-browser", "--port", port, *options]
        super().__init__(command, r"(http://\S+:(\d+)/\S*)\s", **more)
        self.url, self.port = self.announced[1], int(self.announced[2])

    def health(self):
        return json.loads(fetch(self.url, "health").content)
