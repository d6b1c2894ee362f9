"""Starts kernels by forking the warm process, and in the ordinary way if that fails."""

import asyncio
import contextlib
import json
import os
import socket
import subprocess
import sys
import threading
from typing import Any

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

from mixbook.extras import extras

#: The name of its entry point in pyproject.toml.
NAME = "mixbook-fork"
#: macOS's own libraries are not safe to fork, and Windows cannot.
CAN_FORK = sys.platform == "linux"

_ANSWER_SECONDS = 60


class WarmProcess:
    """One that has died, or that has loaded other extras, is replaced when it is next needed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._extras = extras()
        self._lifeline: tuple[int, int] | None = None

    def start(self) -> None:
        if self._process and self._process.poll() is None and self._extras == extras():
            return
        self.stop()
        self._lifeline = self._lifeline or os.pipe()
        self._line, theirs = socket.socketpair()
        self._line.settimeout(_ANSWER_SECONDS)
        self._extras = extras()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "mixbook.web.warm", str(theirs.fileno())],
                stdin=self._lifeline[0],
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        self._tell(self._extras.as_code)

    def fork(self, order: dict[str, Any]) -> int | None:
        """The new kernel's process id."""
        with self._lock:
            try:
                self.start()
                self._tell(order)
                return int(self._line.recv(32))
            except (OSError, ValueError):
                self.stop()
                return None

    def stop(self) -> None:
        """Its kernels go on."""
        if process := self._process:
            self._process = None
            self._line.close()
            process.kill()
            process.wait()

    def _tell(self, message: object) -> None:
        self._line.sendall(json.dumps(message).encode() + b"\n")


warm_process = WarmProcess()


class ForkProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        order = {
            "connection_file": cmd[cmd.index("-f") + 1],
            "cwd": str(kwargs.get("cwd") or "."),
            "env": kwargs.get("env") or {},
        }
        pid = await asyncio.to_thread(warm_process.fork, order)
        if pid is None:
            return await super().launch_kernel(cmd, **kwargs)
        self.process = _Forked(pid)  # type: ignore[assignment]
        self.pid = self.pgid = pid
        return self.connection_info


class _Forked:
    """As much of Popen as the provisioner uses, for a process that is not our child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self._process: psutil.Process | None = None
        with contextlib.suppress(psutil.Error):
            self._process = psutil.Process(pid)

    def poll(self) -> int | None:
        with contextlib.suppress(psutil.Error):
            process = self._process
            if process and process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    wait = poll

    def send_signal(self, number: int) -> None:
        with contextlib.suppress(psutil.Error):
            if self._process:
                self._process.send_signal(number)
