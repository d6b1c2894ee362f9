"""The server on a machine that changes under it, or is not set up as usual."""

import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.sampling import sample
from tests.web.clients import Client, Closed
from tests.web.hosts import JUPYTER_RUNS, Host, Server, fetch, wait_until

KERNELS = {"ipykernel_launcher", "mixbook.web.warm"}
# As on Windows: the signal is noted, but nothing interrupts the loop's wait.
SILENT_CTRL_C = """
import _thread, pathlib, sys, threading, time
from mixbook.cli import main

def press():
    while not pathlib.Path("pressed").exists():
        time.sleep(0.05)
    _thread.interrupt_main()

threading.Thread(target=press, daemon=True).start()
sys.exit(main(["serve", "--no-browser", "--port=0"]))
"""


def play(server, meanwhile=lambda: None):
    async def two_moves():
        async with Client(server.url) as reader:
            await reader.act("peg 1")
            meanwhile()
            assert (await reader.act("peg 2"))["save"]

    asyncio.run(two_moves())


@pytest.mark.parametrize("cleaned", sample(["../*", "*", "*/*"], one_in=3))
def test_games_go_on_when_temporary_files_are_cleaned_away(cleaned):
    def clean():
        found = list(temporary.glob(cleaned))
        assert found
        for path in found:
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    # Pytest's own folders are too long for sockets.
    with tempfile.TemporaryDirectory(dir="/tmp") as short:
        temporary = Path(short, "t")
        temporary.mkdir()
        with Server(env={"TMPDIR": str(temporary)}) as server:
            play(server, clean)
            play(server)
            assert server.health()["status"] == "ok"
        assert not list(temporary.glob("mixbook-*"))


def test_a_long_tmpdir_keeps_kernels_on_socket_files(tmp_path):
    def listens_on_socket_files():
        (kernel,) = server.kernels()
        listening = [c for c in kernel.net_connections("unix") if "mixbook-" in c.laddr]
        assert listening

    long = tmp_path / ("ø" * 60)
    long.mkdir()
    with Server(env={"TMPDIR": str(long)}) as server:
        play(server, listens_on_socket_files)


def test_health_tells_when_kernels_do_not_start_and_when_they_do_again(tmp_path):
    fault = tmp_path / "sitecustomize.py"
    fault.write_text(f"import os, sys\nif {KERNELS} & {{*sys.orig_argv}}: os._exit(1)")
    search_path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    with Server(env={"PYTHONPATH": search_path}) as server:
        with pytest.raises(Closed):
            play(server)
        assert fetch(server.url, "health").status == 503
        assert server.health()["status"] != "ok"
        fault.unlink()
        wait_until(lambda: fetch(server.url, "health").status == 200, 120)


def test_an_idle_server_notices_a_ctrl_c_that_wakes_nothing(tmp_path):
    with Host([sys.executable, "-c", SILENT_CTRL_C], r"(http://\S+)\s", cwd=tmp_path) as server:
        # Its answer comes after the work of starting, which would wake the loop.
        fetch(server.announced[1], "explorer.ipynb?q=dice")
        (tmp_path / "pressed").touch()
        assert server.process.wait(30) == 0


def test_jupyterlab_runs_in_the_commands_own_process(tmp_path):
    """Windows has no exec: it would start a second process, which Ctrl-C leaves behind."""
    command = [sys.executable, "-m", "mixbook", "lab", str(tmp_path / "book"), "--no-browser"]
    with Host([*command, "--port=0"], JUPYTER_RUNS, env={"HOME": str(tmp_path)}) as lab:
        assert lab.process.cmdline()[1:4] == command[1:4]
        wait_until(lambda: psutil.CONN_LISTEN in {c.status for c in lab.process.net_connections()})


def test_ended_kernels_leave_no_descriptor_or_thread():
    def held():
        return server.process.num_fds(), server.process.num_threads()

    def come_and_go():
        play(server)
        wait_until(lambda: not server.kernels())

    with Server() as server:
        come_and_go()
        descriptors, threads = held()
        for _ in range(4):
            come_and_go()
        wait_until(lambda: held()[0] <= descriptors and held()[1] <= threads, 10)
