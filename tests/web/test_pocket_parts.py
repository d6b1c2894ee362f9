"""What the pocket edition is made of, without a browser."""

import random

import pytest
import rapidfuzz.distance
import rapidfuzz.process
import Stemmer
from rapidfuzz import process_py
from rapidfuzz.distance import OSA_py

from mixbook.book.search import spelling
from mixbook.book.search.stemmer import stemmer
from mixbook.cli import main
from mixbook.i18n import translator
from mixbook.web.pocket import runtime
from mixbook.web.pocket.links import relinked


def words_of(language):
    entries = translator("de" if language == "en" else language).catalogue.entries.values()
    text = " ".join(entry[0] if language == "en" else entry[2] for entry in entries)
    return sorted({spelling.plain(word) for word in spelling.WORD.findall(text)})


@pytest.mark.parametrize(("language", "code"), [("en", "en"), ("de", "de"), ("nb", "no")])
def test_the_stand_in_stems_every_word_of_the_book_as_pystemmer_does(language, code):
    words = words_of(language)
    assert len(words) > 2000
    ours = stemmer(code, compiled=False)
    assert [*map(ours, words)] == Stemmer.Stemmer(code, 0).stemWords(words)


@pytest.mark.parametrize("code", ["ja", "xx"])
def test_the_stand_in_lacks_a_language_as_pystemmer_does(code):
    for compiled in (True, False):
        with pytest.raises(KeyError):
            stemmer(code, compiled=compiled)


def test_rapidfuzz_in_pure_python_mends_the_same_slips(monkeypatch):
    words, chance = {spelling.undoubled(word): word for word in words_of("de")}, random.Random(1)
    typed = [w.replace(chance.choice(w), "e", 1) for w in chance.sample([*words.values()], 20)]
    compiled = [spelling.nearest(word, words) for word in typed]
    assert sum(map(bool, compiled)) > 10
    monkeypatch.setattr(rapidfuzz.process, "extract", process_py.extract)
    monkeypatch.setattr(rapidfuzz.distance, "OSA", OSA_py)
    assert [spelling.nearest(word, words) for word in typed] == compiled


def test_a_link_keeps_its_question_and_has_its_language_in_the_path():
    links = '<a href="explorer.ipynb?lang=de&amp;q=a%26b&amp;x=1#top"><a href="a.ipynb?lang=nb">'
    assert relinked(links, "de") == (
        '<a href="explorer.html?q=a%26b&amp;x=1#top"><a href="../nb/a.html">'
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--playable"], "Cannot fetch pyodide@"),
        (["--playable", "--runtime", "."], "pyodide.mjs is missing, or is not the file from"),
        (["--runtime", "."], "--runtime goes with --playable"),
    ],
)
def test_without_the_pinned_runtime_it_says_one_line(tmp_path, monkeypatch, capsys, options, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path)
    (tmp_path / "pyodide.mjs").write_text("another version")
    assert main(["export", "site", "--lang", "en", *options]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / "site").exists()
