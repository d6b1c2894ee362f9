import asyncio
import contextlib
import json
import signal

import pytest
from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketClosedError

from mixbook.book.pages import page_info
from mixbook.web.capacity import Goodbye
from mixbook.web.channels import MAX_MESSAGE_BYTES, board_request
from mixbook.web.kernel import page_kernel
from mixbook.web.kernels import page_kernels
from mixbook.web.parts import widgets_in
from mixbook.web.site import read_notebook
from mixbook.widgets.board import WIDGET_VIEW
from tests.web.clients import PAGE, Client, comm_message
from tests.web.hosts import wait_until

CLICK = {"type": "act", "action": "peg 1", "fields": {"name": "Åse"}}
TOO_BIG = 1009


def altered(kind="comm_msg", **data):
    content = {"comm_id": "mine", "data": {"method": "custom", "content": CLICK, **data}}
    return json.dumps({"header": {"msg_type": kind}, "content": content})


def test_a_request_to_ones_own_board_passes():
    assert board_request(altered(), {"mine"}) == comm_message("mine", CLICK)["content"]


@pytest.mark.parametrize(
    "text",
    [
        altered("execute_request"),
        altered("comm_open"),
        altered("shutdown_request"),
        altered(method="update"),
        altered(content=[]),
        altered(content={"type": "act", "fields": {"deep": [[]]}}),
        json.dumps(comm_message("theirs", CLICK)),
        json.dumps(comm_message(["mine"], CLICK)),
        "[" * 100_000,
        "9" * 10_000,
        "null",
        "",
        b"\xff\x00",
    ],
    ids=range(13),
)
def test_nothing_else_passes(text):
    assert board_request(text, {"mine"}) is None


def test_a_kernel_lives_as_long_as_its_socket_and_survives_nonsense(server):
    async def play():
        async with Client(server.url) as reader:
            await reader.act("peg 1")
            saved = reader.saved
            for nonsense in ({}, {"type": "act", "action": 7}, {"type": "upload", "size": "x"}):
                assert "That cannot be done here." in (await reader.ask(nonsense))["html"]
            await reader.act("again", name="half of a pair: \ud83d")
            assert reader.saved == saved
            assert len(server.kernels()) == server.health()["readers"] == 1

    wait_until(lambda: not server.kernels())
    asyncio.run(play())
    wait_until(lambda: not server.kernels())
    assert server.health()["readers"] == 0


def test_a_stuck_kernel_counts_as_dead(monkeypatch):
    async def freeze():
        kernels, path = page_kernels(), page_info(PAGE).notebook
        monkeypatch.setattr("mixbook.web.provisioner.CAN_FORK", False)
        async with page_kernel(kernels, path.parent) as kernel:
            board, *_ = widgets_in(await kernel.run(read_notebook(path), path, "boards", "en"))
            kernel.board_ids = {board.output.data[WIDGET_VIEW]["model_id"]}
            monkeypatch.setattr("mixbook.web.kernel.ANSWER_SECONDS", 0)
            assert await kernel.is_alive()
            await kernels.get_kernel(kernels.list_kernel_ids()[0]).signal_kernel(signal.SIGSTOP)
            await kernel.ask(comm_message(min(kernel.board_ids), CLICK)["content"])
            assert not await kernel.is_alive()
        assert len(kernels) == 0

    asyncio.run(freeze())


def test_a_reader_cannot_run_code(server, tmp_path):
    mark = tmp_path / "ran"

    async def try_to():
        async with Client(server.url) as reader:
            content = {"code": f"open({str(mark)!r}, 'w')", "silent": False}
            message = {"channel": "shell", "header": {"msg_type": "execute_request"}}
            await reader.socket.write_message(json.dumps({**message, "content": content}))
            return await reader.goodbye()

    assert asyncio.run(try_to()) == Goodbye.REFUSED
    wait_until(lambda: not server.kernels())
    assert not mark.exists()


def test_a_reader_cannot_reach_anothers_game(server):
    async def try_to():
        async with Client(server.url) as player, Client(server.url) as other:
            before = player.html
            await other.socket.write_message(json.dumps(comm_message(player.comm_id, CLICK)))
            assert await other.goodbye() == Goodbye.REFUSED
            assert (await player.ask({"type": "dismiss"}))["html"] == before

    asyncio.run(try_to())


def test_an_oversized_message_is_refused(server):
    async def try_to():
        async with Client(server.url) as reader:
            message = comm_message(reader.comm_id, {"content": "x" * MAX_MESSAGE_BYTES})
            with contextlib.suppress(WebSocketClosedError):
                await reader.socket.write_message(json.dumps(message))
            return await reader.goodbye()

    assert asyncio.run(try_to()) == TOO_BIG


def test_another_sites_page_gets_no_kernel(server):
    async def try_to():
        async with Client(server.url, headers={"Origin": "http://elsewhere.example"}):
            pass

    with pytest.raises(HTTPClientError, match="403"):
        asyncio.run(try_to())
    (line,) = [line for line in server.log.splitlines() if "elsewhere.example" in line]
    assert f"127.0.0.1:{server.port}" in line


def test_a_reader_who_leaves_while_the_kernel_starts_leaves_none(server):
    async def glance():
        arriving = asyncio.create_task(Client(server.url).__aenter__())
        await asyncio.to_thread(wait_until, server.kernels)
        arriving.cancel()
        await asyncio.sleep(0.05)

    wait_until(lambda: not server.kernels())
    logged = server.log
    asyncio.run(glance())
    wait_until(lambda: not server.kernels())
    assert server.health()["readers"] == 0
    assert server.log == logged
