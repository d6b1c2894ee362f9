import asyncio
import signal
import socket

import psutil
import pytest

from mixbook.cli import main
from mixbook.web.capacity import Goodbye
from tests.web.clients import Client
from tests.web.hosts import Server, wait_until


def test_a_taken_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--lang", "en", "--no-browser", "--port", str(port)]) == 2
    assert f"Port {port} is taken" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "named"),
    [
        ("--port=70000", "70000"),
        ("--max-readers=-1", "--max-readers"),
        ("--idle-minutes=nan", "--idle-minutes"),
        ("--base-url=http://example.org/rules", "--base-url"),
        ("--base-url=/a/../b", "--base-url"),
        ("--originals=/no/such/folder", "/no/such/folder"),
    ],
)
def test_a_bad_option_gets_one_line(capsys, option, named):
    assert main(["serve", "--no-browser", option]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert named in line


def test_it_listens_on_loopback_only(server):
    listening = (c for c in server.process.net_connections() if c.status == psutil.CONN_LISTEN)
    assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_leaves_no_process(stop):
    async def stop_mid_game(server):
        async with Client(server.url) as reader:
            family = [server.process, *server.process.children(recursive=True)]
            server.process.send_signal(stop)
            return family, await reader.goodbye()

    with Server() as server:
        family, goodbye = asyncio.run(stop_mid_game(server))
        assert len(family) == 4, "the server, its drawer, the warm process and a kernel"
        status = server.process.wait(30)
        if stop == signal.SIGKILL:
            wait_until(lambda: not any(map(is_running, family)))
        else:
            assert (status, goodbye) == (0, Goodbye.SERVER_STOPS)
            assert not any(map(is_running, family))
            assert len(server.log.splitlines()) == 2, server.log


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
