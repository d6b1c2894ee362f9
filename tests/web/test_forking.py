"""Kernels are forked from one warm process, and owe it nothing afterwards."""

import asyncio
import gc
import json
import re
from pathlib import Path

import pytest
import zmq

from mixbook.engine import BadInput
from mixbook.web import provisioner
from mixbook.web.kernel import page_kernel
from mixbook.web.kernels import page_kernels
from mixbook.web.parts import widgets_in
from mixbook.web.site import read_notebook
from tests.web.clients import Client
from tests.web.club import BOARD, write_notebook
from tests.web.hosts import Server, wait_until

ABOUT_ITSELF = """
import json, random, sys, ipykernel.connect, mixbook.engine
about = {"key": ipykernel.connect.get_connection_info(unpack=True)["key"].decode()}
about |= {"random": random.random(), "die": mixbook.engine.SeededChance().die(10**12)}
debugger = sys.modules.get("debugpy") or getattr(get_ipython().kernel, "_kernel_modules", None)
print(json.dumps(about | {"debugger": bool(debugger), "argv": sys.orig_argv}))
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


def readers_run(folder, sources, tags=()):
    async def run():
        async with page_kernel(page_kernels(), folder) as kernel:
            return widgets_in(await kernel.run(notebook, path, "boards", "en"))

    write_notebook(path := folder / "own.ipynb", sources)
    notebook = read_notebook(path)
    notebook.cells[-1].metadata.tags += tags
    return asyncio.run(run())


def test_cells_that_share_a_request_behave_as_they_do_alone(tmp_path):
    sources = [
        BOARD + "first = MastermindBoard()\nfirst.show()\nfirst",
        "from IPython.display import clear_output\nclear_output()",
        "%env SHARED=yes\nimport asyncio\nawait asyncio.sleep(0)",
        "first",
        "MastermindBoard();",
        "lab:MastermindBoard()",
    ]
    try:
        shown = readers_run(tmp_path, sources)
        assert [widget.anchor for widget in shown] == ["board-1", "board-1-2"]
        assert readers_run(tmp_path, [sources[0], "1 / 0"], ["raises-exception"])
        with pytest.raises(BadInput) as fault:
            readers_run(tmp_path, ["md:Text", "pass", "1 / 0", "pass"])
        assert fault.value.values["cell"] == 3
        assert fault.value.values["why"].startswith("ZeroDivisionError")
    finally:
        provisioner.warm_process.stop()


def test_a_kernel_that_ends_waits_for_no_zeromq_context(tmp_path, monkeypatch):
    async def come_and_go(kernels):
        async with page_kernel(kernels, tmp_path):
            monkeypatch.setattr(zmq.Context, "destroy", lambda one, **_: ended.append(one))

    ended, kernels = [], page_kernels()
    gc.collect()
    asyncio.run(come_and_go(kernels))
    provisioner.warm_process.stop()
    assert not ended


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
