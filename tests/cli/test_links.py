import json

import pytest

from mixbook import paths
from mixbook.cli import main
from mixbook.web.launch import binder_url

HOME = "/HEAD?urlpath=voila%2Frender%2Fnotebooks%2Findex.ipynb"


@pytest.fixture
def project_file(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "NOTEBOOKS", tmp_path / "notebooks")
    (tmp_path / "pyproject.toml").write_text("[project.urls]\n")
    return tmp_path / "pyproject.toml"


def test_without_an_address_there_is_no_link(project_file, capsys):
    assert binder_url() is None
    assert main(["links"]) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "[project.urls]" in printed.err


def test_one_setting_gives_every_link(project_file, capsys):
    project_file.write_text('[project.urls]\nRepository = "https://github.com/a/b"\n')
    assert main(["links"]) == 0
    book, lab = capsys.readouterr().out.splitlines()
    assert book.endswith(f"(https://mybinder.org/v2/gh/a/b{HOME})")
    assert lab.endswith("/v2/gh/a/b/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2Fstart.ipynb)")
    assert binder_url("mix-work", "de", "top").endswith("%2Fmix-work.ipynb%3Flang%3Dde%23top")


@pytest.mark.parametrize(
    ("address", "source"),
    [
        ("https://github.com/a/b.git", "gh/a/b"),
        ("https://github.com/a/b/", "gh/a/b"),
        ("git@github.com:a/b.git", "gh/a/b"),
        ("https://gitlab.com/a/group/b", "gl/a%2Fgroup%2Fb"),
        ("https://example.org:8443/b.git", "git/https%3A%2F%2Fexample.org%3A8443%2Fb.git"),
    ],
)
def test_addresses_as_people_copy_them(address, source, capsys):
    assert main(["links", "--json", address]) == 0
    assert json.loads(capsys.readouterr().out)["book"] == f"https://mybinder.org/v2/{source}{HOME}"


@pytest.mark.parametrize(
    "address", ["a/b", "https://github.com/a", "https://me:secret@github.com/a/b", "https://x/a)b"]
)
def test_anything_else_is_refused(address, capsys):
    assert main(["links", address]) == 2
    assert capsys.readouterr().out == ""
