"""A third game, installed as a package of its own, is part of everything."""

import asyncio
import json
import random
import re
import shutil

import pytest

from mixbook import paths
from mixbook.plugins import plugins
from tests.web.clients import Client
from tests.web.friends.phones import mover_of, next_taps, two_phones
from tests.web.hosts import CHECKOUT, Server, fetch
from tests.web.installs import new_python, pip_install, run

PIG = CHECKOUT / "examples" / "pig"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pig")
    python = new_python(folder / "environment", borrow_libraries=True)
    (site,) = folder.glob("environment/lib/*/site-packages")
    (site / "checkout.pth").write_text(str(CHECKOUT))
    pip_install(python, "--no-build-isolation", shutil.copytree(PIG, folder / "source"))
    return python


def mixbook(python, *arguments):
    return run(python, "-m", "mixbook", *arguments)


def test_it_is_small():
    assert sum(len(file.read_text().splitlines()) for file in PIG.rglob("*.py")) < 300


def test_it_keeps_the_contract(python):
    run(python, "-m", "pytest", "-p", "no:cacheprovider", "test_pig.py", cwd=PIG)


def test_its_rules_are_listed_found_and_translated(python):
    listed = json.loads(mixbook(python, "rules", "--json", "--lang", "de"))
    assert [rule["title"] for rule in listed if rule["id"] == "pig.win"] == ["Wer zuerst 100 hat"]
    found = json.loads(mixbook(python, "search", "--json", "is my pot lost in pig"))
    assert found[0]["page"] == "/pig.ipynb?lang=en#pig.bust"
    mixbook(python, "locales", "check", "--game", "pig")
    mixbook(python, "locales", "check")


def test_a_reader_plays_it_comes_back_and_takes_the_record_away(python, tmp_path):
    async def play(url):
        async with Client(url, "pig", "play-pig.game") as reader:
            frame = await reader.act("start")
            while "Winner" not in reader.html:
                frame = await (reader.ask({"type": "tick"}) if frame["busy"] else move(reader))
        async with Client(url, "pig", "play-pig.game", saved=reader.saved) as again:
            assert again.html == reader.html
            return (await again.ask({"type": "download"}))["download"]["text"]

    def move(reader):
        return reader.act("move hold" if "move hold" in reader.actions else "move roll")

    async def with_a_friend(url):
        phones, chooser = await two_phones(url, "pig"), random.Random(0)
        while not (phone := await mover_of(phones)).over:
            await phone.tap(*next_taps(phone.html, chooser))
        for phone in phones:
            await phone.until(lambda it: it.over)
        return sorted(phone.frame["title"] for phone in phones)[-1]

    with Server(python=python) as server:
        assert asyncio.run(with_a_friend(server.url)) == "You win! · Pig"
        assert 'href="pig.ipynb?lang=de"' in fetch(server.url, "?lang=de").content.decode()
        assert "Deine ersten Punkte" in fetch(server.url, "pig.ipynb?lang=de").content.decode()
        (tmp_path / "game.json").write_text(asyncio.run(play(server.url)))
    assert json.loads(mixbook(python, "replay", "--json", tmp_path / "game.json"))["finished"]


def test_shared_code_names_no_game():
    games = paths.PACKAGE / "games"
    named = re.compile(rf"""(?<![\w-])["'`.]({"|".join(plugins())})[.\-"'`]|\.m[mtx]-""")
    files = (f for end in ("py", "js", "css") for f in paths.PACKAGE.rglob(f"*.{end}"))
    shared = (file for file in files if not file.is_relative_to(games))
    assert [file.name for file in shared if named.search(file.read_text("utf-8"))] == []
