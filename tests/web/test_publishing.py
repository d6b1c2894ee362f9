"""`mixbook serve DIR` and `export --notebooks DIR`, on a teacher's own notebooks."""

import asyncio
import base64
import json

import pytest
from tornado.websocket import websocket_connect

from mixbook.cli import main
from tests.web.clients import Client
from tests.web.club import DOT, NIGHT, write_club, write_notebook
from tests.web.hosts import Server, fetch, wait_until

COUNTING = 'open(".runs", "a").write("x")\nprint("run", len(open(".runs").read()))'


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return write_club(tmp_path_factory.mktemp("club"))


@pytest.fixture(scope="module")
def server(club):
    with Server(club) as running:
        yield running


def text_at(server, path):
    return fetch(server.url, path).content.decode()


def test_a_page_has_what_its_cells_show_and_none_of_their_code(server):
    html = text_at(server, "club-night.ipynb?lang=de")
    for shown in ("<strong>snacks</strong>", "Hello &lt;club&gt;", "<h1>Club &lt;night&gt;</h1>"):
        assert shown in html
    assert 'id="mastermind.feedback.red"' in html
    assert 'id="mastermind.feedback.white"' in html
    assert "Reihe raten" in html
    assert html.count(base64.b64encode(DOT).decode()) == 2
    assert html.count('<section id="') == 2
    for hidden in ("MastermindBoard", "6543", "semicolon", "for the lab alone", "data-voila"):
        assert hidden not in html


def test_the_home_page_and_the_contents_lead_to_it_and_the_book_is_still_there(server):
    text_at(server, "club-night.ipynb")
    for page in ("", "mix-work.ipynb"):
        assert 'href="club-night.ipynb?lang=en"' in text_at(server, page)


def test_its_board_is_played_and_saved_like_the_books(server):
    async def play():
        async with Client(server.url, "club-night", "board-1") as reader:
            for action in ("peg 6", "peg 5", "peg 4", "peg 3", "guess"):
                await reader.act(action)
        async with Client(server.url, "club-night", "board-1", saved=reader.saved) as again:
            assert again.actions == ["again"]

    asyncio.run(play())


def test_a_notebook_runs_once_until_it_or_a_file_beside_it_changes(server, club):
    assert fetch(server.url, "count.ipynb").status == 404
    write_notebook(club / "count.ipynb", [COUNTING])
    assert all("run 1" in text_at(server, "count.ipynb?fbclid=1") for _ in range(2))
    write_notebook(club / "count.ipynb", ["md:# Edited", COUNTING])
    assert "<title>Edited" in text_at(server, "count.ipynb")
    (club / "scores.csv").write_text("1")
    assert "run 3" in text_at(server, "count.ipynb")


def test_an_edited_chapter_takes_the_place_of_the_books(server, club):
    write_notebook(club / "glossary.ipynb", ["md:# Our own words"])
    assert "Our own words" in text_at(server, "glossary.ipynb")


@pytest.mark.parametrize(
    ("content", "logged"),
    [
        ([NIGHT[0], "md:Text", "members = 1 / 0"], "stopped at cell 3: ZeroDivisionError"),
        ([NIGHT[0], 'page.rule("mix.work.halv")'], "Did you mean “mix.work.halve”"),
        ("{ half a file", "is not a notebook"),
        ("[]", "is not a notebook"),
    ],
)
def test_a_fault_is_clear_to_the_host_and_calm_for_the_reader(server, club, content, logged):
    broken, earlier = club / "broken.ipynb", len(server.log)
    broken.write_text(content) if isinstance(content, str) else write_notebook(broken, content)
    response = fetch(server.url, "broken.ipynb")
    broken.unlink()
    assert response.status == 500
    assert b"This page cannot be shown" in response.content
    assert b"members" not in response.content
    assert f"{broken} " in server.log[earlier:]
    assert logged in server.log[earlier:]
    assert fetch(server.url, "club-night.ipynb").status == fetch(server.url, "health").status == 200


@pytest.mark.parametrize(
    "path", ["members.txt", "helper.py", "dot.png", "_draft.ipynb", "voila/files/dot.png"]
)
def test_no_file_of_the_folder_is_served(server, path):
    assert fetch(server.url, path).status == 404


def test_voilas_front_end_cannot_run_code_and_its_kernel_ends_with_the_page(server, tmp_path):
    async def try_to():
        async with Client(server.url, "my%20sliders", None) as page:
            address = f"ws{server.url[4:]}api/kernels/{page.front_end['config']['kernelId']}"
            socket = await websocket_connect(f"{address}/channels?session_id=1")
            code = {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False}
            for kind, content in (("execute_request", code), ("comm_info_request", {})):
                header = {"msg_type": kind, "msg_id": kind, "version": "5.3"}
                parts = {"header": header, "content": content, "parent_header": {}, "metadata": {}}
                await socket.write_message(json.dumps({"channel": "shell", **parts}))
            while "comm_info_reply" not in await socket.read_message():
                pass
            socket.close()

    asyncio.run(try_to())
    assert not (tmp_path / "ran").exists()
    wait_until(lambda: not server.kernels())


def test_an_export_that_meets_a_fault_names_it_and_writes_nothing(tmp_path, capsys):
    write_notebook(tmp_path / "broken.ipynb", ["missing"])
    assert main(["export", str(tmp_path / "out"), "--notebooks", str(tmp_path)]) == 2
    assert "broken.ipynb stopped at cell 1: NameError" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_missing_folder_is_refused(tmp_path, capsys):
    assert main(["serve", str(tmp_path / "nowhere"), "--no-browser"]) == 2
    assert "is not a folder" in capsys.readouterr().err
