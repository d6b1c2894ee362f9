from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from mixbook.book.outline import blocks_of, page_of
from mixbook.book.pages import all_pages
from mixbook.book.rules import all_rules
from mixbook.cli import main
from mixbook.i18n import translator
from mixbook.plugins import plugins
from mixbook.render.plain import plain_text
from mixbook.web import export as exporting
from mixbook.web.export.live import LiveBook
from tests.web.club import write_club

LANGUAGES = ("en", "de", "nb")
LIVE = "https://rules.example/games"


class Tag(NamedTuple):
    name: str
    attributes: dict


def tags_in(path):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda name, attributes: found.append(Tag(name, dict(attributes)))
    parser.feed(path.read_text("utf-8"))
    return found


def ids_in(tags):
    return [tag.attributes["id"] for tag in tags if "id" in tag.attributes]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("static").resolve()
    club = write_club(tmp_path_factory.mktemp("club"))
    options = ["--play-url", f"{LIVE}/?token=secret", "--notebooks", str(club)]
    assert main(["export", str(folder), *options]) == 0
    return folder


@pytest.fixture(scope="module")
def tags(book):
    return {path: tags_in(path) for path in book.rglob("*.html")}


def test_no_link_is_broken_and_none_leaves_the_folder(book, tags):
    ids = {path: set(ids_in(found)) for path, found in tags.items()}
    links = {
        (path, tag.attributes[name])
        for path, found in tags.items()
        for tag in found
        for name in ("href", "src", "action")
        if name in tag.attributes
    }
    assert len(links) > 1000
    for path, link in links:
        if not link.startswith((f"{LIVE}/", "data:")):
            address = urlsplit(link)
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            assert target.is_file(), (path, link)
            assert target.is_relative_to(book), (path, link)
            assert not address.fragment or unquote(address.fragment) in ids[target], (path, link)


def test_ids_are_unique_and_nothing_needs_a_script(tags):
    for path, found in tags.items():
        assert len(ids_in(found)) == len(set(ids_in(found))), path
        assert "script" not in {tag.name for tag in found}, path
        live = [t for t in found if {"data-action", "data-client"} & set(t.attributes)]
        assert not [tag for tag in live if "disabled" not in tag.attributes], path


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_stands_under_its_anchor(book, tags, language):
    t = translator(language)
    pages = {page: book / language / f"{page}.html" for page in all_pages()}
    words = {page: "".join(plain_text(path.read_text()).split()) for page, path in pages.items()}
    for rule in all_rules().values():
        page = page_of(rule.id)
        assert rule.id in ids_in(tags[pages[page]])
        assert "".join(rule.title(t).split()) in words[page]
    assert {tags[path][0].attributes["lang"] for path in pages.values()} == {language}


def test_a_chapter_with_its_styles_is_under_150_kb(book):
    def size(*names):
        return sum((book / name).stat().st_size for name in ("icon.svg", *names))

    sizes = {
        f"{language}/{page.id}": size(f"{language}/{page.id}.html", f"styles/{page.id}.css")
        for language in LANGUAGES
        for page in all_pages().values()
        if page.part in plugins()
    }
    assert {name: size for name, size in sizes.items() if size >= 150_000} == {}


def test_every_game_links_to_its_live_twin_without_the_token(book):
    for page in list(all_pages())[1:]:
        html = (book / "de" / f"{page}.html").read_text()
        assert "token=" not in html
        for block in blocks_of(page):
            assert (f'"{LIVE}/{page}.ipynb?lang=de#{block.anchor}"' in html) == block.is_activity


def test_a_hosts_own_notebooks_are_exported_too(book):
    night = (book / "de/club-night.html").read_text()
    assert "<strong>snacks</strong>" in night
    assert f"{LIVE}/club-night.ipynb?lang=de#board-1" in night
    assert "Sliders" in (book / "nb/index.html").read_text()


def test_a_binder_link_opens_the_chapter():
    live = LiveBook("https://binder.example/v2/gh/owner/book/HEAD?urlpath=lab")
    link = urlsplit(live.activity("mix-work", "nb", "lesson-mix-work"))
    assert link.path == "/v2/gh/owner/book/HEAD"
    assert parse_qs(link.query)["urlpath"][0].endswith("/mix-work.ipynb?lang=nb#lesson-mix-work")


@pytest.mark.parametrize("url", ["", "javascript:alert(1)", "rules.example", "http://[", "//a"])
def test_a_play_url_must_be_a_web_address(tmp_path, capsys, url):
    assert main(["export", str(tmp_path / "out"), "--play-url", url]) == 2
    assert "http or https" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.fixture
def edition(monkeypatch):
    files = {"index.html": b"first", "en/index.html": b"first"}
    monkeypatch.setattr(exporting, "static_files", lambda live, site: files)
    return files


def test_an_export_refreshes_its_own_files_and_leaves_others(tmp_path, edition):
    (tmp_path / "CNAME").write_text("mine")
    assert main(["export", str(tmp_path)]) == 0
    edition["en/index.html"] = b"second"
    assert main(["export", str(tmp_path)]) == 0
    assert (tmp_path / "en/index.html").read_text() == "second"
    assert (tmp_path / "CNAME").read_text() == "mine"


@pytest.mark.parametrize("exported_before", [False, True])
def test_a_file_in_the_way_stops_everything(tmp_path, capsys, edition, exported_before):
    if exported_before:
        main(["export", str(tmp_path)])
    (tmp_path / "index.html").write_text("my home page")
    edition["en/index.html"] = b"second"
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert main(["export", str(tmp_path)]) == 2
    assert str(tmp_path / "index.html") in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


@pytest.mark.usefixtures("edition")
def test_it_does_not_write_through_a_link(tmp_path):
    (tmp_path / "index.html").symlink_to(tmp_path / "elsewhere")
    assert main(["export", str(tmp_path)]) == 2
    assert not (tmp_path / "elsewhere").exists()
