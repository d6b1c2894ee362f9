"""Kernels are forked from one warm process, and owe it nothing afterwards."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from mixbook.web import provisioner
from mixbook.web.kernel import page_kernel
from mixbook.web.kernels import page_kernels
from mixbook.web.site import read_notebook
from tests.web.clients import Client
from tests.web.club import write_notebook
from tests.web.hosts import Server, wait_until

ABOUT_ITSELF = """
import json, random, sys, ipykernel.connect, mixbook.engine
about = {"key": ipykernel.connect.get_connection_info(unpack=True)["key"].decode()}
about |= {"random": random.random(), "die": mixbook.engine.SeededChance().die(10**12)}
print(json.dumps(about | {"debugger": bool(sys.modules.get("debugpy")), "argv": sys.orig_argv}))
"""


@pytest.mark.parametrize("forked", [True, False])
def test_each_kernel_has_its_own_key_and_dice_and_no_debugger(forked, tmp_path, monkeypatch):
    async def ask(kernels):
        async with page_kernel(kernels, tmp_path) as kernel:
            cells = await kernel.run(read_notebook(path), path, "text", "en")
        return json.loads(cells[-1].outputs[0].text)

    async def two():
        kernels = page_kernels()
        return await asyncio.gather(ask(kernels), ask(kernels))

    path = tmp_path / "itself.ipynb"
    write_notebook(path, [ABOUT_ITSELF])
    monkeypatch.setattr(provisioner, "CAN_FORK", forked)
    # As on a slow machine, the start outlasts the first question to the kernel.
    (tmp_path / "sitecustomize.py").write_text("import time; time.sleep(1.5)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    first, second = asyncio.run(two())
    provisioner.warm_process.stop()
    assert all(first[name] != second[name] for name in ("key", "random", "die"))
    assert not first["debugger"]
    assert ("mixbook.web.warm" in first["argv"]) == forked


def test_the_warm_process_has_one_thread_and_may_die_without_harm():
    async def play(server):
        async with Client(server.url) as first:
            (warm,) = set(server.children_running("mixbook.web.warm")) - set(server.kernels())
            assert re.search(r"Threads:\s+1\n", Path(f"/proc/{warm.pid}/status").read_text())
            (orphan,) = server.kernels()
            warm.kill()
            async with Client(server.url) as second:
                assert (await first.act("peg 1"))["save"]
                assert (await second.act("peg 2"))["save"]
        return orphan

    with Server() as server:
        orphan = asyncio.run(play(server))
        wait_until(lambda: not orphan.is_running() or orphan.status() == "zombie")
        assert server.health()["status"] == "ok"
