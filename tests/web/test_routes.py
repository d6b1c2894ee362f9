import gzip
import re
from urllib.parse import quote

import pytest
from markupsafe import escape

from mixbook.book.rules import rule
from mixbook.i18n import translator
from mixbook.render import shell
from tests.web.hosts import fetch, wait_until

UNKNOWN = str(shell.unknown_language_notice(translator("en")))


def text_at(server, path, **headers):
    return fetch(server.url, path, **headers).content.decode()


def language_at(server, path, **headers):
    return re.search(r'<html lang="([^"]*)"', text_at(server, path, **headers))[1]


def test_a_page_is_whole_without_a_kernel_and_shows_no_code(server):
    wait_until(lambda: not server.kernels())
    t = translator("de")
    html = text_at(server, "mastermind-box.ipynb?lang=de")
    assert 'data-action="guess"' in html
    assert "page.rule(" not in html
    assert str(escape(rule("mix.work.roll").title(t))) in text_at(server, "mix-work.ipynb?lang=de")
    wait_until(lambda: not server.kernels())
    assert server.health()["readers"] == 0


def test_the_home_page_is_at_the_root_and_at_voilas_address(server):
    home = text_at(server, "index.ipynb")
    assert text_at(server, "") == text_at(server, "voila/render/index.ipynb") == home


def test_the_title_is_translated(server):
    pages = [text_at(server, f"mix-work.ipynb?lang={code}") for code in ("en", "de", "nb")]
    assert len({re.search("<title>(.*?)</title>", html)[1] for html in pages}) == 3


@pytest.mark.parametrize(
    ("query", "cookie", "browser", "language"),
    [
        ("?lang=nb", "de", "en", "nb"),
        ("", "de", "nb", "de"),
        ("", "", "fr, nn;q=0.8, de;q=0.5", "nb"),
        ("", "xx", "de-AT", "de"),
        ("?lang=", "", "de", "de"),
        ("?lang=no_NO", "", "", "nb"),
        ("", "", "", "en"),
    ],
)
def test_the_address_wins_then_the_last_choice_then_the_browser(
    server, query, cookie, browser, language
):
    headers = {"Cookie": f"mixbook-language={cookie}", "Accept_Language": browser}
    assert language_at(server, query, **headers) == language


def test_only_a_chosen_language_is_remembered(server):
    assert fetch(server.url, "?lang=no").headers["Set-Cookie"].startswith("mixbook-language=nb;")
    assert "Set-Cookie" not in fetch(server.url, Accept_Language="de").headers


@pytest.mark.parametrize(
    "code",
    ["fr", '"><script>alert(1)</script>', "../../de", "de\r\nSet-Cookie: a=b", b"\xff", "x" * 9000],
    ids=lambda code: repr(code)[:12],
)
def test_an_unknown_or_hostile_language_gives_english_with_a_notice(server, code):
    response = fetch(server.url, f"?lang={quote(code)}", Accept_Language="de")
    assert response.status == 200
    assert "Set-Cookie" not in response.headers
    assert UNKNOWN in response.content.decode()
    assert response.content.decode().replace(UNKNOWN, "") == text_at(server, "?lang=en")


def test_a_query_stays_text_and_a_token_is_never_echoed(server):
    html = text_at(server, "explorer.ipynb?token=sesame&q=" + quote('"><img src=x>'))
    assert "&lt;img src=x&gt;" in html
    assert "<img src=x" not in html
    assert "sesame" not in html


@pytest.mark.parametrize(
    "path",
    [
        "nothing.ipynb",
        "pyproject.toml",
        "../pyproject.toml",
        "assets/../../pyproject.toml",
        "assets/..%2f..%2fpyproject.toml",
        "voila/files/index.ipynb",
        "voila/tree",
        "voila/api/contents/index.ipynb",
        "api/kernels",
        "login",
    ],
)
def test_nothing_but_the_book_is_served(server, path):
    response = fetch(server.url, path)
    assert response.status == 404
    assert b"There is no such page" in response.content


def test_no_route_takes_a_post(server):
    for path in ("", "api/kernels", "health"):
        assert fetch(server.url, path, "POST").status in (403, 405)


def test_the_missing_page_is_translated_and_leads_back(server):
    html = text_at(server, "a/b/c", Accept_Language="de")
    assert "Diese Seite gibt es nicht" in html
    assert 'href="../../mix-work.ipynb?lang=de"' in html
    assert 'href="../../assets/' in html


def test_pages_are_compressed_and_name_no_other_host(server):
    response = fetch(server.url, "mix-work.ipynb", Accept_Encoding="gzip")
    assert not re.search(rb'(src|href)="(https?:)?//', gzip.decompress(response.content))
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_assets_are_compressed_and_kept_for_good(server):
    names = re.findall(r'"(assets/[^"]+)"', text_at(server, ""))
    assert [name.rpartition("/")[2] for name in names] == ["book.css", "web.js"]
    for name in names:
        response = fetch(server.url, name, Accept_Encoding="gzip")
        assert response.headers["Content-Encoding"] == "gzip" or len(response.content) < 1024
        assert "immutable" in response.headers["Cache-Control"]


def test_an_unchanged_page_is_not_sent_again(server):
    assert fetch(server.url, If_None_Match=fetch(server.url).headers["Etag"]).status == 304


def test_monitors_get_a_health_report(server):
    assert server.health()["status"] == "ok"
    assert server.health()["max_readers"] >= 1
    assert fetch(server.url, "health", "HEAD").status == 200
