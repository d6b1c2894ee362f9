import asyncio
import shutil
import sys

import pytest

from mixbook.engine import BadInput
from mixbook.i18n import translator
from mixbook.render.errors import explain
from tests.web.clients import Client
from tests.web.hosts import CHECKOUT, Server, fetch
from tests.web.installs import new_python, pip_install, repository_copy, run


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.thorough
def test_an_install_outside_the_checkout_serves_the_book(source, tmp_path):
    copy = repository_copy(tmp_path / "repository")
    if source == "wheel":
        # Through the source archive, as a release is made.
        run(sys.executable, "-m", "build", "--no-isolation", cwd=copy)
        (target,) = copy.glob("dist/*.whl")
    else:
        target = f"git+{copy.as_uri()}"
    python = new_python(tmp_path / "environment", borrow_libraries=True)
    pip_install(python, "--no-deps", "--no-build-isolation", "--ignore-installed", target)
    shutil.rmtree(copy)
    found = run(python, "-c", "from mixbook import paths; print(paths.NOTEBOOKS)", cwd=tmp_path)
    assert found.startswith(str(tmp_path / "environment"))

    async def play(url):
        async with Client(url) as reader:
            await reader.ask({"type": "act", "action": "peg 1"})
            await reader.ask({"type": "no such request", "language": "nb"})
            return reader

    with Server(python=python, cwd=tmp_path) as server:
        assert "Inhalt" in fetch(server.url, "?lang=de").content.decode()
        reader = asyncio.run(play(server.url))
    assert reader.saved
    assert explain(BadInput("action.unknown"), translator("nb")) in reader.html


def test_repo2docker_accepts_the_layout_and_uses_every_file(tmp_path):
    copy = repository_copy(tmp_path / "repository")
    user = ("--user-name=reader", "--user-id=1000")
    recipe = run(sys.executable, "-m", "repo2docker", "--no-build", *user, copy)
    assert "binder/requirements.txt" in recipe
    assert "binder/postBuild" in recipe
    version = (CHECKOUT / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    assert f"{version.replace('.', '-2e')}-2dlinux" in recipe
    # The requirements name the repository itself, so it must be there first.
    assert recipe.index("src/ ${REPO_DIR}") < recipe.index('-r "binder/requirements.txt"')
