"""Games between devices on a real server."""

import asyncio
import socket
from types import SimpleNamespace

import psutil
import pytest

from mixbook.cli import main
from mixbook.cli.friends import print_way_in
from mixbook.i18n import translator
from mixbook.web.friends import Hall, limits
from mixbook.web.friends.addresses import likeliest, network_address, visitor_of
from mixbook.web.friends.line import GONE, REFUSED
from tests.browser.test_hosting import NGINX
from tests.games.mastermind.activities.playing import place
from tests.web.clients import Closed
from tests.web.friends.crashes import crash_again_and_again
from tests.web.friends.phones import Phone, ask_for_game, new_game, two_phones
from tests.web.hosts import CHECKOUT, Host, Server, fetch, free_port, needs, wait_until


@pytest.fixture(scope="module")
def small():
    with Server("--max-games", 12, "--max-games-per-address", 8) as running:
        yield running


async def closed(waiting):
    with pytest.raises(Closed) as caught:
        await waiting
    return caught.value.code


def test_no_confirmed_move_is_lost_when_the_server_is_killed(tmp_path):
    tally = asyncio.run(crash_again_and_again(tmp_path, times=2))
    assert tally.confirmed > 0
    assert tally.lost == tally.counted_twice == 0


def test_a_friend_comes_and_goes_and_no_kernel_is_started(small):
    async def visit():
        inviter, friend = await two_phones(small.url)
        await inviter.until(lambda it: "Player 2 is here" in it.html)
        friend.write({"type": "beat", "here": False})
        await inviter.until(lambda it: "Player 2 is away" in it.html)
        await inviter.tap("draw")
        await friend.until(lambda it: "your turn" in it.frame["title"])
        inviter.hang_up()
        await friend.until(lambda it: "Player 1 is away" in it.html)
        return friend.token

    assert asyncio.run(visit()) not in small.log
    assert small.kernels() == []


def test_a_full_disk_refuses_the_move_and_keeps_the_game(small):
    async def fill():
        inviter, friend = await two_phones(small.url)
        await inviter.tap(*place("1234"))
        before = small.process.rlimit(psutil.RLIMIT_FSIZE)
        small.process.rlimit(psutil.RLIMIT_FSIZE, (4096, before[1]))
        try:
            assert "its disk may be full" in (await inviter.tap("code")).html
            assert ask_for_game(small.url).status == 507
            assert not (await friend.connect(small.url)).to_move
        finally:
            small.process.rlimit(psutil.RLIMIT_FSIZE, before)
        await inviter.tap("code")
        await friend.until(lambda it: it.to_move)
        assert "Cracked in 1 row" in (await friend.tap(*place("1234"), "guess")).html

    asyncio.run(fill())


def test_a_wrong_link_a_large_message_and_a_flood_are_refused(small):
    async def misbehave():
        lost = Phone("0" * 32, "de")
        assert await closed(lost.connect(small.url)) == GONE
        assert "keine Partie" in lost.refused
        phone = await Phone(new_game(small.url)).connect(small.url)
        assert await closed(phone.tap("name", name="n" * limits.MAX_MESSAGE_BYTES)) in (1009, None)
        assert await closed((await phone.connect(small.url)).ask([])) == REFUSED
        await phone.connect(small.url)
        for _ in range(4 * limits.MESSAGES_PER_PAGE[0]):
            phone.write({"type": "beat", "here": True})
        assert await closed(phone.reply()) == REFUSED
        assert "too much at once" in phone.refused
        for _ in range(limits.MAX_PAGES_PER_SEAT):
            last = await Phone(phone.token).connect(small.url)
        assert await closed(Phone(phone.token).connect(small.url)) == REFUSED
        assert (await last.connect(small.url)).to_move

    asyncio.run(misbehave())
    assert "Traceback" not in small.log


def test_a_game_that_cannot_be_played_is_refused_with_the_reason(small):
    assert ask_for_game(small.url, "chess").status == 404
    assert ask_for_game(small.url, Sec_Fetch_Site="cross-site").status == 403
    assert ask_for_game(small.url, "mix", [1]).status == 400
    assert b"Choose from" in ask_for_game(small.url, "mastermind", {"rows": 999}).content
    assert fetch(small.url, "friends?game=mix").headers["Referrer-Policy"] == "no-referrer"


def test_games_are_capped_for_each_address_and_in_all(small):
    def until_refused(address):
        answers = (ask_for_game(small.url, X_Real_IP=address) for _ in range(9))
        return next(answer for answer in answers if answer.status != 303)

    assert b"its limit of 8 games" in until_refused("192.0.2.1").content
    assert b"no room for another game" in until_refused("192.0.2.2").content


def test_behind_nginx_below_a_path_no_link_reaches_a_log(tmp_path):
    async def play(url):
        inviter, friend = await two_phones(url, Origin=url.removesuffix("/rules/"))
        assert f'data-invite href="{url}friends?game=mastermind#' in await first_drawing(url)
        await inviter.tap("draw")
        await friend.until(lambda it: it.to_move)
        for phone in (inviter, friend):
            phone.hang_up()
        await asyncio.sleep(0.05)
        return inviter.token, friend.token

    async def first_drawing(url):
        return (await Phone(new_game(url)).connect(url)).html

    port, log = free_port(), tmp_path / "access.log"
    with Server("--base-url", "/rules/") as server:
        site = (CHECKOUT / "deploy/nginx.conf").read_text().replace(":8866", f":{server.port}")
        (tmp_path / "site.conf").write_text(site.replace("listen 80;", f"listen 127.0.0.1:{port};"))
        (tmp_path / "nginx.conf").write_text(NGINX.replace("access_log off", f"access_log {log}"))
        with Host(
            [needs("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"], r"nginx/\d"
        ):
            tokens = asyncio.run(play(f"http://127.0.0.1:{port}/rules/"))
            wait_until(lambda: "/rules/friends/line" in log.read_text())
        assert not any(token in log.read_text() + server.log for token in tokens)


def test_phones_are_told_the_address_in_words_and_as_a_qr_code(store, capsys):
    print_way_in(Hall(store, limits.GameLimits(), "192.0.2.5:8866"), "/rules/", translator())
    words, *picture = capsys.readouterr().out.splitlines()
    assert words.endswith(" http://192.0.2.5:8866/rules/")
    assert set("".join(picture)) == set(" █▀▄")


def test_a_data_folder_that_cannot_be_used_is_one_line(tmp_path, capsys):
    (tmp_path / "games.sqlite3").write_text("not a database, but somebody's notes")
    assert main(["serve", "--port", "0", "--no-browser", "--data", str(tmp_path)]) == 2
    assert capsys.readouterr().err.endswith("games.sqlite3: file is not a database.\n")


@pytest.mark.parametrize(
    ("peer", "claimed", "counted"),
    [
        ("127.0.0.1", "192.0.2.7", "192.0.2.7"),
        ("192.0.2.1", "192.0.2.7", "192.0.2.1"),
        ("::1", "2001:db8::1:2", "2001:db8::/64"),
        ("::ffff:192.0.2.1", "192.0.2.7", "192.0.2.1"),
    ],
)
def test_only_a_proxy_on_this_machine_may_name_the_visitor(peer, claimed, counted):
    connection = SimpleNamespace(context=SimpleNamespace(address=(peer, 1)))
    assert visitor_of(SimpleNamespace(connection=connection, remote_ip=claimed)) == counted


def test_the_address_for_phones_is_that_of_the_home_network():
    def pick(**addresses):
        interfaces = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in addresses.items()
        }
        return likeliest(interfaces, socket.AF_INET)

    assert pick(lo="127.0.0.1", eth0="169.254.3.4") is None
    assert pick(virbr0="192.168.122.1", docker0="172.17.0.1", wlan0="10.0.0.5") == "10.0.0.5"
    assert pick(eth0="10.8.0.2", wlan0="192.168.1.20") == "192.168.1.20"
    with socket.create_server(("127.0.0.1", 0)) as own:
        assert network_address([own]) is None
