"""Two texts of our own that stand in for the originals, line for line."""

import pytest

from mixbook.book import originals, texts
from mixbook.extras import Extras

_LINES = {
    "mastermind": "Zeile {}: größere Würfel – <b>übrig</b>",
    "mix": "Linje {}: blåbær og fløte",
}


def own_text(game):
    data = texts.load("source")[game].data
    odd = dict.fromkeys(data["blank"], "") | dict.fromkeys(data["debris"], "下载 page")
    numbers = range(1, data["line_count"] + 1)
    return "\n".join(odd.get(number, _LINES[game].format(number)) for number in numbers)


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    """Holds both texts, and the book takes them for the originals."""
    for game, document in originals.documents().items():
        lines = [_LINES[game].format(number) for number in document.numbers]
        data = texts.load("source")[game].data
        monkeypatch.setitem(data, "fingerprint", originals.fingerprint(lines))
        (tmp_path / f"{game}.txt").write_text(own_text(game), "utf-8")
    originals.documents.cache_clear()
    monkeypatch.setenv(originals.VARIABLE, "")
    monkeypatch.setattr("mixbook.extras._in_use", Extras())
    yield tmp_path
    originals.documents.cache_clear()
