"""The configurations in binder/ and deploy/, each on the real program that it is for."""

import os
import sys
from pathlib import Path

import pytest

from tests.browser.crack import BOARD, PAGE, hand
from tests.web.hosts import (
    CHECKOUT,
    JUPYTER_RUNS,
    Host,
    Server,
    fetch,
    free_port,
    needs,
    wait_until,
)
from tests.web.installs import new_python, pip_install, repository_copy, run

BOOK = "voila/render/notebooks/"

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr notice;
events {}
http {
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp;
    include site.conf;
}
"""
HUB = """
c.JupyterHub.bind_url = "http://127.0.0.1:{public}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{private}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_api}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args.append("--allow-root")
c.Spawner.http_timeout = 120
"""


def follow_the_link_and_play(tab, peg):
    tab.page.locator(f'main a[href^="{PAGE}.ipynb"]:visible').first.click()
    tab.page.wait_for_url(f"**/{PAGE}.ipynb*")
    return tab.settle().click(f"peg {peg}", within=BOARD)


def test_behind_nginx_below_a_path(visit, tmp_path):
    nginx, port = needs("nginx"), free_port()
    with Server("--base-url", "/rules/") as server:
        site = (CHECKOUT / "deploy/nginx.conf").read_text()
        site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
        (tmp_path / "site.conf").write_text(site.replace(":8866", f":{server.port}"))
        (tmp_path / "nginx.conf").write_text(NGINX)
        with Host([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"], r"nginx/\d"):
            url = f"http://127.0.0.1:{port}/rules/"
            tab = follow_the_link_and_play(visit(url).open("index", wait=False), 1)
            assert hand(tab.switch_language("nb").click("peg 2", within=BOARD)) == [1, 2]
            assert fetch(url, "health").status == 200
            assert fetch(url, "no/such").status == 404
            tab.page.close()
            wait_until(lambda: not server.kernels())


@pytest.mark.thorough
def test_binders_files_alone_give_the_book_and_jupyterlab(visit, tmp_path):
    home = repository_copy(tmp_path / "home")
    python = new_python(tmp_path / "environment")
    pip_install(python, "--no-compile", "-r", "binder/requirements.txt", cwd=home)
    env = {"PATH": f"{python.parent}{os.pathsep}{os.environ['PATH']}", "HOME": str(home)}
    run("binder/postBuild", cwd=home, env={**os.environ, **env})
    options = ["--ServerApp.base_url=/user/some-one/", "--IdentityProvider.token=sesame"]
    command = [python.with_name("jupyter-lab"), "--no-browser", "--allow-root", *options]
    port = free_port()
    with Host(
        [*command, f"--port={port}", "--ip=127.0.0.1"], JUPYTER_RUNS, env=env, cwd=home
    ) as lab:
        base = f"http://127.0.0.1:{port}/user/some-one/"
        assert fetch(base, f"{BOOK}index.ipynb").status == 302
        upgrade = {"Upgrade": "websocket", "Connection": "upgrade"}
        assert fetch(base, f"{BOOK}{PAGE}.ipynb/channels", **upgrade).status == 403
        assert BOOK in fetch(base, "?token=sesame").headers["Location"]
        assert fetch(base, "lab/tree/notebooks/index.ipynb?token=sesame").status == 200

        tab = visit(base + BOOK).open("index", wait=False, token="sesame")
        assert "sesame" not in tab.page.content() + tab.page.url
        follow_the_link_and_play(tab, 1).switch_language("de")
        assert hand(tab.click("peg 2", within=BOARD)) == [1, 2]
        tab.page.close()
        wait_until(lambda: not lab.kernels())


@pytest.mark.thorough
def test_two_readers_on_a_hub_land_on_the_book_and_play_separate_games(visit, tmp_path):
    ports = {name: free_port() for name in ("public", "private", "proxy_api")}
    local = HUB.format(
        **ports, proxy=needs("configurable-http-proxy"), homes=f"{tmp_path}/{{username}}"
    )
    shipped = (CHECKOUT / "deploy/jupyterhub_config.py").read_text()
    (tmp_path / "jupyterhub_config.py").write_text(shipped + local)
    env = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    hub_url = f"http://127.0.0.1:{ports['public']}/"

    def log_in(name):
        tab = visit(hub_url).blank_tab()
        tab.page.goto(hub_url)
        tab.page.fill("[name=username]", name)
        tab.page.press("[name=username]", "Enter")
        tab.page.wait_for_url(f"{hub_url}user/{name}/{BOOK}index.ipynb*", timeout=120_000)
        return tab

    with Host([sys.executable, "-m", "jupyterhub"], "is now running", env=env, cwd=tmp_path):
        first = follow_the_link_and_play(log_in("first"), 1)
        second = follow_the_link_and_play(log_in("second"), 2)
        first.switch_language("de").click("peg 3", within=BOARD)
        assert (hand(first), hand(second)) == ([1, 3], [2])
        assert second.page.request.get(first.page.url).status == 403
        first.page.close()
        second.page.close()
